alea_tests(app_sheet_tests
    SOURCES hero_library_test.cpp pages_test.cpp party_test.cpp play_test.cpp saving_posix_test.cpp
    LINK alea_app_sheet alea_test_qt)
