alea_qt_library(alea_gui_roulette
    SOURCES
        bid_grid.cpp bid_grid.h
        bid_mark.cpp bid_mark.h
        distance_ring.cpp distance_ring.h
        game_options.cpp game_options.h
        game_panel.cpp game_panel.h
        named_panel.cpp named_panel.h
        number_field.cpp number_field.h
        opened_panel.cpp opened_panel.h
        phrase_listener.cpp phrase_listener.h
        roulette_tab.cpp roulette_tab.h
        trial_charts.cpp trial_charts.h
        wheel_chooser.cpp wheel_chooser.h
        wheel_disc.cpp wheel_disc.h
        wheel_drag.cpp wheel_drag.h
        wheel_layout.cpp wheel_layout.h
        wheel_picture.cpp wheel_picture.h
        wheel_stand.cpp wheel_stand.h
        wheel_view.cpp wheel_view.h
        winner_card.cpp winner_card.h
    FORMS
        roulette/game_options.ui
        roulette/game_panel.ui
        roulette/named_panel.ui
        roulette/opened_panel.ui
        roulette/roulette_tab.ui
        roulette/wheel_chooser.ui
        roulette/winner_card.ui
    LINK alea_app_roulette alea_gui_common)
