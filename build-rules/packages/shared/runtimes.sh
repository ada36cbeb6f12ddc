#!/bin/sh
# Fills build/packaging/runtimes with the one-file runtime, its notice, and a shared library for each platform that
# a compiler here can reach, in a folder named as .NET names the platform. It says which it leaves out.
#
# zig, from conda-forge or the PATH, links for macOS, and for an older glibc than the system's compilers can.
set -eu
cd "$(dirname "$0")/../../.."
runtimes=build/packaging/runtimes
joined=build/packaging/single-file

cmake -S . -B "$joined" -G Ninja -DTHORP_BUILD_TOOL=OFF -DTHORP_BUILD_EXAMPLES=OFF -DTHORP_INSTALL=OFF >/dev/null
cmake --build "$joined" --target thorp_single_file >/dev/null

zig=zig
if command -v micromamba >/dev/null; then
    zig=$(build-rules/conda-program.sh zig=0.15)/bin/zig
fi
export ZIG_GLOBAL_CACHE_DIR="$PWD/build/packaging/zig-cache" ZIG_LOCAL_CACHE_DIR="$PWD/build/packaging/zig-cache"

# The libraries are kept for as long as their sources, this script and the choice of compiler stay the same.
inputs="$(cat "$joined"/single-file/* build-rules/packages/shared/runtimes.sh | cksum) $(command -v "$zig" || true)"
if [ "$inputs" != "$(cat "$runtimes.inputs" 2>/dev/null)" ]; then
    rm -rf "$runtimes"
    cp -R "$joined/single-file" "$runtimes"
    echo "$inputs" >"$runtimes.inputs"
fi

# library PLATFORM/FILE COMPILER [FLAG...]
library() {
    file=$runtimes/$1
    shift
    if [ -f "$file" ]; then
        return
    elif ! command -v "$1" >/dev/null; then
        echo "Leaving out ${file#"$runtimes"/}, which needs $1." >&2
        return
    fi
    scratch=$joined/${file##*/}
    "$@" -std=c11 -O2 -DNDEBUG -DTHORP_BUILDING_SHARED -shared -fPIC -fvisibility=hidden -s \
        "$runtimes/thorp.c" -o "$scratch"
    mkdir -p "${file%/*}"
    mv "$scratch" "$file"
}

if command -v "$zig" >/dev/null; then
    library linux-x64/libthorp.so "$zig" cc -target x86_64-linux-gnu.2.28
    library linux-arm64/libthorp.so "$zig" cc -target aarch64-linux-gnu.2.28
else
    library linux-x64/libthorp.so x86_64-linux-gnu-gcc
    library linux-arm64/libthorp.so aarch64-linux-gnu-gcc
fi
library osx-x64/libthorp.dylib "$zig" cc -target x86_64-macos.11.0 -Wl,-headerpad,0x1000 \
    -Wl,-install_name,@rpath/libthorp.dylib
library osx-arm64/libthorp.dylib "$zig" cc -target aarch64-macos.11.0 -Wl,-install_name,@rpath/libthorp.dylib
library win-x64/thorp.dll x86_64-w64-mingw32-gcc
