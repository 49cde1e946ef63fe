# shellcheck shell=bash
# What every suite starts with: it stops at the first failure, works from the top of the tree, and has a folder
# $scratch that goes when it ends.
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source tests/support/setup.sh

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# shellcheck disable=SC2034
basic_tools=(compiler meson ninja pkg-config doctest pcg)

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# Usage: build_variant NAME [NINJA_TARGET...]
# Builds build/NAME. Compiling is most of the time that the suites take, so they share these few folders, and
# only `test` and `sanitizers` build all the unit tests. In `test` and for firmware, whose size and stack are
# measured, the library is compiled file by file, as users get it.
build_variant() {
  local small=(-Dportable_tests=true -Ddefault_library=static) options
  case $1 in
    test) options=(-Dtests=true -Dexamples=true -Djoined=tests --prefix=/opt/kac --libdir=lib) ;;
    sanitizers) options=(-Dtests=true -Dlong_tests=false -Ddefault_library=static -Doptimization=1 "-Djoined=library,tests"
      "-Db_sanitize=address,undefined" -Db_lundef=false "-Dc_args=$sanitizer_flags"
      "-Dcpp_args=$sanitizer_flags $fuzzer_flags") ;;
    races) options=(-Dtests=true -Ddefault_library=static -Doptimization=0 "-Djoined=library,tests"
      -Db_sanitize=thread -Db_lundef=false "-Dcpp_args=-gline-tables-only -DKAC_PLAIN_LOOPS") ;;
    coverage) options=(-Ddefault_library=static -Doptimization=1 -Djoined=library
      "-Dcpp_args=-fprofile-instr-generate -fprofile-update=atomic -fcoverage-mapping -DKAC_PLAIN_LOOPS -U__OPTIMIZE__") ;;
    clang) options=("${small[@]}" -Djoined=library -Dexamples=true) ;;
    tidy) options=(-Dtests=true -Dexamples=true -Dbenchmarks=true -Db_pch=false) ;;
    gcc-O0 | clang-O0) options=("${small[@]}" -Djoined=library -Doptimization=0 -Dbenchmarks=true) ;;
    aarch64) options=("${small[@]}" -Djoined=library --cross-file tests/targets/aarch64.ini) ;;
    cortex-m4f) options=("${small[@]}" -Doptimization=s --cross-file=tests/targets/{"$1",cortex-m}.ini) ;;
    cortex-m3 | cortex-m7) options=("${small[@]}" -Djoined=library -Doptimization=s
      --cross-file=tests/targets/{"$1",cortex-m}.ini) ;;
    *) fail "There is no build named $1" ;;
  esac
  case $1 in
    clang* | coverage | sanitizers | races | tidy) CC=clang CXX=clang++ build "$1" "${options[@]}" -- "${@:2}" ;;
    *) build "$1" "${options[@]}" -- "${@:2}" ;;
  esac
}

# Instrumented loops do not vectorise, so one copy of each will do. The array kernels keep every instruction set.
sanitizer_flags="-fsanitize=float-cast-overflow -fno-sanitize-recover=all -gline-tables-only -DKAC_PLAIN_LOOPS"
# Nor need KAC_INLINE force a copy of each function, and of all its checks, into every caller.
sanitizer_flags+=" -U__OPTIMIZE__"
# The counters that guide libFuzzer.
fuzzer_flags="-fsanitize-coverage=inline-8bit-counters,pc-table"

# Usage: run_unit_tests NAME
run_unit_tests() {
  meson test -C "build/$1" --no-rebuild --num-processes "$jobs" --print-errorlogs --suite unit | grep -v '^\s*$'
}

# Usage: source_files PATTERN...
# Prints the project's files that match a pattern, whether or not they are committed.
source_files() {
  local pattern
  for pattern in "$@"; do
    find . \( -name .git -o -path ./build -o -path ./subprojects \) -prune -o -type f -name "$pattern" -print
  done | cut -c3- | sort
}

# Usage: manual_programs FOLDER PAGE...
# Writes out each C and C++ snippet, which must be a whole program, named after its page and the line where it starts.
manual_programs() {
  awk -v folder="$1" '
    /^```(c|cpp)$/ { page = FILENAME; sub(/.*\//, "", page); file = folder "/" page "-" FNR "." substr($0, 4); text = ""; next }
    /^```/ { if (file != "") printf "%s", text >file; file = ""; next }
    { text = text $0 "\n" }
  ' "${@:2}"
}

# Builds the static and the shared library of build/test, and none of its tests.
build_libraries() {
  build_variant test libkac.a
  locked test quietly meson compile -C build/test kac:shared_library
}
