#!/usr/bin/env bash
# Checks format, lint and types in every language. It goes on past a failure, to report them all.
#
#     lint.sh [format|tidy|python|shell|csharp|js|lua]...
# shellcheck disable=SC2317 # the lint_ functions are called by name
set -euo pipefail
cd "$(dirname "$0")/.."

# The files that match the first pattern and not the second. What pins a release is never reformatted.
files() {
    git ls-files -z --cached --others --exclude-standard | grep -zE "$1" | { grep -zvE "^tests/frozen/|${2:-^$}" || true; }
}

lint_format() {
    files '\.(c|h|cpp)$' | xargs -0 clang-format --dry-run --Werror
}

# With the analyzer's own limit of 225,000 nodes for a function, this would take half of CI's time.
tidy() {
    xargs -0 -P "$(nproc)" -I {} clang-tidy --quiet --extra-arg=-fno-caret-diagnostics \
        --extra-arg-before={-Xclang,-analyzer-config,-Xclang,max-nodes=20000} {} "$@"
}

# A file that this build does not compile borrows the flags of its neighbours.
lint_tidy() {
    local windows='win32.*\.c$' wasm='(/wasm|^runtime/web/.*)\.c$' example='^build-rules/.*\.c$' node='/node\.c$' status=0
    local flags=(-std=c11 -Icompiler -Iruntime -Iruntime/include)
    cmake --preset release >/dev/null
    cmake --build --preset release --target thorp >/dev/null
    build/release/thorp bake build-rules/example/content -o build/lint.pack --header build/game_ids.h
    flatc --cpp --no-warnings -o build tests/bench/village.fbs

    files '\.c$' "$windows|$wasm|$example|$node" | tidy -p build/release || status=1
    files "$example" | tidy -- "${flags[@]}" -Ibuild || status=1
    files "$node" | tidy -- "${flags[@]}" -Wno-unknown-attributes || status=1
    files "$windows" | tidy -- "${flags[@]}" --target=x86_64-w64-mingw32 || status=1
    files "$wasm" | tidy -- "${flags[@]}" --target=wasm32 -ffreestanding -nostdlibinc -mbulk-memory \
        -Iruntime/web/libc || status=1
    files '\.cpp$' | tidy -- -std=c++17 -isystem build || status=1
    return "$status"
}

lint_python() {
    files '\.py$' | xargs -0 flake8
    { files '\.py$' '^tests/' && files '^tests/bench/bench\.py$'; } | xargs -0 mypy --strict --cache-dir build/mypy
}

lint_shell() {
    files '\.sh$|^\.ci/run$' | xargs -0 shellcheck
}

# Every warning is an error, in the documentation comments too; a member may go without one. What calls Unity is
# compiled by its package's test.
lint_csharp() {
    mkdir -p build
    files '^runtime/.*\.cs$' /unity/ |
        xargs -0 mcs -langversion:7.2 -warn:4 -warnaserror -nowarn:1591 -target:library \
            -out:build/lint.dll -doc:build/lint.xml
    if files '\.cs$' | xargs -0 grep -nP '\t|\s$|^.{121}'; then
        echo "Those lines have a tab, a trailing space or more than 120 characters." >&2
        return 1
    fi
}

lint_js() {
    tests/js/lint.sh
}

# The language server, which checks the binding's types, comes from conda-forge.
lint_lua() {
    local server status=0
    files '\.lua$' | xargs -0 luacheck --quiet --std luajit --globals love --read-globals vim --
    server=$(build-rules/conda-program.sh lua-language-server=3.17) || status=$?
    if [ "$status" -eq 77 ]; then
        echo "Lua's types were not checked." >&2
        return 0
    fi
    "$server/bin/lua-language-server" --check "$PWD/runtime/bindings/lua" --checklevel Warning \
        --logpath "$PWD/build/luals/log" --metapath "$PWD/build/luals/meta"
}

build-rules/install-packages.sh build lint bench
[ $# -gt 0 ] || set -- format tidy python shell csharp js lua
failed=()
for check in "$@"; do
    echo "lint: $check" >&2
    # In a job of its own, since `set -e` does not hold to the left of `||`.
    "lint_$check" &
    wait $! || failed+=("$check")
done
if [ ${#failed[@]} -gt 0 ]; then
    echo "lint failed: ${failed[*]}" >&2
    exit 1
fi
