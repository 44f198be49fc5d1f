alea_sources(alea_engine
    csv.cpp distribution.cpp percent.cpp probability.cpp repetition.cpp statistics.cpp)
