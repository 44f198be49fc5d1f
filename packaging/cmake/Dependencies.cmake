# Everything comes from the system; packaging/packages.txt names the Debian packages.

# GMP, MPFR, FLINT and libcsv ship no CMake configuration, and that of md4c differs between versions.
function(alea_find_library name header)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    add_library(system::${name} UNKNOWN IMPORTED)
    set_target_properties(system::${name} PROPERTIES
        IMPORTED_LOCATION ${${name}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()

alea_find_library(gmp gmp.h)
alea_find_library(gmpxx gmpxx.h)
alea_find_library(mpfr mpfr.h)
alea_find_library(flint flint/fmpz_poly.h)
alea_find_library(csv csv.h)
alea_find_library(md4c md4c.h)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc data)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)

if(ALEA_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Network Svg PrintSupport LinguistTools)
endif()

# No path of the checkout enters a program, or keeps ccache from finding it again.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let every preset and every checkout share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        ${CCACHE_PROGRAM})
endif()
