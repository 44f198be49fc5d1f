alea_tests(app_sheet_tests
    SOURCES hero_library_test.cpp party_test.cpp saving_posix_test.cpp talent_model_test.cpp
    LINK alea_app_sheet alea_test_qt)
