alea_qt_library(alea_app_print
    SOURCES chance_sheet.cpp chance_sheet.h
    LINK alea_app_check)
