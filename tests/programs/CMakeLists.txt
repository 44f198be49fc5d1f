alea_tests(program_tests SOURCES programs_posix_test.cpp LINK alea_test_qt)
add_dependencies(program_tests alea alea-cli)
