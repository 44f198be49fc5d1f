alea_sources(alea_engine detail/decoding.cpp detail/json_document.cpp file.cpp)
