alea_qt_library(alea_app_roulette
    SOURCES
        bid_model.cpp bid_model.h
        entries_model.cpp entries_model.h
        game_controller.cpp game_controller.h
        game_text.cpp game_text.h
        named_wheels.cpp named_wheels.h
        opened_wheel.cpp opened_wheel.h
        spin_path.cpp spin_path.h
        spinner.cpp spinner.h
    LINK alea_app_common Qt6::Gui)
