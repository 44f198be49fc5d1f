alea_qt_library(alea_app_check
    SOURCES
        check_controller.cpp check_controller.h
        check_inputs.cpp check_inputs.h
        check_messages.h
        check_text.cpp check_text.h
        log_model.cpp log_model.h
        log_text.cpp log_text.h
        outlook.cpp outlook.h
        outlook_text.cpp outlook_text.h
        play.cpp play.h
        play_text.cpp play_text.h
    LINK alea_app_common)
