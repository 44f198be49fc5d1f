alea_tests(gui_roulette_tests
    SOURCES game_test.cpp just_spin_test.cpp tab_fixture.h wheel_test.cpp
    LINK alea_gui_roulette alea_test_qt)
