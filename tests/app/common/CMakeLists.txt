alea_tests(app_common_tests
    SOURCES latest_job_test.cpp single_instance_test.cpp storage_test.cpp text_test.cpp
    LINK alea_test_qt)
