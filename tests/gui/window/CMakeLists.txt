alea_tests(gui_window_tests
    SOURCES access_test.cpp launch_test.cpp main_window_test.cpp monkey_test.cpp places.cpp
    LINK alea_gui_window alea_test_qt)
