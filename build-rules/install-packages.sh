#!/bin/sh
# Installs the missing Debian or Ubuntu packages of each named group; elsewhere, it names them.
#
#     install-packages.sh build|test|platforms|browser|sanitize|lint|bench...
set -eu

# PACKAGE, or PACKAGE:COMMAND where that command will do, wherever it came from.
packages_of() {
    case $1 in
    build) echo gcc libc6-dev cmake:cmake ninja-build:ninja libjansson-dev libxxhash-dev libutf8proc-dev \
        zlib1g-dev libminizip-dev libexpat1-dev clang:clang lld:wasm-ld pkg-config:pkg-config libcmocka-dev python3 ;;
    test) echo python3-jsonschema g++ make:make git:git \
        gettext:msgfmt graphviz:dot nodejs:node jq:jq locales neovim:nvim ;;
    platforms) echo musl-dev luajit:luajit love:love xvfb:xvfb-run xauth:xauth libgl1-mesa-dri \
        dpkg-dev file:file qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-i686-linux-gnu \
        libc6-dev-i386-cross gcc-mingw-w64-x86-64 wine wine64 mono-mcs mono-runtime \
        libmono-system-core4.0-cil emscripten:emcc nodejs:node npm:npm ;;
    browser) echo chromium:chromium firefox-esr:firefox-esr npm:npm ;;
    sanitize) echo libclang-rt-dev llvm:llvm-symbolizer ;;
    lint) echo clang-format:clang-format clang-tidy:clang-tidy flake8:flake8 mypy:mypy shellcheck:shellcheck \
        npm:npm mono-mcs gcc-mingw-w64-x86-64 lua-check:luacheck ;;
    bench) echo flatbuffers-compiler:flatc libflatbuffers-dev valgrind:valgrind g++ ;;
    *)
        echo "install-packages.sh: there is no group '$1'" >&2
        exit 2
        ;;
    esac
}

is_present() {
    case $1 in
    *:*) command -v "${1#*:}" >/dev/null ;;
    *) dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed' ;;
    esac
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    else
        sudo "$@"
    fi
}

missing=
for group in "$@"; do
    entries=$(packages_of "$group")
    for entry in $entries; do
        is_present "$entry" || missing="$missing ${entry%:*}"
    done
done
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "If a step below fails, install your system's form of these Debian packages:$missing" >&2
    exit 0
fi
if [ "$(id -u)" -ne 0 ] && ! command -v sudo >/dev/null; then
    echo "Packages are missing, and there is no sudo. As root, run: apt-get install$missing" >&2
    exit 1
fi

echo "Installing:$missing" >&2
as_root apt-get -qq update || echo "Going on with the package lists that apt has." >&2

# Releases differ in how they split and name a few packages.
known=
for package in $missing; do
    if apt-cache policy "$package" | grep -q '^ *[0-9][^ ]* [0-9]*$'; then
        known="$known $package"
    else
        echo "This release has no package $package; going on without it." >&2
    fi
done
# shellcheck disable=SC2086 # a list of words
as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=300 \
    install --no-install-recommends $known </dev/null >&2
