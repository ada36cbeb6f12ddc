# x86-64 Linux, with musl linked in, so that the tool needs nothing of the system. On Debian: clang and musl-dev.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER clang)

set(musl x86_64-linux-musl)
set(CMAKE_C_FLAGS_INIT "-nostdlibinc -isystem /usr/include/${musl}")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-Qunused-arguments -B/usr/lib/${musl} -L/usr/lib/${musl}")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static ${CMAKE_SHARED_LINKER_FLAGS_INIT}")
