# Thorp as a studio gets it. These link ordinary programs, which a sanitized library would not suit.
if(CMAKE_C_FLAGS MATCHES "-fsanitize" OR NOT THORP_INSTALL OR NOT THORP_BUILD_EXAMPLES)
  return()
endif()

foreach(name library live_reload)
  add_python_test(package_${name} test_${name}.py)
endforeach()

foreach(name add_pack rebuilds install from_source snippets)
  add_python_test(package_${name} test_${name}.py)
  set_tests_properties(package_${name} PROPERTIES LABELS slow)
endforeach()

# What package.sh writes. These take turns, since they share what is under build/packaging.
foreach(kind archives lua nuget unity)
  add_python_test(package_${kind} test_${kind}.py)
  set_tests_properties(package_${kind} PROPERTIES
    LABELS platform RESOURCE_LOCK packaging SKIP_REGULAR_EXPRESSION "OK \\(skipped")
endforeach()

# One build of the emscripten preset serves these and platform_emscripten.
foreach(name npm vite vsix)
  add_python_test(package_${name} test_${name}.py)
  set_tests_properties(package_${name} PROPERTIES
    LABELS platform RESOURCE_LOCK packaging FIXTURES_REQUIRED library_sources SKIP_REGULAR_EXPRESSION "OK \\(skipped")
endforeach()

# It takes the tools that those tests have built.
set_tests_properties(package_archives PROPERTIES
  DEPENDS "platform_static;platform_windows" FIXTURES_REQUIRED library_sources)
