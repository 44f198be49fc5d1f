alea_sources(alea_engine generator.cpp)
