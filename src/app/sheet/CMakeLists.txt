alea_qt_library(alea_app_sheet
    SOURCES
        hero_editor.cpp hero_editor.h
        hero_library.cpp hero_library.h
    LINK alea_app_common Qt6::Gui)
