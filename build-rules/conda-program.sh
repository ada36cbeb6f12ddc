#!/bin/sh
# Prints the folder in which a package of conda-forge is installed, and installs it there the first time.
# Exits with 77 if that needs micromamba, and it is not on the PATH.
#
#     conda-program.sh NAME[=VERSION]
set -eu
cd "$(dirname "$0")/.."

if [ $# -ne 1 ]; then
    echo "usage: build-rules/conda-program.sh NAME[=VERSION]" >&2
    exit 2
fi

prefix=$PWD/build/conda/$(printf %s "$1" | tr -c 'A-Za-z0-9_.-' -)
if [ ! -f "$prefix.done" ]; then
    if ! command -v micromamba >/dev/null; then
        echo "$1 comes from conda-forge through micromamba, which is not on the PATH." >&2
        exit 77
    fi
    echo "Installing $1 from conda-forge" >&2
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$1" >&2
    touch "$prefix.done"
fi
echo "$prefix"
