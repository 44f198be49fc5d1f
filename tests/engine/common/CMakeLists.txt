alea_tests(engine_common_tests SOURCES file_test.cpp generator_test.cpp probability_test.cpp text_test.cpp)
