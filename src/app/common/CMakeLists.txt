alea_qt_library(alea_app_common
    SOURCES
        context.cpp context.h
        languages.cpp languages.h
        latest_job.cpp latest_job.h
        memory_allowance.cpp memory_allowance.h
        notices.cpp notices.h
        settings.h
        settings_file.cpp settings_file.h
        single_instance.cpp single_instance.h
        storage.cpp storage.h
        text.cpp text.h
        unused_name.h
        work_marker.cpp work_marker.h
    LINK alea::engine Qt6::Core)
target_link_libraries(alea_app_common PRIVATE Qt6::Network)

file(GLOB sources ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${sources} OPTIONS -silent)
qt_add_resources(alea_app_common translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled})
