# shellcheck shell=bash disable=SC2154
# Links and runs the portable programs on each machine. Every link is by a C compiler with no libm, so it also
# shows that neither kac nor a model needs the C++ runtime. Source it after suite.sh.

golden=tests/determinism/golden.txt
hashes=tests/determinism/libhashes.a

# Usage: build_hashes VARIANT
build_hashes() { build_variant "$1" libkac.a "$hashes"; }

# Usage: check_hashes "ISA..." COMMAND...
# The command runs the hash program, which must give the golden hashes, on these instruction sets at least.
check_hashes() {
  local status=0
  echo "$1: ${*:2}"
  "${@:2}" >"$scratch/output" || status=$?
  awk -v isas="$1" -f tests/determinism/compare.awk "$golden" "$scratch/output"
  ((status == 0)) || fail "The hash program ended with status $status"
}

# Usage: link_hosted FOLDER COMPILER...
link_hosted() { "${@:2}" -o "$scratch/program" -x c tests/targets/hosted.c -x none "$1/$hashes" "$1/libkac.a"; }

# Each run_ function takes a build folder, and runs its hash program.

run_natively() { link_hosted "$1" "${CC:-cc}" "${@:2}" && "$scratch/program"; }

# This processor has no AVX, so an instruction that leaked into the base path stops it.
run_on_nehalem() { link_hosted "$1" cc && qemu-x86_64 -cpu Nehalem "$scratch/program"; }

run_on_aarch64() { link_hosted "$1" aarch64-linux-gnu-gcc -static && qemu-aarch64 "$scratch/program"; }

run_on_cortex_m() { link_for_cortex_m "${1##*/}" "$1/$hashes" "$1/libkac.a" && emulate_cortex_m "${1##*/}" "$scratch/program"; }

# Usage: cortex_m_flags VARIANT
cortex_m_flags() { sed -n "/^processor = /{s/.*\[//;s/[]',]//g;p}" "tests/targets/$1.ini"; }

# Usage: link_for_cortex_m VARIANT INPUT...
link_for_cortex_m() {
  local processor
  read -ra processor <<<"$(cortex_m_flags "$1")"
  arm-none-eabi-gcc "${processor[@]}" --specs=nano.specs -nostartfiles -T tests/targets/cortex-m.ld -Wl,--gc-sections \
    -o "$scratch/program" tests/targets/cortex-m.S "${@:2}"
}

# Usage: emulate_cortex_m VARIANT PROGRAM [QEMU_OPTION...]
emulate_cortex_m() {
  local -A boards=([cortex-m3]=mps2-an385 [cortex-m4f]=mps2-an386 [cortex-m7]=mps2-an500)
  timeout 600 qemu-system-arm -M "${boards[$1]}" -display none -chardev stdio,id=console \
    -semihosting-config enable=on,target=native,chardev=console -kernel "${@:2}" </dev/null
}

emulate_cortex_m4f() { emulate_cortex_m cortex-m4f "$1"; }

# QEMU has no AVX-512, so Bochs runs the very objects of a native build on a bare Skylake-X.
run_on_bochs() {
  quietly cc -static -nostdlib -Wl,--build-id=none -T tests/targets/bochs.ld -o "$scratch/program" \
    tests/targets/bochs.S "$1/$hashes" "$1/libkac.a" -lgcc &&
    objcopy -O binary -j .rom "$scratch/program" "$scratch/rom.bin" &&
    objcopy -O binary -j .image --pad-to $((0x100000 + 16 * 16 * 63 * 512)) "$scratch/program" "$scratch/disk.bin" ||
    return
  local settings=$PWD/tests/targets/bochsrc
  printf 'continue\nquit\n' >"$scratch/commands"
  (cd "$scratch" && TERM=vt100 timeout 600 bochs -f "$settings" -rc commands </dev/null >console 2>&1) || true
  grep -aE '^(avx512 |A call)' "$scratch/console" || true
  [[ $(tail -n 1 "$scratch/console") == *" ud2 "* ]] || { tail -n 5 "$scratch/console" >&2 && false; }
}
