alea_sources(alea_engine
    detail/columns.cpp detail/face_table.cpp detail/rows.cpp
    entry_list.cpp formats.cpp game.cpp game_wheel.cpp named_wheel.cpp round.cpp strategy.cpp
    trial.cpp wheel.cpp)
