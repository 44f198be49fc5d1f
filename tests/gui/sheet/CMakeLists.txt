alea_tests(gui_sheet_tests
    SOURCES evening_test.cpp hero_page_test.cpp hero_management_test.cpp party_view_test.cpp
        sheet_fixture.h
    LINK alea_gui_sheet alea_test_qt)
