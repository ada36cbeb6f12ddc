# thorp_embed(<target> <name> <file> [<target that builds the file>...])
#
# Builds a file's bytes into a target. C code declares what it uses:
#
#     extern const unsigned char <name>[];  /* followed by a NUL */
#     extern const size_t <name>_size;
function(thorp_embed target name file)
  cmake_path(ABSOLUTE_PATH file NORMALIZE)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ThorpBytes.cmake")

  # A target may compile only the generated files of its own folder, so each gets a small library.
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if("C" IN_LIST languages)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.c")
  else()
    set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp")
  endif()
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DNAME=${name}" "-DOUTPUT=${source}" -P "${script}"
    DEPENDS "${file}" "${script}" ${ARGN}
    COMMENT "Embedding ${name}"
    VERBATIM)
  add_library(${name}_bytes STATIC "${source}")
  set_target_properties(${name}_bytes PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF)

  get_target_property(type ${target} TYPE)
  if(type STREQUAL "INTERFACE_LIBRARY")
    target_link_libraries(${target} INTERFACE ${name}_bytes)
  else()
    target_link_libraries(${target} PRIVATE ${name}_bytes)
  endif()
endfunction()
