alea_sources(alea_engine
    calculator.cpp
    formula.cpp
    setup.cpp

    # From text to a tree, and back to words
    detail/arithmetic.cpp
    detail/die.cpp
    detail/modifier_parser.cpp
    detail/modifiers.cpp
    detail/parser.cpp
    detail/reading.cpp
    detail/scanner.cpp
    detail/term_parser.cpp

    # From the tree to its odds, and to a roll
    detail/budget.cpp
    detail/combine.cpp
    detail/cost.cpp
    detail/evaluator.cpp
    detail/exploding_keep.cpp
    detail/flint_product.cpp
    detail/forecast.cpp
    detail/keep.cpp
    detail/odds.cpp
    detail/packed_sum.cpp
    detail/polynomial.cpp
    detail/pool_odds.cpp
    detail/ranking.cpp
    detail/roller.cpp)

set_source_files_properties(detail/flint_product.cpp TARGET_DIRECTORY alea_engine
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
