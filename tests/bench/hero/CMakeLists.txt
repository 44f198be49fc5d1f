alea_benchmark(bench_hero SOURCES hero_bench.cpp LINK pugixml::pugixml)
