#!/bin/sh
# thorp-VERSION.tgz: the JavaScript module, and the tool as WebAssembly. Making it needs no registry.
set -eu

build-rules/packages/shared/node-tool.sh "$WORK"
cp build/emscripten/js/* build-rules/packages/npm/README.md "$WORK"

cd "$WORK"
npm pkg set version="$VERSION" bin.thorp=tool/thorp.js \
    description="A content compiler and runtime for games of village life"
npm pack --silent --pack-destination "$OUT" >/dev/null
