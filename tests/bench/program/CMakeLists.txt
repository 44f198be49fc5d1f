alea_benchmark(bench_program SOURCES program_bench.cpp)
