alea_qt_library(alea_gui_dice
    SOURCES dice_tab.cpp dice_tab.h
    LINK alea_gui_common)
