# Writes OUTPUT: the player's page with its art, styles, scripts and the file NOTICES inside it, ready for a pack.
cmake_minimum_required(VERSION 3.21)

set(relative_import "(import|export) {[^}]*} from \"(\\.[^\"]*)\";\n")

# Adds a module after those that it imports. All share one scope, so their top-level names must differ.
function(add_module path)
  cmake_path(NORMAL_PATH path)
  get_property(seen GLOBAL PROPERTY "seen ${path}" SET)
  if(seen)
    return()
  endif()
  set_property(GLOBAL PROPERTY "seen ${path}" TRUE)

  file(READ "${path}" text)
  string(REPLACE "\r" "" text "${text}")
  cmake_path(GET path PARENT_PATH folder)
  while(text MATCHES "${relative_import}")
    set(imported "${CMAKE_MATCH_2}")
    string(REPLACE "${CMAKE_MATCH_0}" "" text "${text}")
    add_module("${folder}/${imported}")
  endwhile()
  set_property(GLOBAL APPEND_STRING PROPERTY script "${text}\n")
endfunction()

add_module("${CMAKE_CURRENT_LIST_DIR}/player/main.js")
get_property(script GLOBAL PROPERTY script)

foreach(sheet base masthead village scene writer)
  file(READ "${CMAKE_CURRENT_LIST_DIR}/styles/${sheet}.css" text)
  string(APPEND styles "${text}\n")
endforeach()

file(READ "${NOTICES}" notices)
file(READ "${CMAKE_CURRENT_LIST_DIR}/art.svg" art)
file(READ "${CMAKE_CURRENT_LIST_DIR}/page.html" page)
foreach(part art styles script notices)
  string(REPLACE "@${part}@" "${${part}}" page "${page}")
endforeach()
file(WRITE "${OUTPUT}" "${page}")
