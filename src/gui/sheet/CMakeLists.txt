alea_qt_library(alea_gui_sheet
    SOURCES
        attribute_bar.cpp attribute_bar.h
        cell_delegate.cpp cell_delegate.h
        conditions_card.cpp conditions_card.h
        evening_panel.cpp evening_panel.h
        hero_bar.cpp hero_bar.h
        party_totals.cpp party_totals.h
        party_view.cpp party_view.h
        points_field.cpp points_field.h
        sheet_tab.cpp sheet_tab.h
        sheet_table.cpp sheet_table.h
        talent_form.cpp talent_form.h
        talent_list.cpp talent_list.h
        undo_keys.cpp undo_keys.h
    FORMS
        sheet/conditions_card.ui
        sheet/evening_panel.ui
        sheet/hero_bar.ui
        sheet/party_view.ui
        sheet/sheet_tab.ui
        sheet/talent_form.ui
        sheet/talent_list.ui
    LINK alea_app_sheet alea_gui_check alea_gui_common alea_gui_import alea_gui_print)
