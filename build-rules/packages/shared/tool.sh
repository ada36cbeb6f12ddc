#!/bin/sh
# Runs the tool that THORP names, or else builds the release preset's and runs that.
set -eu
root=$(cd "$(dirname "$0")/../../.." && pwd)

if [ -z "${THORP:-}" ]; then
    (cd "$root" && cmake --preset release && cmake --build --preset release --target thorp) >&2
fi
exec "${THORP:-$root/build/release/thorp}" "$@"
