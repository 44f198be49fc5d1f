alea_benchmark(dice_bench SOURCES dice_bench.cpp LINK system::flint)
target_compile_definitions(dice_bench PRIVATE
    ALEA_DICE_CASES="${PROJECT_SOURCE_DIR}/tests/fixtures/dice/cases.tsv")
