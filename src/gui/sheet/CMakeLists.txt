alea_qt_library(alea_gui_sheet
    SOURCES sheet_tab.cpp sheet_tab.h
    LINK alea_gui_common)
