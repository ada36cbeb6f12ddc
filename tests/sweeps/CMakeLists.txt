# The mishaps replace glibc's allocator, which a sanitizer replaces too.
include(CheckSymbolExists)
check_symbol_exists(__GLIBC__ stdlib.h THORP_HAS_GLIBC)
if(THORP_HAS_GLIBC AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  add_library(mishaps MODULE mishaps.c)
  add_test(NAME sweep_mishaps COMMAND Python3::Interpreter -B -m unittest test_mishaps.py
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(sweep_mishaps PROPERTIES ENVIRONMENT
    "THORP=$<TARGET_FILE:thorp>;MISHAPS=$<TARGET_FILE:mishaps>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli")
endif()
