alea_qt_library(alea_app_common
    SOURCES
        context.cpp context.h
        languages.cpp languages.h
        latest_job.cpp latest_job.h
        notices.cpp notices.h
        storage.cpp storage.h
        text.cpp text.h
    LINK alea::engine Qt6::Core)
