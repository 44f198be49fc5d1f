if(ALEA_GUI)
    alea_benchmark(bench_sheet SOURCES sheet_bench.cpp LINK alea_gui_sheet)
endif()
