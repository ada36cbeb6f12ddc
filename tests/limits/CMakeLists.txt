add_python_test(limits_small test_small.py)

# These write files of hundreds of megabytes, and a sanitizer cannot run under a limit on memory.
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  add_python_test(limits_large test_large.py)
  set_tests_properties(limits_large PROPERTIES LABELS slow)
endif()
