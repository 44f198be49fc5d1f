alea_qt_library(alea_gui_check
    SOURCES
        check_charts.cpp check_charts.h
        check_panel.cpp check_panel.h
        check_section.cpp check_section.h
        die_view.cpp die_view.h
        log_section.cpp log_section.h
        mode_section.cpp mode_section.h
        more_odds_section.cpp more_odds_section.h
        odds_section.cpp odds_section.h
        options_section.cpp options_section.h
        roll_section.cpp roll_section.h
        subject_section.cpp subject_section.h
        verdict_card.cpp verdict_card.h
    FORMS
        check/check_panel.ui check/log_section.ui check/mode_section.ui check/more_odds_section.ui
        check/odds_section.ui check/options_section.ui check/roll_section.ui
        check/subject_section.ui check/verdict_card.ui
    LINK alea_app_check alea_gui_common)
