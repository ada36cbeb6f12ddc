#!/bin/sh
# thorp-lua-VERSION.zip: the Lua module with the native libraries, inside a LÖVE game that plays the sample.
set -eu

build-rules/packages/shared/runtimes.sh

name=thorp-lua-$VERSION
game=$WORK/$name
binding=runtime/bindings/lua
mkdir "$game"
cp -R $binding/thorp.lua $binding/thorp $binding/example/* build-rules/packages/lua/README.md "$game"
mkdir "$game/thorp/native"
cp -R build/packaging/runtimes/*-*/ "$game/thorp/native"
cp build/packaging/runtimes/THIRD-PARTY-NOTICES.txt "$game/thorp"
build-rules/packages/shared/tool.sh bake content -o "$game/game.pack" --embed-assets >/dev/null

cd "$WORK"
cmake -E tar cf "$OUT/$name.zip" --format=zip "$name"
