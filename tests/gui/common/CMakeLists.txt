alea_tests(gui_common_tests SOURCES chart_test.cpp number_box_test.cpp LINK alea_test_qt)
