# How Alea's targets are put together.

# Adds one folder's files to a target. A unity build compiles them as one file, which parses Qt's
# headers once; clang's analyser looks inside such a file only if "UnifiedSource" is in its name.
function(alea_sources target)
    list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE files)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    target_sources(${target} PRIVATE ${files})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    set_source_files_properties(${files} TARGET_DIRECTORY ${target}
        PROPERTIES UNITY_GROUP UnifiedSource_${folder})
endfunction()

function(alea_warnings target)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wconversion $<$<BOOL:${ALEA_WERROR}>:-Werror>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 sees overlapping copies in std::string's operator+ that are not there.
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

# Lists the headers that a target of the debug preset precompiles.
function(alea_precompile target)
    if(ALEA_PCH)
        target_precompile_headers(${target} PRIVATE
            <algorithm> <expected> <functional> <gmpxx.h> <map> <memory> <optional> <random>
            <ranges> <string> <variant> <vector> ${ARGN})
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
    endif()
endfunction()

# alea_qt_library(name SOURCES ... [FORMS ...] LINK ...): a part of app/ or gui/.
# Forms are named from ui/ and included as "ui_<name>.h".
function(alea_qt_library target)
    cmake_parse_arguments(ARG "" "" "SOURCES;FORMS;LINK" ${ARGN})
    add_library(${target} STATIC)
    alea_sources(${target} ${ARG_SOURCES})
    alea_warnings(${target})
    target_link_libraries(${target} PUBLIC ${ARG_LINK})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)

    if(ARG_FORMS)
        list(TRANSFORM ARG_FORMS PREPEND ${PROJECT_SOURCE_DIR}/ui/)
        set(CMAKE_CURRENT_BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR}/generated)
        file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        qt_wrap_ui(form_headers ${ARG_FORMS})
        target_sources(${target} PRIVATE ${form_headers})
        target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    endif()

    if(target MATCHES "^alea_gui")
        alea_precompile(${target} <QAbstractItemModel> <QApplication> <QComboBox> <QLabel>
            <QLayout> <QLineEdit> <QMenu> <QPainter> <QPushButton> <QSpinBox> <QTableView>)
    else()
        alea_precompile(${target} <QAbstractItemModel> <QCoreApplication> <QSettings> <QTimer>)
    endif()
endfunction()
