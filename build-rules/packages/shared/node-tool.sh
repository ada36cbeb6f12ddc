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

terms=$(emscripten_terms)
printf '%s\n' "$terms" | build-rules/packages/shared/notices.sh build/emscripten Emscripten - \
    musl "$emscripten/system/lib/libc/musl/COPYRIGHT" >"$tool/THIRD-PARTY-NOTICES.txt"
