if(ALEA_GUI)
    alea_benchmark(bench_dice_tab SOURCES dice_tab_bench.cpp LINK alea_gui_dice Qt6::Test)
endif()
