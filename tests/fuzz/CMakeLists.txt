# Each <name>_fuzzer.cpp is a program of that name.
file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source ${sources})
    cmake_path(GET source STEM target)
    add_executable(${target} ${source})
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${target} PRIVATE alea::engine)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
endforeach()
