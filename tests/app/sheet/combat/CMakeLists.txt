alea_tests(app_combat_tests SOURCES combats_test.cpp LINK alea_app_sheet alea_test_qt)
