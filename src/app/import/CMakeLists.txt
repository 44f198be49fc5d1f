alea_qt_library(alea_app_import
    SOURCES import_controller.cpp import_controller.h
    LINK alea_app_sheet)
