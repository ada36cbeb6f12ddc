# Script: joins the sources under RUNTIME and the header XXHASH into thorp.c, and writes that, thorp.h
# and the third-party notice to the folder OUTPUT.
cmake_minimum_required(VERSION 3.21)

# A file's text, in which each of the runtime's own headers stands where it is first included.
function(expand file result)
  get_property(seen GLOBAL PROPERTY seen)
  if(file IN_LIST seen AND file MATCHES "\\.h$")
    set(${result} "" PARENT_SCOPE)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY seen "${file}")

  file(READ "${file}" rest)
  file(RELATIVE_PATH shown "${RUNTIME}" "${file}")
  cmake_path(GET file PARENT_PATH beside)
  set(text "\n/* ======== ${shown} ======== */\n\n")
  while(rest MATCHES "#include \"([^\"]+)\"[^\n]*\n")
    set(line "${CMAKE_MATCH_0}")
    set(name "${CMAKE_MATCH_1}")
    set(included "")
    if(EXISTS "${beside}/${name}")
      get_filename_component(header "${beside}/${name}" ABSOLUTE)
      expand("${header}" included)
    elseif(NOT name STREQUAL "thorp.h")
      expand("${RUNTIME}/${name}" included)
    endif()
    string(FIND "${rest}" "${line}" start)
    string(LENGTH "${line}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${rest}" 0 ${start} before)
    string(SUBSTRING "${rest}" ${end} -1 rest)
    string(APPEND text "${before}${included}")
  endwhile()
  set(${result} "${text}${rest}" PARENT_SCOPE)
endfunction()

string(REGEX REPLACE "([[*?])" "[\\1]" pattern "${RUNTIME}")
file(GLOB sources "${pattern}/format/*.c" "${pattern}/src/*/*.c")
list(FILTER sources EXCLUDE REGEX "/platform/(posix|win32|wasm)\\.c$")
set(body "")
foreach(source IN LISTS sources)
  expand("${source}" text)
  string(APPEND body "${text}")
endforeach()

file(GLOB sources "${pattern}/link/*.c" "${pattern}/link/*/*.c")
string(APPEND body "\n#ifndef THORP_NO_LINKER\n")
foreach(source IN LISTS sources)
  expand("${source}" text)
  string(APPEND body "${text}")
endforeach()
string(APPEND body "\n#endif /* THORP_NO_LINKER */\n")

# Last, so that the system's macros reach no other code.
expand("${RUNTIME}/src/platform/win32.c" win32)
expand("${RUNTIME}/src/platform/posix.c" posix)
string(APPEND body "${win32}${posix}")

# Feature macros work only ahead of every system header.
set(feature "#define (_[A-Z_]*SOURCE|_FILE_OFFSET_BITS|_CRT_RAND_S)[^\n]*\n")
string(REGEX MATCHALL "${feature}" features "${body}")
string(REGEX REPLACE "${feature}" "" body "${body}")
list(TRANSFORM features REPLACE "(#define ([A-Z_]+)( [0-9A-Z]+)?).*" "#ifndef \\2\n\\1\n#endif\n")
list(JOIN features "" features)

file(READ "${XXHASH}" xxhash)
string(REPLACE "#include <thorp.h>\n" "" body "${body}")
string(REPLACE "#include <xxhash.h>\n" "${xxhash}" body "${body}")

file(WRITE "${OUTPUT}/thorp.c" "/* The runtime of Thorp ${VERSION} in one file, generated from its sources. Compile it as C11.
 * Define THORP_NO_LINKER to leave out the linker of add-ons.
 * It holds xxHash: ship THIRD-PARTY-NOTICES.txt with your game. */
${features}
#ifdef __GNUC__
#pragma GCC diagnostic ignored \"-Wunused-function\" /* the headers' helpers */
#endif

#include \"thorp.h\"
${body}")

file(READ "${RUNTIME}/include/thorp.h" header)
file(WRITE "${OUTPUT}/thorp.h" "${header}")

# xxhash.h opens with its licence.
string(FIND "${xxhash}" "*/" end)
string(SUBSTRING "${xxhash}" 0 ${end} licence)
string(REGEX REPLACE "(^/\\*|\n \\* ?)" "\n" licence "${licence}")
string(STRIP "${licence}" licence)
file(WRITE "${OUTPUT}/THIRD-PARTY-NOTICES.txt"
     "The Thorp runtime contains xxHash, which is distributed under these terms.\n\n${licence}\n")
