#!/bin/sh
# Writes packages into build/packages, and publishes none. It goes on past a failure, to report them all.
#
#     package.sh [KIND...]    by default, every kind
#
# A kind is one program, packages/KIND.sh or packages/KIND.py. It starts at the top of the checkout, with
#
#     VERSION    the release, such as 1.1.0
#     WORK       an empty folder of its own
#     OUT        another, whose files go to build/packages if it succeeds
#
# What several kinds need is in packages/shared.
set -eu
cd "$(dirname "$0")/.."

kinds=$(for file in build-rules/packages/*.sh build-rules/packages/*.py; do
    [ ! -f "$file" ] || basename "${file%.*}"
done | sort)

# shellcheck disable=SC2086 # a list of words
[ $# -gt 0 ] || set -- $kinds
for kind in "$@"; do
    if ! echo "$kinds" | grep -qxF -e "$kind"; then
        echo "package.sh: there is no kind '$kind'. The kinds are: $(echo "$kinds" | xargs)" >&2
        exit 2
    fi
done

VERSION=$(awk '/^#define THORP_VERSION_/ { printf "%s%s", dot, $3; dot = "." }' runtime/include/thorp.h)
failed=
for kind in "$@"; do
    WORK=$PWD/build/packaging/$kind/work
    OUT=$PWD/build/packaging/$kind/out
    export VERSION WORK OUT
    rm -rf "$WORK" "$OUT"
    mkdir -p "$WORK" "$OUT" build/packages
    program=build-rules/packages/$kind.sh
    [ -f "$program" ] || program=${program%.sh}.py
    if ! "$program"; then
        failed="$failed $kind"
        continue
    fi
    for file in "$OUT"/*; do
        mv -f "$file" build/packages/
        echo "build/packages/${file##*/}"
    done
done
if [ -n "$failed" ]; then
    echo "package.sh: not written:$failed" >&2
    exit 1
fi
