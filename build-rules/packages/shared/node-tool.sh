#!/bin/sh
# Builds the emscripten preset, and puts the tool for Node in a package, with the notices of all that is linked into it.
#
#     node-tool.sh FOLDER    writes FOLDER/tool
set -eu
tool=$(cd "$1" && pwd)/tool
cd "$(dirname "$0")/../../.."

if ! command -v emcc >/dev/null; then
    echo "The tool for Node needs Emscripten: run build-rules/install-packages.sh build platforms" >&2
    exit 1
fi
build-rules/fetch-libraries.sh
cmake --preset emscripten >&2
cmake --build --preset emscripten >&2
cp -R build/emscripten/tool "$tool"

emscripten=$(em-config EMSCRIPTEN_ROOT)

# Debian moves the licence into a file about the whole of Emscripten's sources.
emscripten_terms() {
    if [ -f "$emscripten/LICENSE" ]; then
        cat "$emscripten/LICENSE"
    else
        awk -v RS= -v ORS='\n\n' '/^Files:\n \*\n/ || /^License: Expat\n/' /usr/share/doc/emscripten/copyright
    fi
}

heading() {
    printf '\n---- The thorp command contains %s, under these terms ----\n\n' "$1"
}

{
    cat build/emscripten/single-file/THIRD-PARTY-NOTICES.txt
    for file in jansson/LICENSE utf8proc/LICENSE.md expat/COPYING zlib/LICENSE; do
        heading "${file%/*}"
        cat "build/libraries/$file"
    done
    heading "parts of Emscripten"
    emscripten_terms
    heading musl
    cat "$emscripten/system/lib/libc/musl/COPYRIGHT"
} >"$tool/THIRD-PARTY-NOTICES.txt"
