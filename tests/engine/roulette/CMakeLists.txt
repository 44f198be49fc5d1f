alea_tests(engine_roulette_tests SOURCES
    entry_list_test.cpp formats_test.cpp game_test.cpp own_wheel_test.cpp
    properties_test.cpp wheel_test.cpp)
