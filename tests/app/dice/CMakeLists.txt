alea_tests(app_dice_tests
    SOURCES controller_test.cpp experiment_test.cpp memory_test.cpp program_test.cpp setups_test.cpp
        tables_test.cpp text_test.cpp
    LINK alea_app_dice alea_test_qt)
