alea_sources(alea_engine message.cpp numbers.cpp)
