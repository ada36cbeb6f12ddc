# macOS 11 on the processor THORP_MACOS_PROCESSOR, aarch64 or x86_64, from another system. The environment's ZIG names
# the compiler, which is otherwise looked for on the PATH.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR ${THORP_MACOS_PROCESSOR})
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES THORP_MACOS_PROCESSOR THORP_ZIG)

find_program(THORP_ZIG NAMES $ENV{ZIG} zig REQUIRED)
set(CMAKE_C_COMPILER "${THORP_ZIG}" cc -target ${THORP_MACOS_PROCESSOR}-macos.11.0)
set(CMAKE_C_FLAGS_INIT -fno-sanitize=undefined) # which zig turns on in an unoptimised build
set(CMAKE_C_ARCHIVE_CREATE "\"${THORP_ZIG}\" ar qcs <TARGET> <OBJECTS>")
set(CMAKE_C_ARCHIVE_FINISH "")
set(CMAKE_EXE_LINKER_FLAGS_INIT -s) # the linker signs the file, so nothing may strip it later
set(CMAKE_INSTALL_NAME_TOOL false)  # CMake insists on one, though only installing would run it
