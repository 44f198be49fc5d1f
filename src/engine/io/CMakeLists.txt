alea_sources(alea_engine detail/json_document.cpp file.cpp)
