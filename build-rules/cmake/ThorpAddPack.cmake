include_guard(GLOBAL)
cmake_policy(VERSION 3.21...3.25)
include("${CMAKE_CURRENT_LIST_DIR}/ThorpEmbed.cmake")

# thorp_add_pack(<name> CONTENT <folder> [OUTPUT <file>] [HEADER <file>] [CSHARP <file>] [TYPESCRIPT <file>]
#                [BASELINE <pack>] [WERROR] [EMBED_ASSETS] [LINK_AS <array>] [DEPENDS <file>...]
#                [TEST] [PROVE] [PROVE_OPTIONS <option>...] [BASES <target-or-pack>...]
#                [ADD_ONS <pack>...])
# thorp_add_pack(<name> PACKS <target-or-pack>... [OUTPUT <file>] [LINK_AS <array>])
#
# Bakes a content folder whenever it changes. Linking the target <name> orders the bake and adds the
# header's folder. Inputs are named from the current source folder, and outputs from the current
# binary folder. With BASES the content is an add-on, and the second form links a game's pack with
# add-ons. See docs/building.md.
function(thorp_add_pack name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "WERROR;EMBED_ASSETS;TEST;PROVE"
                        "CONTENT;OUTPUT;HEADER;CSHARP;TYPESCRIPT;BASELINE;LINK_AS"
                        "DEPENDS;PROVE_OPTIONS;BASES;PACKS;ADD_ONS")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "thorp_add_pack(${name}): unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(DEFINED arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "thorp_add_pack(${name}): no value for ${arg_KEYWORDS_MISSING_VALUES}")
  elseif(DEFINED arg_PACKS)
    _thorp_link_packs(${ARGV})
    return()
  elseif(NOT DEFINED arg_CONTENT)
    message(FATAL_ERROR "thorp_add_pack(${name}): CONTENT is required")
  endif()
  if(NOT DEFINED arg_OUTPUT)
    set(arg_OUTPUT ${name}.pack)
  endif()

  _thorp_choose_tool(tool)
  _thorp_track_content(${name} arg_CONTENT inputs)
  set(folders "")
  _thorp_place_output(arg_OUTPUT folders)
  set(command "${tool}" bake "${arg_CONTENT}" -o "${arg_OUTPUT}")

  _thorp_find_packs(arg_BASES inputs)
  set(bases "")
  foreach(base IN LISTS arg_BASES)
    list(APPEND bases --base "${base}")
  endforeach()
  list(APPEND command ${bases})

  set(constants "")
  foreach(kind HEADER CSHARP TYPESCRIPT)
    if(DEFINED arg_${kind})
      _thorp_place_output(arg_${kind} folders)
      string(TOLOWER "--${kind}" flag)
      list(APPEND command ${flag} "${arg_${kind}}")
      list(APPEND constants "${arg_${kind}}")
    endif()
  endforeach()
  if(DEFINED arg_BASELINE)
    cmake_path(ABSOLUTE_PATH arg_BASELINE NORMALIZE)
    list(APPEND command --baseline "${arg_BASELINE}")
    list(APPEND inputs "${arg_BASELINE}")
  endif()
  foreach(add_on IN LISTS arg_ADD_ONS)
    cmake_path(ABSOLUTE_PATH add_on NORMALIZE)
    list(APPEND command --add-on "${add_on}")
    list(APPEND inputs "${add_on}")
  endforeach()
  if(arg_WERROR)
    list(APPEND command --werror)
  endif()
  if(arg_EMBED_ASSETS)
    list(APPEND command --embed-assets)
  endif()

  # Make does not notice a changed command, nor does any generator a shorter list of inputs.
  set(recipe "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.recipe")
  string(SHA1 fingerprint "${command};${inputs}")
  file(CONFIGURE OUTPUT "${recipe}" CONTENT "${fingerprint}\n")

  # The constants are byproducts, since a bake leaves them alone unless an ID has changed. Make has
  # no rule for a byproduct, so there one that is missing dates the recipe, which brings on a bake.
  set(byproducts "${constants}")
  if(constants AND CMAKE_GENERATOR MATCHES "Makefiles|WMake")
    set(byproducts "")
    foreach(file IN LISTS constants)
      add_custom_command(OUTPUT "${file}" COMMAND "${CMAKE_COMMAND}" -E touch "${recipe}" COMMENT "" VERBATIM)
    endforeach()
    add_custom_target(${name}_find_constants DEPENDS ${constants})
    list(APPEND inputs ${name}_find_constants)
  endif()

  cmake_path(GET arg_OUTPUT FILENAME shown)
  add_custom_command(
    OUTPUT "${arg_OUTPUT}"
    BYPRODUCTS ${byproducts}
    COMMAND "${CMAKE_COMMAND}" -E make_directory ${folders}
    COMMAND ${command}
    DEPENDS "${tool}" "${recipe}" ${inputs} ${arg_DEPENDS}
    COMMENT "Baking ${shown}"
    VERBATIM)
  _thorp_add_pack_target(${name} "${arg_OUTPUT}" "${recipe}")
  if(DEFINED arg_HEADER)
    cmake_path(GET arg_HEADER PARENT_PATH folder)
    target_include_directories(${name} INTERFACE "${folder}")
  endif()
  if(DEFINED arg_LINK_AS)
    thorp_embed(${name} ${arg_LINK_AS} "${arg_OUTPUT}" ${name}_bake)
  endif()

  # Both read the content and not the pack, so they never pass on a stale bake.
  if(arg_TEST)
    add_test(NAME ${name}_story COMMAND "${tool}" test "${arg_CONTENT}" ${bases})
  endif()
  if(arg_PROVE OR DEFINED arg_PROVE_OPTIONS)
    add_test(NAME ${name}_proof COMMAND "${tool}" prove "${arg_CONTENT}" ${bases} ${arg_PROVE_OPTIONS})
  endif()
endfunction()

function(_thorp_link_packs name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OUTPUT;LINK_AS" "PACKS")
  foreach(word IN LISTS ARGN)
    if(word MATCHES "^(CONTENT|HEADER|CSHARP|TYPESCRIPT|BASELINE|WERROR|EMBED_ASSETS|DEPENDS|TEST|PROVE|PROVE_OPTIONS|BASES|ADD_ONS)$")
      message(FATAL_ERROR "thorp_add_pack(${name}): ${word} does not go with PACKS")
    endif()
  endforeach()
  if(NOT DEFINED arg_OUTPUT)
    set(arg_OUTPUT ${name}.pack)
  endif()

  _thorp_choose_tool(tool)
  set(folders "")
  set(inputs "")
  _thorp_place_output(arg_OUTPUT folders)
  _thorp_find_packs(arg_PACKS inputs)
  set(recipe "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.recipe")
  string(SHA1 fingerprint "${arg_PACKS}")
  file(CONFIGURE OUTPUT "${recipe}" CONTENT "${fingerprint}\n")

  cmake_path(GET arg_OUTPUT FILENAME shown)
  add_custom_command(
    OUTPUT "${arg_OUTPUT}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory ${folders}
    COMMAND "${tool}" link ${arg_PACKS} -o "${arg_OUTPUT}"
    DEPENDS "${tool}" "${recipe}" ${inputs}
    COMMENT "Linking ${shown}"
    VERBATIM)
  _thorp_add_pack_target(${name} "${arg_OUTPUT}" "${recipe}")
  if(DEFINED arg_LINK_AS)
    thorp_embed(${name} ${arg_LINK_AS} "${arg_OUTPUT}" ${name}_bake)
  endif()
endfunction()

function(_thorp_add_pack_target name pack recipe)
  add_custom_target(${name}_bake ALL DEPENDS "${pack}")
  # Having a source makes it a target that can be built by name.
  add_library(${name} INTERFACE "${recipe}")
  add_dependencies(${name} ${name}_bake)
  set_target_properties(${name} PROPERTIES THORP_PACK "${pack}")
endfunction()

# Replaces each entry of a list, a target of thorp_add_pack or a file, with its pack's full path, and
# adds what must come first to another list.
function(_thorp_find_packs pack_list input_list)
  set(paths "")
  set(makers "")
  foreach(entry IN LISTS ${pack_list})
    if(TARGET "${entry}_bake")
      list(APPEND makers ${entry}_bake)
      get_target_property(entry ${entry} THORP_PACK)
    else()
      cmake_path(ABSOLUTE_PATH entry NORMALIZE)
    endif()
    list(APPEND paths "${entry}")
  endforeach()
  set(${pack_list} "${paths}" PARENT_SCOPE)
  set(${input_list} ${${input_list}} ${paths} ${makers} PARENT_SCOPE)
endfunction()

# THORP_EXECUTABLE if it is set, else the package's own tool, else one on the host's PATH.
function(_thorp_choose_tool result)
  if(NOT THORP_EXECUTABLE AND TARGET Thorp::thorp AND NOT CMAKE_CROSSCOMPILING)
    set(${result} Thorp::thorp PARENT_SCOPE)
    return()
  endif()
  find_program(THORP_EXECUTABLE thorp NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH NO_CMAKE_FIND_ROOT_PATH
               DOC "A thorp command that runs on this machine")
  if(NOT EXISTS "${THORP_EXECUTABLE}")
    message(FATAL_ERROR "Baking needs a thorp command that runs on this machine. "
                        "Put one on PATH, or set THORP_EXECUTABLE to its full path.")
  endif()
  set(${result} "${THORP_EXECUTABLE}" PARENT_SCOPE)
endfunction()

# Makes the path in a variable absolute, and adds its folder to a list. A folder whose name holds a
# generator expression can only be made by the build.
function(_thorp_place_output variable folder_list)
  cmake_path(ABSOLUTE_PATH ${variable} BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE OUTPUT_VARIABLE path)
  cmake_path(GET path PARENT_PATH folder)
  if(NOT folder MATCHES "\\$<")
    file(MAKE_DIRECTORY "${folder}")
  endif()
  set(${variable} "${path}" PARENT_SCOPE)
  set(${folder_list} ${${folder_list}} "${folder}" PARENT_SCOPE)
endfunction()

# Makes the content folder's path in a variable absolute, and lists what a bake of it depends on.
function(_thorp_track_content name variable result)
  get_filename_component(content "${${variable}}" ABSOLUTE)
  if(NOT IS_DIRECTORY "${content}")
    message(FATAL_ERROR "thorp_add_pack(${name}): there is no content folder ${content}")
  endif()
  cmake_path(IS_PREFIX content "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE holds_build)
  if(holds_build)
    message(FATAL_ERROR "thorp_add_pack(${name}): the build folder must not be inside ${content}")
  endif()

  _thorp_walk("${content}" files folders awkward)
  # A folder's time shows what a file's cannot, such as two files swapping names.
  if(CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    list(APPEND files ${folders})
  endif()
  if(awkward)
    message(STATUS "${name} is baked at every build, since build tools cannot track a name with "
                   "one of ; [ ] : | \\ in ${awkward}")
    set(never_made "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.always")
    add_custom_command(OUTPUT "${never_made}" COMMAND "${CMAKE_COMMAND}" -E true COMMENT "")
    set_source_files_properties("${never_made}" PROPERTIES SYMBOLIC ON)
    list(APPEND files "${never_made}")
  endif()
  set(${variable} "${content}" PARENT_SCOPE)
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

# Walks a folder as the tool does: past names that start with a dot, and through links, each folder
# once. Globs serve in place of a depfile, in which CMake mangles names such as "Bob's farm.json".
function(_thorp_walk root files_result folders_result awkward_result)
  set(files "")
  set(folders "")
  set(awkward "")
  set(waiting "${root}")
  while(NOT waiting STREQUAL "")
    list(POP_FRONT waiting folder)
    file(REAL_PATH "${folder}" real)
    if(real IN_LIST folders)
      continue()
    endif()
    list(APPEND folders "${real}")

    string(REGEX REPLACE "([[*?])" "[\\1]" pattern "${folder}")
    file(GLOB names CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE "${folder}" "${pattern}/[!.]*")
    # A pair of brackets is harmless; a lone one would join the list's entries.
    string(REGEX REPLACE "\\[([^][;]*)\\]" "/(\\1/)" names "${names}")
    string(REGEX REPLACE "[][:|\\\\]" "|" names "${names}")
    string(REPLACE "/(" "[" names "${names}")
    string(REPLACE "/)" "]" names "${names}")
    foreach(entry IN LISTS names)
      if(IS_DIRECTORY "${folder}/${entry}")
        list(APPEND waiting "${folder}/${entry}")
      elseif(EXISTS "${folder}/${entry}" AND NOT entry MATCHES "[|]")
        list(APPEND files "${folder}/${entry}")
      else()
        set(awkward "${folder}")
      endif()
    endforeach()
  endwhile()
  set(${files_result} "${files}" PARENT_SCOPE)
  set(${folders_result} "${folders}" PARENT_SCOPE)
  set(${awkward_result} "${awkward}" PARENT_SCOPE)
endfunction()
