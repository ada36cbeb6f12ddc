include_guard(GLOBAL)
cmake_policy(VERSION 3.21...3.25)

# thorp_embed(<target> <name> <file> [<target that builds the file>...])
#
# Builds a file's bytes into a target. C code includes <name>.h, or itself declares:
#
#     extern const unsigned char <name>[];  /* aligned to 8 bytes, and followed by a NUL */
#     extern const size_t <name>_size;
function(thorp_embed target name file)
  cmake_path(ABSOLUTE_PATH file NORMALIZE)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ThorpBytes.cmake")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/bytes.h.in" "${folder}/${name}.h" @ONLY)

  # The file may be another in each configuration.
  set(source "${folder}/${name}")
  if(file MATCHES "\\$<")
    set(source "${folder}/${name}-$<CONFIG>")
  endif()
  if(CMAKE_C_COMPILER_LOADED)
    string(APPEND source .c)
  else()
    string(APPEND source .cpp)
  endif()
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DNAME=${name}" "-DOUTPUT=${source}"
            "-DFORMAT=${CMAKE_EXECUTABLE_FORMAT}" -P "${script}"
    DEPENDS "${file}" "${script}" ${ARGN}
    COMMENT "Embedding ${name}"
    VERBATIM)

  # A library of its own, since a target can compile only what its own folder generates.
  add_library(${name}_bytes STATIC "${source}")
  target_include_directories(${name}_bytes PUBLIC "${folder}")
  set_target_properties(${name}_bytes PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF)
  # Link-time optimisation cannot see a name that assembly defines.
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_compile_options(${name}_bytes PRIVATE -fno-lto)
  endif()

  get_target_property(type ${target} TYPE)
  if(type STREQUAL "INTERFACE_LIBRARY")
    target_link_libraries(${target} INTERFACE ${name}_bytes)
  else()
    target_link_libraries(${target} PRIVATE ${name}_bytes)
  endif()
endfunction()
