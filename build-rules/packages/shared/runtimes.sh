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

zig=$(build-rules/packages/shared/zig.sh)
zig=${zig:-zig}
export ZIG_GLOBAL_CACHE_DIR="$PWD/build/packaging/zig-cache" ZIG_LOCAL_CACHE_DIR="$PWD/build/packaging/zig-cache"

# The libraries are kept for as long as their sources, this script and the choice of compiler stay the same.
inputs="$(cat "$joined"/single-file/* build-rules/packages/shared/runtimes.sh | cksum) $(command -v "$zig" || true)"
if [ "$inputs" != "$(cat "$runtimes.inputs" 2>/dev/null)" ]; then
    rm -rf "$runtimes"
    cp -R "$joined/single-file" "$runtimes"
    echo "$inputs" >"$runtimes.inputs"
fi

# compile FILE COMPILER [FLAG...]
compile() {
    file=$1
    shift
    scratch=$joined/${file#"$runtimes"/}
    mkdir -p "${scratch%/*}"
    "$@" -std=c11 -O2 -DNDEBUG -DTHORP_BUILDING_SHARED -shared -fPIC -fvisibility=hidden -s \
        "$runtimes/thorp.c" -o "$scratch"
    mkdir -p "${file%/*}"
    mv "$scratch" "$file"
}

# start PLATFORM/FILE COMPILER [FLAG...]
start() {
    name=$1
    shift
    if ! command -v "$1" >/dev/null; then
        echo "Leaving out $name, which needs $1." >&2
    elif [ ! -f "$runtimes/$name" ]; then
        compile "$runtimes/$name" "$@" &
        jobs="$jobs $!"
    fi
}

jobs=
for processor in x64:x86_64 arm64:aarch64; do
    platform=${processor%:*} target=${processor#*:}
    # The runtime needs nothing of zig's own support library, which is slow to build.
    if command -v "$zig" >/dev/null; then
        start "linux-$platform/libthorp.so" "$zig" cc -target "$target-linux-gnu.2.28" -rtlib=none -Wl,-z,defs
    else
        start "linux-$platform/libthorp.so" "$target-linux-gnu-gcc"
    fi
    # The padding leaves room for a game's own signature.
    start "osx-$platform/libthorp.dylib" "$zig" cc -target "$target-macos.11.0" -rtlib=none -Wl,-headerpad,0x1000 \
        -Wl,-install_name,@rpath/libthorp.dylib
done
start win-x64/thorp.dll x86_64-w64-mingw32-gcc

status=0
for job in $jobs; do
    wait "$job" || status=1
done
exit "$status"
