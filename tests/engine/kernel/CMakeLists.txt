alea_tests(engine_kernel_tests SOURCES fast_paths_test.cpp scored_keep_test.cpp walk_test.cpp)
