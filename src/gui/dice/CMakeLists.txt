alea_qt_library(alea_gui_dice
    SOURCES
        answer_panel.cpp answer_panel.h
        charts_panel.cpp charts_panel.h
        dice_charts.cpp dice_charts.h
        dice_strip.cpp dice_strip.h
        dice_tab.cpp dice_tab.h
        export_menu.cpp export_menu.h
        formula_edit.cpp formula_edit.h
        formula_list.cpp formula_list.h
        inputs_panel.cpp inputs_panel.h
        panel_support.cpp panel_support.h
        roll_panel.cpp roll_panel.h
        setup_bar.cpp setup_bar.h
        statistics_panel.cpp statistics_panel.h
        sweep_panel.cpp sweep_panel.h
        titled_picture.cpp titled_picture.h
        wide_number_box.cpp wide_number_box.h
        work_bar.cpp work_bar.h
    FORMS
        dice/answer_panel.ui
        dice/answer_tile.ui
        dice/charts_panel.ui
        dice/dice_tab.ui
        dice/formula_row.ui
        dice/inputs_panel.ui
        dice/roll_panel.ui
        dice/setup_bar.ui
        dice/statistics_panel.ui
        dice/sweep_panel.ui
        dice/work_bar.ui
    LINK alea_app_dice alea_gui_common)
