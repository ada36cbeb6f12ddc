add_python_test(scale_year test_year.py)
add_python_test(scale_decade test_decade.py)
add_python_test(scale_valley test_valley.py)
set_tests_properties(scale_year scale_decade scale_valley PROPERTIES LABELS slow)
