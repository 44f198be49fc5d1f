alea_benchmark(hero_bench SOURCES hero_bench.cpp LINK pugixml::pugixml)
