alea_benchmark(bench_roulette SOURCES engine_bench.cpp LINK benchmark::benchmark_main)
if(ALEA_GUI)
    alea_benchmark(bench_wheel SOURCES wheel_bench.cpp LINK alea_gui_roulette)
endif()
