add_library(alea_cli STATIC)
alea_folder(alea_cli .)
target_link_libraries(alea_cli
    PUBLIC alea::engine PRIVATE CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
set_source_files_properties(run.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS ALEA_VERSION="${PROJECT_VERSION}")

add_executable(alea-cli main.cpp)
alea_warnings(alea-cli)
target_link_libraries(alea-cli PRIVATE alea_cli)
# Binds the libraries' functions at the start, and not each at its first call inside compute_ms.
target_link_options(alea-cli PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:-z,now>)
