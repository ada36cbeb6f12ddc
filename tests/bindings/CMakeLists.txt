# The generator of the bindings' lower layer. Neither test needs anything built.
add_python_test(bindings_generator test_generator.py)
add_python_test(bindings_reach test_reach.py)
set_tests_properties(bindings_reach PROPERTIES LABELS slow)
