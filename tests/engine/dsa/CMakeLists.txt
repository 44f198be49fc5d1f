alea_tests(engine_dsa_tests SOURCES hero_check_test.cpp properties_test.cpp rules_test.cpp)
