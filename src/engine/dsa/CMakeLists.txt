alea_sources(alea_engine
    attempt.cpp attribute_check.cpp check.cpp contest.cpp cumulative.cpp odds.cpp verdict.cpp
    detail/referee.cpp detail/rerolls.cpp detail/roll_table.cpp detail/single_roll.cpp)
