# How Alea's targets are put together.

# A unity build compiles a group as one file, which parses Qt's headers once; clang's analyser looks
# inside such a file only if "UnifiedSource" is in its name. A group is a folder with its detail/.
function(alea_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(file ${ARGN})
        cmake_path(ABSOLUTE_PATH file NORMALIZE)
        string(REGEX REPLACE "/(detail/.*|[^/]+)$" "" folder ${file})
        cmake_path(GET folder FILENAME group)
        target_sources(${target} PRIVATE ${file})
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP UnifiedSource_${group})
    endforeach()
endfunction()

# Adds all that is in a folder of src/ and below it, but for a program's main.cpp.
function(alea_folder target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
    alea_sources(${target} ${files})
    alea_warnings(${target})
endfunction()

function(alea_warnings target)
    # Names that the public headers keep for programs written against an earlier release.
    target_compile_definitions(${target} PRIVATE ALEA_WITHOUT_OLD_NAMES)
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

# alea_qt_library(layer folder libraries...) makes alea_<layer>_<folder> of src/<layer>/<folder>.
# The forms of gui/ are in the same folder of ui/, and are included as "ui_<name>.h".
function(alea_qt_library layer folder)
    set(target alea_${layer}_${folder})
    add_library(${target} STATIC)
    alea_folder(${target} ${folder})
    target_link_libraries(${target} PUBLIC ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    alea_reuse_headers(${target} alea_headers_${layer})

    if(layer STREQUAL gui)
        file(GLOB_RECURSE forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/${folder}/*.ui)
        set(CMAKE_CURRENT_BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR}/generated/${folder})
        file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        qt_wrap_ui(form_headers ${forms})
        target_sources(${target} PRIVATE ${form_headers})
        target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    endif()
endfunction()

if(ALEA_GUI)
    alea_shared_headers(alea_headers_app Qt6::Core
        <QAbstractItemModel> <QCoreApplication> <QLocale> <QSettings> <QTimer>)
    alea_shared_headers(alea_headers_gui Qt6::Widgets ${ALEA_WIDGET_HEADERS})
endif()
