# Each test builds the whole tool with another preset, and holds it against this build.
if(CMAKE_C_FLAGS MATCHES "-fsanitize")
  return()
endif()

add_test(NAME platform_libraries COMMAND "${PROJECT_SOURCE_DIR}/build-rules/fetch-libraries.sh")
set_tests_properties(platform_libraries PROPERTIES LABELS platform FIXTURES_SETUP library_sources)

foreach(preset static i686 aarch64 windows emscripten)
  add_python_test(platform_${preset} test_platform.py THORP_PRESET=${preset})
  set_tests_properties(platform_${preset} PROPERTIES LABELS platform FIXTURES_REQUIRED library_sources)
endforeach()
set_tests_properties(platform_emscripten PROPERTIES RESOURCE_LOCK packaging) # package.sh uses its build too
