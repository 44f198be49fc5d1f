alea_tests(engine_combat_tests SOURCES
    arms_test.cpp exchange_test.cpp fight_test.cpp properties_test.cpp)
