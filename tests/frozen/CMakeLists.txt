add_python_test(frozen test_frozen.py
  THORP_LIBRARY=$<TARGET_FILE:thorp_runtime> "THORP_CC=${CMAKE_C_COMPILER} ${CMAKE_C_FLAGS}")
