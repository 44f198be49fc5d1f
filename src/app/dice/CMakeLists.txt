alea_qt_library(alea_app_dice
    SOURCES
        contests.cpp contests.h
        dice_controller.cpp dice_controller.h
        dice_text.cpp dice_text.h
        examples.cpp examples.h
        exporter.cpp exporter.h
        live_formula.cpp live_formula.h
        odds.cpp odds.h
        report.cpp report.h
        roller.cpp roller.h
        saved_setups.cpp saved_setups.h
        spreadsheet.cpp spreadsheet.h
        stored_inputs.cpp stored_inputs.h
        sweep.cpp sweep.h
        sweep_controller.cpp sweep_controller.h
        sweep_model.cpp sweep_model.h
    LINK alea_app_common)
