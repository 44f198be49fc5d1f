alea_benchmark(bench_dsa SOURCES dsa_bench.cpp)
