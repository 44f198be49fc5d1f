alea_benchmark(bench_dice SOURCES dice_bench.cpp LINK system::flint)
target_compile_definitions(bench_dice PRIVATE
    ALEA_DICE_CASES="${PROJECT_SOURCE_DIR}/tests/fixtures/dice/cases.tsv")
