#!/bin/sh
# Installs the peers, builds, and prints the table of docs/performance.md. Takes bench.py's options.
set -eu
cd "$(dirname "$0")/../.."
build-rules/install-packages.sh build bench
cmake --preset release -DTHORP_BUILD_TESTS=ON >&2
cmake --build --preset release --target thorp timings thorp_single_file >&2
exec python3 -B tests/bench/bench.py "$@"
