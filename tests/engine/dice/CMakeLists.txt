alea_tests(engine_lesson_tests SOURCES
    experiment_test.cpp fallen_faces_test.cpp sweep_test.cpp ways_test.cpp)
alea_tests(engine_dice_tests SOURCES brute_force.cpp
    figures_test.cpp notation_test.cpp pasted_test.cpp properties_test.cpp reference_test.cpp
    refusal_test.cpp)
