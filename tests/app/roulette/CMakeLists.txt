alea_tests(app_roulette_tests
    SOURCES game_controller_test.cpp named_wheels_test.cpp spin_path_test.cpp
    LINK alea_app_roulette alea_test_qt rapidcheck)
