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

# Qt's headers take long enough to precompile that the targets of one layer share them.
function(alea_shared_headers target libraries)
    if(ALEA_PCH)
        file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
        add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
        target_link_libraries(${target} PRIVATE ${libraries})
        alea_precompile(${target} <filesystem> ${ARGN})
    endif()
endfunction()

function(alea_reuse_headers target shared)
    if(ALEA_PCH)
        target_precompile_headers(${target} REUSE_FROM ${shared})
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
    endif()
endfunction()

set(ALEA_WIDGET_HEADERS <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QHeaderView>
    <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPushButton> <QSettings> <QSpinBox>
    <QTableView> <QTimer> <QToolButton>)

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

    string(REGEX MATCH "app|gui" layer ${target})
    alea_reuse_headers(${target} alea_headers_${layer})
endfunction()

if(ALEA_GUI)
    alea_shared_headers(alea_headers_app Qt6::Core
        <QAbstractItemModel> <QCoreApplication> <QLocale> <QSettings> <QTimer>)
    alea_shared_headers(alea_headers_gui Qt6::Widgets ${ALEA_WIDGET_HEADERS})
endif()
