#!/bin/sh
# Prints the notices of the libraries that are linked into the tool, from their sources in build/libraries.
#
#     notices.sh BUILD_FOLDER [NAME FILE]...    with those of a platform's own libraries; the FILE - is standard input
set -eu
libraries=$(dirname "$0")/../../../build/libraries
built=$1
shift

section() {
    printf '\n======== %s ========\n\n' "$1"
    cat "$2"
}

# MiniZip's terms are the comment that opens its header.
minizip=$(sed -e '1s|^/\*||' -e '/\*\//{s|\*/.*||;q;}' "$libraries/zlib/contrib/minizip/unzip.h")

echo "The thorp command contains code from these libraries, which is distributed under their terms."
section Jansson "$libraries/jansson/LICENSE"
section utf8proc "$libraries/utf8proc/LICENSE.md"
section Expat "$libraries/expat/COPYING"
section zlib "$libraries/zlib/LICENSE"
printf '%s\n' "$minizip" | section MiniZip -
section xxHash "$built/single-file/THIRD-PARTY-NOTICES.txt"
while [ $# -gt 0 ]; do
    section "$1" "$2"
    shift 2
done
