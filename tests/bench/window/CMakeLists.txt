if(ALEA_GUI)
    add_executable(bare_chart bare_chart.cpp)
    target_link_libraries(bare_chart PRIVATE Qt6::Charts)

    add_library(first_frame MODULE first_frame.cpp)
    target_link_libraries(first_frame PRIVATE Qt6::Core)
    set_target_properties(first_frame PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

    alea_benchmark(bench_charts SOURCES charts_bench.cpp LINK Qt6::Charts Qt6::Test)

    alea_benchmark(bench_window SOURCES window_bench.cpp LINK Qt6::Core)
    add_dependencies(bench_window alea bare_chart first_frame)
endif()
