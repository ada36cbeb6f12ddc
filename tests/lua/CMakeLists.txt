# The Lua binding under LuaJIT, which cannot load a sanitized library.
if(CMAKE_C_FLAGS MATCHES "-fsanitize")
  return()
endif()

add_python_test(lua test_lua.py)
set_tests_properties(lua PROPERTIES LABELS platform)
