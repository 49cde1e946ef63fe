# shellcheck shell=bash disable=SC2154
# Links the unit tests of build/test with another library. Source it after suite.sh.

# Usage: relink FOLDER COMPILER ARGUMENT...
# Leaves the tests of tests/FOLDER in $scratch/program.
relink() {
  local objects
  build_variant test "tests/test_$1"
  mapfile -t objects < <(ninja -C build/test -t query "tests/test_$1" | sed -n 's|^ *\(.*\.o\)$|build/test/\1|p')
  quietly "$2" -pthread -o "$scratch/program" "${objects[@]}" build/test/tests/libtest_main.a "${@:3}"
}
