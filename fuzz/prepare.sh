# shellcheck shell=bash
# Sets $targets from the first argument, builds the fuzzer, and unpacks each corpus into build/fuzz/TARGET.
mapfile -t targets < <(basename -s .txt fuzz/corpus/*.txt)
if [[ ${1:-all} != all ]]; then
  [[ -f fuzz/corpus/$1.txt ]] || fail "There is no target named '$1'. There are: ${targets[*]}"
  targets=("$1")
fi

# shellcheck disable=SC2154
need "${basic_tools[@]}" clang sanitizers
build_variant sanitizers tests/fuzzer

for target in "${targets[@]}"; do
  mkdir -p "build/fuzz/$target"
  number=0
  while read -r escaped; do
    number=$((number + 1))
    printf %b "$escaped" >"build/fuzz/$target/kept-$number"
  done < <(sed 's/../\\x&/g' "fuzz/corpus/$target.txt")
done

# Usage: fuzzer TARGET ARGUMENT...
# An input that takes over the timeout counts as a call that does not end.
fuzzer() {
  KAC_FUZZ_TARGET=$1 UBSAN_OPTIONS=print_stacktrace=1 build/sanitizers/tests/fuzzer -max_len=256 -len_control=0 -timeout=60 \
    -artifact_prefix="build/fuzz/$1-" -verbosity=0 -print_funcs=0 "${@:2}"
}
