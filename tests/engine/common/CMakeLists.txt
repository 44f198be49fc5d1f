alea_tests(engine_common_tests SOURCES
    big_integer_test.cpp decoding_test.cpp file_test.cpp generator_test.cpp probability_test.cpp
    text_test.cpp)
