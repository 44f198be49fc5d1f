alea_qt_library(alea_gui_common
    SOURCES
        chart.h
        chart_axes.cpp chart_axes.h
        chart_geometry.cpp chart_geometry.h
        chart_plot.cpp chart_plot.h
        chart_view.cpp chart_view.h
        data_table.cpp data_table.h
        dialogs.cpp dialogs.h
        fold.cpp fold.h
        live.cpp live.h
        navigation.cpp navigation.h
        number_box.cpp number_box.h
        problem_label.cpp problem_label.h
        roles.cpp roles.h
        segmented_control.cpp segmented_control.h
        shapes.cpp shapes.h
        style.cpp style.h
        style_parts.cpp style_parts.h
        tab.cpp tab.h
        theme.cpp theme.h
    LINK alea_app_common Qt6::Widgets)
target_link_libraries(alea_gui_common PRIVATE Qt6::Charts)
