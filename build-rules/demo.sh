#!/bin/sh
# Installs what is missing, builds the tool, bakes the sample game and shows seven days of play.
set -eu
cd "$(dirname "$0")/.."

build-rules/install-packages.sh build
cmake --preset release --log-level=WARNING >/dev/null
cmake --build --preset release --target thorp

thorp=build/release/thorp
pack=build/release/sample.pack
"$thorp" bake content -o "$pack"
"$thorp" play "$pack" --seed demo --script build-rules/demo.play

echo
echo "Play it yourself:  $thorp play $pack"
echo "Or in a browser:   $thorp web $pack -o build/release/sample.html"
