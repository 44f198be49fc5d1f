alea_qt_library(alea_app_sheet
    SOURCES
        hero_editor.cpp hero_editor.h
        hero_library.cpp hero_library.h
        item_roles.h
        party_controller.cpp party_controller.h
        party_model.cpp party_model.h
        sheet.cpp sheet.h
        talent_model.cpp talent_model.h
        words.cpp words.h
    LINK alea_app_check alea_app_common Qt6::Gui)
