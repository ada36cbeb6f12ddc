cmake_minimum_required(VERSION 3.21)
project(Thorp VERSION 1.0.0 LANGUAGES C)

option(THORP_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(THORP_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
  -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wno-missing-field-initializers
  $<$<BOOL:${THORP_WERROR}>:-Werror>)

include(build-rules/cmake/ThorpEmbed.cmake)

find_package(PkgConfig REQUIRED)
add_subdirectory(runtime)
add_subdirectory(compiler)
if(EXISTS "${PROJECT_SOURCE_DIR}/runtime/web/CMakeLists.txt")
  add_subdirectory(runtime/web)
endif()

if(THORP_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
