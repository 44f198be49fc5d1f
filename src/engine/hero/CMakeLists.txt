alea_sources(alea_engine
    detail/alea_reader.cpp detail/alea_writer.cpp detail/facts.cpp detail/helden_elements.cpp
    detail/helden_reader.cpp detail/helden_talents.cpp detail/notation.cpp
    detail/optolith_reader.cpp detail/talent_tables.cpp detail/xml_document.cpp
    changes.cpp import.cpp import_summary.cpp names.cpp new_hero.cpp reimport.cpp talent_search.cpp)

foreach(table dsa41-talents dsa5-talents dsa5-spells)
    set(file ${PROJECT_SOURCE_DIR}/resources/talents/${table}.tsv)
    file(READ ${file} ${table})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
configure_file(detail/talent_table_texts.h.in generated/talent_table_texts.h @ONLY)
target_include_directories(alea_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

alea_sources(alea_engine hero_check.cpp hero_state.cpp party_check.cpp)
