cmake_minimum_required(VERSION 3.21...3.25)

file(STRINGS runtime/include/thorp.h version REGEX "^#define THORP_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM version REPLACE ".* " "")
list(JOIN version "." version)
project(Thorp VERSION ${version} DESCRIPTION "Content compiler and runtime for games of village life" LANGUAGES C)

# A cross build bakes with a tool that runs on the host.
if(CMAKE_CROSSCOMPILING OR THORP_EXECUTABLE)
  set(tool_by_default OFF)
else()
  set(tool_by_default ON)
endif()

include(CMakeDependentOption)
option(THORP_BUILD_TOOL "Build the thorp command, which needs jansson, utf8proc, minizip and expat" ${tool_by_default})
option(THORP_BUILD_EXAMPLES "Build the runtime's examples" ${PROJECT_IS_TOP_LEVEL})
option(THORP_INSTALL "Add Thorp to what is installed" ${PROJECT_IS_TOP_LEVEL})
option(THORP_WERROR "Treat compiler warnings as errors" OFF)
cmake_dependent_option(THORP_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL}
                       "THORP_BUILD_TOOL;NOT CMAKE_CROSSCOMPILING" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

include(build-rules/cmake/ThorpAddPack.cmake)
include(build-rules/cmake/ThorpLibraries.cmake) # before our own flags, which are too strict for them

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(MSVC)
  add_compile_options(/utf-8)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
  add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
    -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wno-missing-field-initializers
    $<$<BOOL:${THORP_WERROR}>:-Werror>)
endif()
if(MINGW)
  add_compile_options(-Wno-float-conversion) # which its own isfinite sets off
endif()

add_subdirectory(runtime)

if(THORP_BUILD_TOOL)
  add_subdirectory(compiler)
  add_subdirectory(runtime/web)
endif()

if(THORP_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(THORP_INSTALL)
  include(build-rules/cmake/ThorpInstall.cmake)
endif()
