add_library(alea_engine STATIC)
add_library(alea::engine ALIAS alea_engine)
alea_folder(alea_engine .)
target_include_directories(alea_engine PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(alea_engine
    PUBLIC system::gmpxx system::gmp Threads::Threads
    PRIVATE ICU::i18n ICU::uc ICU::data system::csv system::flint system::md4c system::mpfr
        nlohmann_json::nlohmann_json pugixml::pugixml)
set_target_properties(alea_engine PROPERTIES POSITION_INDEPENDENT_CODE ON)

set_source_files_properties(internal/kernel/flint_product.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Compilers limit the length of a string literal, so each table is cut into pieces of whole lines.
file(GLOB tables CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*/*.tsv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${tables})
set(table_pieces "")
foreach(file ${tables})
    cmake_path(GET file STEM name)
    file(READ ${file} rest)
    string(APPEND rest "\n")
    while(NOT rest STREQUAL "")
        string(SUBSTRING "${rest}" 0 16000 piece)
        string(FIND "${piece}" "\n" end REVERSE)
        string(SUBSTRING "${piece}" 0 ${end} piece)
        math(EXPR end "${end} + 1")
        string(SUBSTRING "${rest}" ${end} -1 rest)
        string(APPEND table_pieces "    {\"${name}\", R\"table(${piece})table\"sv},\n")
    endwhile()
endforeach()
configure_file(hero/detail/table_texts.h.in generated/table_texts.h @ONLY)
target_include_directories(alea_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
