add_python_test(growth test_growth.py "THORP_CC=${CMAKE_C_COMPILER}")
set_tests_properties(growth PROPERTIES LABELS platform)
