file(GLOB portable CONFIGURE_DEPENDS src/*/*.c format/*.c link/*.c link/*/*.c)
list(FILTER portable EXCLUDE REGEX "/platform/(posix|win32|wasm)\\.c$")
if(WIN32)
  set(platform src/platform/win32.c)
else()
  set(platform src/platform/posix.c)
endif()

function(_thorp_add_runtime name kind)
  add_library(thorp_${name} ${kind} ${ARGN} ${portable} ${platform})
  add_library(Thorp::${name} ALIAS thorp_${name})
  target_include_directories(thorp_${name}
    PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" PRIVATE .)
  target_include_directories(thorp_${name} SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/xxhash")
  # Lets GCC inline one public function into another, as it would without -fPIC.
  target_compile_options(thorp_${name} PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  # Unwind tables are a fifth of the library, and nothing is thrown through it.
  target_compile_options(thorp_${name} PRIVATE
    $<$<AND:$<CONFIG:MinSizeRel>,$<C_COMPILER_ID:GNU,Clang>>:-fno-asynchronous-unwind-tables>)
  set_target_properties(thorp_${name} PROPERTIES
    EXPORT_NAME ${name} OUTPUT_NAME thorp C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
endfunction()

_thorp_add_runtime(runtime STATIC)
# So that a game's link can drop each function that it does not call.
if(NOT MSVC)
  target_compile_options(thorp_runtime PRIVATE
    "$<$<C_COMPILER_ID:GNU,Clang>:-ffunction-sections;-fdata-sections>")
endif()

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
  # Inside a game's build, it is made only if the game links it.
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT THORP_INSTALL)
    set(on_demand EXCLUDE_FROM_ALL)
  endif()
  _thorp_add_runtime(runtime_shared SHARED ${on_demand})
  target_compile_definitions(thorp_runtime_shared PRIVATE THORP_BUILDING_SHARED)
  set_target_properties(thorp_runtime_shared PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  if(WIN32)
    set_target_properties(thorp_runtime_shared PROPERTIES PREFIX "" IMPORT_SUFFIX .dll${CMAKE_STATIC_LIBRARY_SUFFIX})
  endif()
endif()

# The runtime as one .c and one .h, with the notice that a game must ship.
set(single "${PROJECT_BINARY_DIR}/single-file")
set(script "${PROJECT_SOURCE_DIR}/build-rules/cmake/ThorpSingleFile.cmake")
file(GLOB everything CONFIGURE_DEPENDS include/* src/*/* format/* link/*.[ch] link/*/*)
add_custom_command(
  OUTPUT "${single}/thorp.c" "${single}/thorp.h" "${single}/THIRD-PARTY-NOTICES.txt"
  COMMAND "${CMAKE_COMMAND}" "-DRUNTIME=${CMAKE_CURRENT_SOURCE_DIR}" "-DXXHASH=${THORP_XXHASH_HEADER}"
          "-DVERSION=${PROJECT_VERSION}" "-DOUTPUT=${single}" -P "${script}"
  DEPENDS ${everything} "${THORP_XXHASH_HEADER}" "${script}"
  COMMENT "Joining the runtime into one file"
  VERBATIM)
add_custom_target(thorp_single_file ALL DEPENDS "${single}/thorp.c")

if(THORP_BUILD_EXAMPLES)
  file(GLOB examples CONFIGURE_DEPENDS examples/*.c)
  foreach(example IN LISTS examples)
    cmake_path(GET example STEM name)
    add_executable(${name} "${example}")
    target_link_libraries(${name} PRIVATE thorp_runtime)
  endforeach()
endif()
