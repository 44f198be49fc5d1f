add_library(alea_engine STATIC)
add_library(alea::engine ALIAS alea_engine)
alea_folder(alea_engine .)
target_include_directories(alea_engine PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(alea_engine
    PUBLIC system::gmpxx system::gmp Threads::Threads
    PRIVATE ICU::uc ICU::data system::csv system::flint system::mpfr
        nlohmann_json::nlohmann_json pugixml::pugixml)
set_target_properties(alea_engine PROPERTIES POSITION_INDEPENDENT_CODE ON)

set_source_files_properties(internal/kernel/flint_product.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

foreach(table dsa41-talents dsa5-talents dsa5-spells)
    set(file ${PROJECT_SOURCE_DIR}/resources/talents/${table}.tsv)
    file(READ ${file} ${table})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
configure_file(hero/detail/talent_table_texts.h.in generated/talent_table_texts.h @ONLY)
target_include_directories(alea_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
