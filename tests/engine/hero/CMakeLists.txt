alea_tests(engine_hero_tests SOURCES
    helden_test.cpp hero_file_test.cpp import_test.cpp optolith_test.cpp reimport_test.cpp
    derived_test.cpp sheet_import_test.cpp sheet_reimport_test.cpp talents_test.cpp)
