#!/bin/sh
# Installs what is missing, builds, and runs the tests.
#
#     test.sh          the quick ones
#     test.sh --all    also the slow ones, the other platforms, the bindings and the browser
set -eu
cd "$(dirname "$0")/.."
cores=$(getconf _NPROCESSORS_ONLN)

case $* in
"")
    build-rules/install-packages.sh build test
    set -- --label-exclude 'slow|platform|browser|fuzz'
    ;;
--all)
    build-rules/install-packages.sh build test platforms browser sanitize
    set --
    ;;
*)
    echo "usage: build-rules/test.sh [--all]" >&2
    exit 2
    ;;
esac

cmake --preset release -DTHORP_BUILD_TESTS=ON
cmake --build --preset release
ctest --preset release --parallel "$cores" --no-tests=error "$@"
