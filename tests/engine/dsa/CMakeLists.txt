alea_tests(engine_dsa_tests SOURCES
    casting_test.cpp conditions_test.cpp hero_check_test.cpp journal_test.cpp properties_test.cpp
    rest_test.cpp rules_test.cpp)
