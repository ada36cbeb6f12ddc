# The runtime as WebAssembly, the JavaScript module around it, and the page that `thorp web` fills.
# WebAssembly has its own compiler, whichever one builds the tool.

set(clang_names clang)
foreach(version RANGE 25 12 -1)
  list(APPEND clang_names clang-${version})
endforeach()
find_program(THORP_WASM_CLANG NAMES ${clang_names} DOC "A clang that can compile for wasm32")

if(THORP_WASM_CLANG)
  # Debian gives the linker the same suffix as the compiler, and others put the two in one folder.
  string(REGEX MATCH "-[0-9]+$" suffix "${THORP_WASM_CLANG}")
  file(REAL_PATH "${THORP_WASM_CLANG}" clang_path)
  cmake_path(GET clang_path PARENT_PATH clang_folder)
  find_program(THORP_WASM_LD NAMES wasm-ld${suffix} wasm-ld HINTS "${clang_folder}" DOC "lld's wasm-ld")
  execute_process(COMMAND "${THORP_WASM_CLANG}" --print-targets OUTPUT_VARIABLE clang_targets ERROR_QUIET)
endif()

if(NOT THORP_WASM_CLANG)
  set(missing "clang")
elseif(NOT clang_targets MATCHES "wasm32")
  set(missing "a clang that compiles for wasm32")
elseif(NOT THORP_WASM_LD)
  set(missing "wasm-ld")
endif()
if(missing)
  message(STATUS "Building without `thorp web` and the JavaScript module, for lack of ${missing}")
  set_property(SOURCE "${PROJECT_SOURCE_DIR}/compiler/cli/commands/web.c" TARGET_DIRECTORY thorp
               PROPERTY COMPILE_DEFINITIONS "THORP_WEB_LACKS=\"${missing}\"")
  return()
endif()

set(runtime "${PROJECT_SOURCE_DIR}/runtime")
set(package "${PROJECT_BINARY_DIR}/js")
set(wasm "${package}/thorp.wasm")
set(notices "${PROJECT_BINARY_DIR}/single-file/THIRD-PARTY-NOTICES.txt")

file(GLOB headers CONFIGURE_DEPENDS "${runtime}/include/*.h" "${runtime}/src/*/*.h" "${runtime}/format/*.h"
     "${runtime}/link/*.h" "${runtime}/link/*/*.h" libc/*.h)
file(GLOB sources CONFIGURE_DEPENDS "${runtime}/src/*/*.c" "${runtime}/format/*.c"
     "${runtime}/link/*.c" "${runtime}/link/*/*.c" libc/*.c)
list(FILTER sources EXCLUDE REGEX "/platform/(posix|win32)\\.c$")

get_directory_property(warnings COMPILE_OPTIONS)
list(FILTER warnings INCLUDE REGEX "^-W")
if(THORP_WERROR)
  list(APPEND warnings -Werror)
endif()

foreach(source IN LISTS sources)
  file(RELATIVE_PATH name "${runtime}" "${source}")
  string(MAKE_C_IDENTIFIER "${name}" name)
  list(APPEND objects "${name}.o")
  if(NOT name MATCHES "^link_")
    list(APPEND player_objects "${name}.o")
  endif()
  add_custom_command(
    OUTPUT "${name}.o"
    COMMAND "${THORP_WASM_CLANG}" --target=wasm32 -std=c11 -O2 -DNDEBUG -ffreestanding -nostdlibinc -mbulk-memory
            -fvisibility=hidden ${warnings} "-I${runtime}/include" "-I${runtime}" "-I${CMAKE_CURRENT_SOURCE_DIR}/libc"
            -isystem "${PROJECT_BINARY_DIR}/xxhash" -c "${source}" -o "${name}.o"
    DEPENDS "${source}" ${headers}
    COMMENT "Building ${name} as WebAssembly"
    VERBATIM)
endforeach()

# It is the same under every preset, so CI names one build in THORP_WASM_FROM for the others to copy it from.
# The stack comes first, so that overflowing it traps instead of overwriting data.
function(link_wasm output)
  cmake_path(RELATIVE_PATH output BASE_DIRECTORY "${PROJECT_BINARY_DIR}" OUTPUT_VARIABLE name)
  set(built "$ENV{THORP_WASM_FROM}/${name}")
  if(PROJECT_IS_TOP_LEVEL AND DEFINED ENV{THORP_WASM_FROM} AND NOT built STREQUAL output)
    add_custom_command(OUTPUT "${output}" COMMAND "${CMAKE_COMMAND}" -E copy "${built}" "${output}"
                       DEPENDS "${built}" VERBATIM)
    return()
  endif()
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${THORP_WASM_LD}" --no-entry --export-dynamic --strip-all --stack-first -z stack-size=262144
            ${ARGN} -o "${output}"
    DEPENDS ${ARGN}
    COMMENT "Linking ${name}"
    VERBATIM)
endfunction()

file(MAKE_DIRECTORY "${package}")
link_wasm("${wasm}" ${objects})

# A page plays a pack that is linked already, so it does without the linker.
set(player_wasm "${CMAKE_CURRENT_BINARY_DIR}/player.wasm")
link_wasm("${player_wasm}" ${player_objects})

file(GLOB binding CONFIGURE_DEPENDS "${runtime}/bindings/js/*")
add_custom_command(
  OUTPUT "${package}/package.json"
  COMMAND "${CMAKE_COMMAND}" -E copy ${binding} "${notices}" "${package}"
  DEPENDS ${binding} thorp_single_file
  COMMENT "Copying the JavaScript module"
  VERBATIM)

add_custom_command(
  OUTPUT "${package}/wasm-bytes.js"
  COMMAND "${CMAKE_COMMAND}" "-DWASM=${wasm}" "-DOUTPUT=${package}/wasm-bytes.js" -P "${CMAKE_CURRENT_SOURCE_DIR}/WasmBytes.cmake"
  DEPENDS "${wasm}" WasmBytes.cmake
  COMMENT "Writing thorp.wasm as a module"
  VERBATIM)

file(GLOB player CONFIGURE_DEPENDS page.html art.svg player/*.js styles/*.css)
set(page "${CMAKE_CURRENT_BINARY_DIR}/player.html")
add_custom_command(
  OUTPUT "${page}"
  COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${page}" "-DNOTICES=${notices}" -P "${CMAKE_CURRENT_SOURCE_DIR}/JoinPage.cmake"
  DEPENDS ${player} ${binding} JoinPage.cmake thorp_single_file
  COMMENT "Joining the player into one page"
  VERBATIM)

add_custom_target(thorp_web ALL DEPENDS "${wasm}" "${player_wasm}" "${page}" "${package}/package.json"
                  "${package}/wasm-bytes.js")
thorp_embed(thorp thorp_web_wasm "${player_wasm}" thorp_web)
thorp_embed(thorp thorp_web_page "${page}" thorp_web)

if(THORP_INSTALL)
  include(GNUInstallDirs)
  install(DIRECTORY "${package}" DESTINATION "${CMAKE_INSTALL_DATADIR}/thorp")
endif()
