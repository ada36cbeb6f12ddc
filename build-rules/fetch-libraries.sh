#!/bin/sh
# Unpacks the sources of jansson and utf8proc into build/libraries, for cross builds of the tool.
# They come from the archive where apt finds their packages; the system's own lists are left alone.
set -eu
cd "$(dirname "$0")/.."

libraries=$PWD/build/libraries
if [ -d "$libraries/jansson" ] && [ -d "$libraries/utf8proc" ]; then
    exit 0
fi

mkdir -p "$libraries"
work=$(mktemp -d "$libraries/download.XXXXXX")
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial"
cd "$work"

# A line is "package | version | URL suite/component architecture Packages".
apt-cache madison libjansson-dev libutf8proc-dev |
    awk -F '|' '{ split($3, word, " "); sub("/", " ", word[2]); print "deb-src", word[1], word[2] }' |
    sort -u >sources.list
if [ ! -s sources.list ]; then
    echo "apt knows no archive with jansson and utf8proc: run 'apt-get update' first." >&2
    exit 1
fi

apt_here() {
    apt-get -qq -o Dir::Etc::sourcelist="$work/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"
}
apt_here update
apt_here source jansson utf8proc >/dev/null

for name in jansson utf8proc; do
    rm -rf "${libraries:?}/$name"
    mv "$name"-*/ "$libraries/$name"
done
