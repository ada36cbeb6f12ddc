#!/usr/bin/env bash
# Runs fuzzers under ASan and UBSan, each for SECONDS: run.sh SECONDS [content|script|sheet|lsp|pack|save|link|tools]...
# What they learn stays in build/fuzz/corpus, and an input that fails is left in build/fuzz.
# THORP_FUZZ_SEED fixes the mutations, which are otherwise new each time.
set -euo pipefail
cd "$(dirname "$0")/../.."

seconds=${1:?usage: run.sh SECONDS [content|script|sheet|lsp|pack|save|link|tools]...}
shift
[ $# -gt 0 ] || set -- content script sheet lsp pack save link tools

build=build/fuzz
cmake --preset sanitize -B $build -DTHORP_FUZZ=ON \
  -DCMAKE_C_FLAGS="-O1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all" >/dev/null
cmake --build $build --target make_seeds "${@/#/fuzz_}" | tail -n 20
mkdir -p $build/corpus/{content,script,sheet,lsp,pack,save,link,tools}
$build/tests/fuzz/make_seeds $build/corpus
cp tests/sheets/*.{csv,tsv,xlsx,parts} $build/corpus/sheet
cp content/tests/*.play tests/conformance/{school/wrap,talk-harbour/tour}.play $build/corpus/tools
cp tests/fuzz/lsp_seeds/* $build/corpus/lsp

fuzz() {
  local log=$build/$1.log
  if ! "$build/tests/fuzz/fuzz_$1" -max_total_time="$seconds" -timeout=30 -max_len=65536 -seed="${THORP_FUZZ_SEED:-0}" \
    -artifact_prefix="$build/$1-" "$build/corpus/$1" >"$log" 2>&1; then
    tail -n 60 "$log"
    return 1
  fi
  echo "fuzz $1: $(tail -n 1 "$log")"
}

export -f fuzz
export build seconds
# shellcheck disable=SC2016 # the inner shell expands it
printf '%s\n' "$@" | xargs -P "$(nproc)" -n 1 bash -c 'fuzz "$1"' bash
