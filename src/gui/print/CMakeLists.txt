alea_qt_library(alea_gui_print
    SOURCES
        hero_printing.cpp hero_printing.h
        sheet_painter.cpp sheet_painter.h
    LINK alea_app_print alea_gui_common)
target_link_libraries(alea_gui_print PRIVATE Qt6::PrintSupport)
