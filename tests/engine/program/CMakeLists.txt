alea_tests(engine_program_tests SOURCES
    carry_over_test.cpp language_test.cpp properties_test.cpp reference_test.cpp refusal_test.cpp)
