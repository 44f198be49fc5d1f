alea_qt_library(gui common alea_app_common Qt6::Widgets)
target_link_libraries(alea_gui_common PRIVATE Qt6::Charts)
foreach(tab roulette dice sheet)
    alea_qt_library(gui ${tab} alea_app_${tab} alea_gui_common)
endforeach()
target_link_libraries(alea_gui_dice PRIVATE Qt6::Svg)
target_link_libraries(alea_gui_sheet PRIVATE Qt6::PrintSupport)

alea_qt_library(gui window alea_gui_roulette alea_gui_dice alea_gui_sheet)
qt_add_resources(alea_gui_window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/alea.svg)

add_executable(alea window/main.cpp)
alea_warnings(alea)
alea_reuse_headers(alea alea_headers_gui)
target_link_libraries(alea PRIVATE alea_gui_window)
target_compile_definitions(alea PRIVATE ALEA_VERSION="${PROJECT_VERSION}")
