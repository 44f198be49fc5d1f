alea_sources(alea_engine percent.cpp probability.cpp)
