#!/bin/sh
# Unpacks the sources of the tool's libraries into build/libraries, for cross builds of the tool.
# They come from the archive where apt finds their packages; the system's own lists are left alone.
set -eu
cd "$(dirname "$0")/.."

libraries=$PWD/build/libraries
missing=
for name in jansson utf8proc zlib expat; do
    [ -d "$libraries/$name" ] || missing="$missing $name"
done
[ -n "$missing" ] || exit 0

mkdir -p "$libraries"
work=$(mktemp -d "$libraries/download.XXXXXX")
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial"
cd "$work"

# A line is "package | version | URL suite/component architecture Packages".
apt-cache madison libjansson-dev libutf8proc-dev zlib1g-dev libexpat1-dev |
    awk -F '|' '{ split($3, word, " "); sub("/", " ", word[2]); print "deb-src", word[1], word[2] }' |
    sort -u >sources.list
if [ ! -s sources.list ]; then
    echo "apt knows no archive with$missing: run 'apt-get update' first." >&2
    exit 1
fi

apt_here() {
    program=$1
    shift
    "$program" -o Dir::Etc::sourcelist="$work/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"
}
apt_here apt-get -qq update
# A mirror may list an update whose source it does not hold. Then the version before it will do.
unpack_newest() {
    for version in $(apt_here apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -ruV); do
        if apt_here apt-get -qq source --only-source "$1=$version" >/dev/null; then
            echo "Unpacked $1 $version." >&2
            return 0
        fi
    done
    return 1
}

for name in $missing; do
    unpack_newest "$name"
    mv "$name"-*/ "$libraries/$name"
done
