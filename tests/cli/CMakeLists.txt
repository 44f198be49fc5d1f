file(GLOB sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *_test.cpp)
alea_tests(cli_tests SOURCES ${sources} LINK alea_cli)
