add_library(alea_test_support STATIC)
alea_sources(alea_test_support support.cpp)
alea_test_options(alea_test_support)
target_link_libraries(alea_test_support
    PUBLIC alea::engine GTest::gmock nlohmann_json::nlohmann_json rapidcheck)
target_compile_definitions(alea_test_support PRIVATE ALEA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Pulls support.cpp, and with it the seed of the property tests, into every test program.
target_link_options(alea_test_support INTERFACE LINKER:--undefined=kAleaSeededProperties)
