alea_tests(gui_roulette_tests
    SOURCES game_test.cpp just_spin_test.cpp tab_fixture.h wheel_test.cpp
    LINK alea_gui_roulette alea_test_qt)

add_test(NAME gui_roulette_tests.At200PercentScale
    COMMAND gui_roulette_tests --gtest_filter=WheelView.PaintsWithEveryPixelOfItsScreen)
set_tests_properties(gui_roulette_tests.At200PercentScale PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=2)
