# The C# binding under Mono, which cannot load a sanitized library.
if(CMAKE_C_FLAGS MATCHES "-fsanitize")
  return()
endif()

add_python_test(csharp test_csharp.py)
set_tests_properties(csharp PROPERTIES LABELS platform)
