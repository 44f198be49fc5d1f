alea_benchmark(bench_combat SOURCES combat_bench.cpp)
