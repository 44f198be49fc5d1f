alea_qt_library(app common alea::engine Qt6::Core)
target_link_libraries(alea_app_common PRIVATE Qt6::Network)
foreach(tab roulette dice sheet)
    alea_qt_library(app ${tab} alea_app_common Qt6::Gui)
endforeach()

file(GLOB sources ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${sources} OPTIONS -silent)
qt_add_resources(alea_app_common translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled})
