alea_tests(app_check_tests SOURCES checks_test.cpp LINK alea_app_sheet alea_test_qt)
