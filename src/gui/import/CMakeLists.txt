alea_qt_library(alea_gui_import
    SOURCES
        arrival_view.cpp arrival_view.h
        import_summary.cpp import_summary.h
    FORMS import/arrival_view.ui import/import_summary.ui
    LINK alea_app_check alea_app_import alea_gui_common)
