add_python_test(scale_year test_year.py)
set_tests_properties(scale_year PROPERTIES LABELS slow)
