pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC THORP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC thorp_compiler PkgConfig::cmocka)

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
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${script}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT THORP=$<TARGET_FILE:thorp>)
endforeach()

# Suites with their own way of running.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  get_filename_component(folder ${suite} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
