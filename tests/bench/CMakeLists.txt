find_package(benchmark REQUIRED)
if(ALEA_GUI)
    find_package(Qt6 REQUIRED COMPONENTS Test)
endif()

# alea_benchmark(name SOURCES ... LINK ...): built with the tests, run by hand.
function(alea_benchmark target)
    cmake_parse_arguments(ARG "" "" "SOURCES;LINK" ${ARGN})
    add_executable(${target})
    alea_sources(${target} ${ARG_SOURCES})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${target} PRIVATE ${ARG_LINK} alea::engine benchmark::benchmark)
endfunction()

foreach(area roulette dice dice_tab program dsa hero combat sheet window)
    add_subdirectory(${area})
endforeach()
