alea_tests(engine_common_tests SOURCES text_test.cpp)
