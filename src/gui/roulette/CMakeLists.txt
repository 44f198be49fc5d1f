alea_qt_library(alea_gui_roulette
    SOURCES roulette_tab.cpp roulette_tab.h
    LINK alea_gui_common)
