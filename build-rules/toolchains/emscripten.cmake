# The tool as WebAssembly for Node. On Debian: emscripten. A game's own build uses emcmake as usual.
#
# emcc takes longer to start than most of our files take to compile, so it only links. Its clang compiles, with the
# flags that emcc would pass.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(EMSCRIPTEN ON)

if(NOT THORP_EMSCRIPTEN_CLANG)
  find_program(THORP_EMCC emcc REQUIRED)
  set(quietly OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  execute_process(COMMAND "${THORP_EMCC}" --cflags OUTPUT_VARIABLE flags ${quietly})
  execute_process(COMMAND em-config LLVM_ROOT OUTPUT_VARIABLE llvm ${quietly})
  execute_process(COMMAND em-config CLANG_ADD_VERSION OUTPUT_VARIABLE suffix ${quietly})
  set(THORP_EMSCRIPTEN_FLAGS "${flags}" CACHE INTERNAL "")
  find_program(THORP_EMSCRIPTEN_CLANG NAMES clang-${suffix} clang PATHS "${llvm}" NO_DEFAULT_PATH REQUIRED)
endif()
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES THORP_EMCC THORP_EMSCRIPTEN_CLANG THORP_EMSCRIPTEN_FLAGS)

set(CMAKE_C_COMPILER "${THORP_EMSCRIPTEN_CLANG}")
set(CMAKE_C_FLAGS_INIT "${THORP_EMSCRIPTEN_FLAGS}")
set(CMAKE_C_LINK_EXECUTABLE "\"${THORP_EMCC}\" <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")

# The libraries' checks do not link, so they would take this system call for present.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(HAVE_SYSCALL_GETRANDOM OFF CACHE INTERNAL "")
set(EXPAT_DEV_URANDOM ON CACHE BOOL "As for any Unix")
