add_library(alea_test_support STATIC)
alea_sources(alea_test_support support_posix.cpp)
alea_test_options(alea_test_support)
target_link_libraries(alea_test_support
    PUBLIC alea::engine GTest::gmock nlohmann_json::nlohmann_json rapidcheck)
target_compile_definitions(alea_test_support PRIVATE ALEA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Pulls support_posix.cpp, and with it the seed of the property tests, into every test program.
target_link_options(alea_test_support INTERFACE LINKER:--undefined=kAleaSeededProperties)

if(ALEA_GUI)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    # Without the definitions that name each target's folder, the tests can share headers.
    set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
    alea_shared_headers(alea_headers_test "Qt6::Test;Qt6::Widgets;GTest::gmock"
        <gmock/gmock.h> <QSignalSpy> <QTest> ${ALEA_WIDGET_HEADERS})
    add_library(alea_test_qt STATIC)
    alea_sources(alea_test_qt qt.cpp)
    alea_test_options(alea_test_qt)
    alea_reuse_headers(alea_test_qt alea_headers_test)
    target_link_libraries(alea_test_qt PUBLIC alea_gui_common alea_test_support Qt6::Test)
endif()
