alea_tests(gui_dice_tests
    SOURCES calculator_test.cpp comparison_test.cpp pages_test.cpp program_test.cpp
        saving_and_export_test.cpp
    LINK alea_gui_dice alea_test_qt)
