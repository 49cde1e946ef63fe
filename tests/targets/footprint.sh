# shellcheck shell=bash disable=SC2154,SC2034
# Measures the programs of tests/targets/programs on a Cortex-M4F. Source it after machines.sh.

library=${library:-build/cortex-m4f}
programs=tests/targets/programs

# Usage: measure SOURCE [COMPILER_OPTION...]
# Builds a program as users do and runs it, and sets `flash`, `image`, `ram`, `stack` and `instructions`.
measure() {
  local flags standard=c99 counted="lib(kac|gcc|m)[.]a" text data bss
  read -ra flags <<<"$(cortex_m_flags cortex-m4f) -Os -Iinclude -ffunction-sections -fdata-sections $(head -n 4 lib/flags.txt | xargs)"
  # In C++ kac's inline code is mixed with the program's own, so all of that counts.
  [[ $1 == *.c ]] || standard="c++20 -fno-exceptions -fno-rtti -Wno-psabi" counted+="|program[.]o"
  # shellcheck disable=SC2086
  arm-none-eabi-gcc "${flags[@]}" -std=$standard -fcallgraph-info=su -c -o "$scratch/program.o" "$programs/$1" "${@:2}"
  link_for_cortex_m cortex-m4f "${flags[@]}" -Wl,--emit-relocs,-Map="$scratch/map" tests/targets/meter.c "$scratch/program.o" \
    "$library/libkac.a" -lm
  emulate_cortex_m cortex-m4f "$scratch/program" -icount shift=0 >"$scratch/figures" || fail "$1 missed its exact answer"
  read -r stack instructions <"$scratch/figures"
  flash=$(awk -v files="$counted" -f tests/targets/flash.awk "$scratch/map")
  read -r text data bss _ < <(arm-none-eabi-size "$scratch/program" | tail -n 1)
  image=$((text + data))
  ram=$((data + bss + stack))
}

# Prints a bound on the stack of the program that was measured last, and then the frames that add up to it.
bound_stack() {
  {
    arm-none-eabi-nm --just-symbols "$scratch/program" | sed 's/^/linked /'
    arm-none-eabi-readelf -rW "$scratch/program" | awk '$3 == "R_ARM_ABS32" { print "taken", $5 }'
  } >"$scratch/linked"
  awk -v linked="$scratch/linked" -f tests/targets/stack.awk "$scratch/program.ci" "$library"/libkac.a.p/*.ci
}

# Usage: at_most WHAT AMOUNT BUDGET
at_most() {
  echo "$1: $2, of at most $3"
  (($2 > 0 && $2 <= $3)) || fail "That is past its budget"
}

# Of the program that was measured last. Its link has already failed if it has a static constructor.
check_float_only() {
  # The helpers have names of Arm's run-time ABI, such as __aeabi_dmul and __aeabi_f2d, and of GCC's, such as __muldf3.
  if arm-none-eabi-nm --just-symbols "$scratch/program" |
    grep -E '^__aeabi_(c?d|.*2d$)|^__[a-z]*df|alloc(_r)?$|^_?free|sbrk|^_Z[nd][wla]'; then
    fail "A float program must link no double-precision helper and no allocator"
  fi
}

# Usage: check_budgets SOURCE [COMPILER_OPTION...]
check_budgets() {
  measure "$@"
  check_float_only
  at_most "$1, bytes of flash" "$flash" $((12 * 1024))
  at_most "$1, bytes of RAM" "$ram" $((32 * 1024))
  at_most "$1, bytes of stack" "$stack" 1024
  bound_stack >"$scratch/frames" || fail "The stack cannot be bounded"
  local bound
  read -r bound <"$scratch/frames"
  ((bound >= stack)) || fail "The bound of $bound bytes is wrong"
  ((bound <= 1024)) || c++filt <"$scratch/frames"
  at_most "$1, bytes of stack on any path" "$bound" 1024
}
