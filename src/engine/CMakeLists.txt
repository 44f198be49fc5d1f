add_library(alea_engine STATIC)
add_library(alea::engine ALIAS alea_engine)
alea_warnings(alea_engine)
target_include_directories(alea_engine PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(alea_engine
    PUBLIC system::gmpxx system::gmp Threads::Threads
    PRIVATE ICU::uc ICU::data system::csv system::flint system::mpfr
        nlohmann_json::nlohmann_json pugixml::pugixml)
set_target_properties(alea_engine PROPERTIES POSITION_INDEPENDENT_CODE ON)

foreach(folder internal text probability random io roulette dice dsa hero)
    add_subdirectory(${folder})
endforeach()
