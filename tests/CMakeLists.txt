find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# Only the system's own Python sees the modules that apt installs.
if(NOT DEFINED Python3_EXECUTABLE AND EXISTS /etc/debian_version AND EXISTS /usr/bin/python3)
  set(Python3_EXECUTABLE /usr/bin/python3)
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# Registers a unittest module of the current folder. Further arguments are NAME=value for its environment.
function(add_python_test name script)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${script}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_property(TEST ${name} PROPERTY ENVIRONMENT
    THORP=$<TARGET_FILE:thorp> PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli ${ARGN})
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC THORP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC thorp_tools PkgConfig::cmocka)

# Each test_*.c is a cmocka program.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} unit/test_*.c property/test_*.c)
foreach(source IN LISTS programs)
  string(REGEX REPLACE "/test_(.*)\\.c" "_\\1" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# Each cli/test_*.py is a unittest module that runs the tool as a user would.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cli cli/test_*.py)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "test_(.*)\\.py" "cli_\\1" name ${script})
  add_python_test(${name} ${script})
  set_tests_properties(${name} PROPERTIES WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
endforeach()

# These take the longest, and the quick tests have two minutes with their build.
set_tests_properties(cli_manual cli_schema cli_translation_edits cli_prove_property cli_simulate cli_solve cli_bake
                     property_patch_loads property_never PROPERTIES LABELS slow)

# Suites with their own way of running.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  get_filename_component(folder ${suite} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
