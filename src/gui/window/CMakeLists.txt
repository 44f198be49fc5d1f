alea_qt_library(alea_gui_window
    SOURCES
        about_dialog.cpp about_dialog.h
        appearance.cpp appearance.h
        help_dialog.cpp help_dialog.h
        launch.cpp launch.h
        main_window.cpp main_window.h
        notice_bar.cpp notice_bar.h
        quit_signals_posix.cpp quit_signals.h
        second_start.cpp second_start.h
    FORMS window/about_dialog.ui window/help_dialog.ui window/main_window.ui
    LINK alea_gui_roulette alea_gui_dice alea_gui_sheet)
qt_add_resources(alea_gui_window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/alea.svg)

add_executable(alea main.cpp)
alea_warnings(alea)
alea_reuse_headers(alea alea_headers_gui)
target_link_libraries(alea PRIVATE alea_gui_window)
target_compile_definitions(alea PRIVATE ALEA_VERSION="${PROJECT_VERSION}")
