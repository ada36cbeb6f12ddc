file(GLOB_RECURSE passes CONFIGURE_DEPENDS
     base/*.c platform/*.c diagnostics/*.c source/*.c model/*.c check/*.c emit/*.c driver/*.c)
if(WIN32)
  set(other_platforms posix|node)
elseif(EMSCRIPTEN)
  set(other_platforms posix|win32)
else()
  set(other_platforms win32|node)
endif()
list(FILTER passes EXCLUDE REGEX "/platform/(${other_platforms})[^/]*\\.c$")
add_library(thorp_compiler STATIC ${passes})
target_include_directories(thorp_compiler PUBLIC . ../runtime)
target_link_libraries(thorp_compiler PUBLIC thorp_runtime thorp_xxhash thorp_jansson thorp_utf8proc
                      thorp_minizip thorp_expat)
if(MINGW)
  # MinGW's own printf knows C99's formats, stacks are 8 MiB as on Linux, and no DLL is needed.
  target_compile_definitions(thorp_compiler PUBLIC __USE_MINGW_ANSI_STDIO=1)
  target_link_options(thorp_compiler PUBLIC LINKER:--stack,8388608 -static)
elseif(WIN32)
  target_link_options(thorp_compiler PUBLIC LINKER:/STACK:8388608)
elseif(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(thorp_compiler PUBLIC Threads::Threads m)
endif()

file(GLOB_RECURSE tools CONFIGURE_DEPENDS tools/*.c)
add_library(thorp_tools STATIC ${tools})
target_link_libraries(thorp_tools PUBLIC thorp_compiler)

file(GLOB_RECURSE commands CONFIGURE_DEPENDS cli/*.c)
add_executable(thorp ${commands})
target_link_libraries(thorp PRIVATE thorp_tools)
set_target_properties(thorp PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_executable(Thorp::thorp ALIAS thorp)

# The folder tool/ is the whole program for Node. Our own host stands in for Emscripten's JavaScript, so what is
# undefined here is imported from it. -O1 leaves out Binaryen's slow pass over code that is optimised already.
if(EMSCRIPTEN)
  set_target_properties(thorp PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tool")
  target_link_options(thorp PRIVATE -O1 -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8388608
                      -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 -Wl,--wrap=strerror)
  file(GLOB host CONFIGURE_DEPENDS platform/node/*)
  file(COPY ${host} DESTINATION "${PROJECT_BINARY_DIR}/tool")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${host})
endif()

# In either layer, simulate/embedded/report.css becomes the array embedded_simulate_report_css.
function(_thorp_embed_files target layer)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/${layer}" ${layer}/*)
  list(FILTER files INCLUDE REGEX "/embedded/")
  foreach(file IN LISTS files)
    string(REPLACE "/embedded/" "/" name "${file}")
    string(MAKE_C_IDENTIFIER "embedded_${name}" name)
    thorp_embed(${target} ${name} "${layer}/${file}")
  endforeach()
endfunction()
_thorp_embed_files(thorp_tools tools)
_thorp_embed_files(thorp cli)
