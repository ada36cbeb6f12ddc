#!/bin/sh
# Prints the path of conda-forge's zig, or without micromamba of the one on the PATH, or nothing if there is neither.
set -eu
cd "$(dirname "$0")/../../.."

if command -v micromamba >/dev/null; then
    prefix=$(build-rules/conda-program.sh zig=0.15)
    echo "$prefix/bin/zig"
else
    command -v zig || true
fi
