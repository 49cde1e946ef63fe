# shellcheck shell=bash disable=SC2154
# What the suites `install` and `package` ask of each way to get kac. Source it after suite.sh.

# With these a compiler fuses multiplies and adds unless kac's flags stop it, and the programs would notice.
fusing=(-O2 -march=native)

# Usage: check_bits ROUTE COMMAND...
# The command runs the filter, which must find the likelihood, and print the bits that the first route did.
check_bits() {
  local bits
  bits=$("${@:2}") || fail "$1: the filter failed" "$bits"
  printf '%s  %s\n' "$bits" "$1"
  [[ $bits =~ ^[0-9a-f]{16}$ && $bits == "${first_bits:=$bits}" ]] || fail "$1 gives other bits than $first_bits"
}

# Usage: check_flags ROUTE COMMAND_LINE
check_flags() {
  local flag
  for flag in -ffp-contract=off -fno-math-errno -fno-trapping-math -fopenmp-simd; do
    [[ " $2 " == *" $flag "* ]] || fail "$1 does not pass on $flag:" "$2"
  done
}

# Usage: check_library_command ROUTE COMMAND_LINE
# The command is how the route compiles a file of the library by default.
check_library_command() {
  local flag
  [[ $(grep -oE ' -O\w*' <<<"$2" | tail -n 1) == " -O3" ]] || fail "$1 does not optimise:" "$2"
  while read -r flag; do [[ $2 == *" $flag "* ]] || fail "$1 builds without $flag:" "$2"; done <lib/flags.txt
}

# Usage: check_linkage PROGRAM static|shared
check_linkage() {
  local needed linkage=static
  needed=$(readelf --dynamic "$1")
  [[ $needed != *libkac.so* ]] || linkage=shared
  [[ $linkage == "$2" ]] || fail "$1 has $linkage linkage"
}

# Usage: by_pkg_config ROOT
# kac is installed in ROOT/opt/kac.
by_pkg_config() {
  local -x PKG_CONFIG_LIBDIR=$1/opt/kac/lib/pkgconfig PKG_CONFIG_SYSROOT_DIR=$1 LD_LIBRARY_PATH=$1/opt/kac/lib
  local flags shared static program
  read -ra flags <<<"$(pkg-config --cflags kac)"
  read -ra shared <<<"$(pkg-config --libs kac)"
  read -ra static <<<"-Wl,-Bstatic $(pkg-config --static --libs kac) -Wl,-Bdynamic"
  check_flags pkg-config "${flags[*]}"

  flags+=("${fusing[@]}" -Wall -Wextra -Wpedantic -Werror)
  "${CC:-cc}" -std=gnu99 "${flags[@]}" -c tests/package/filter.c -o "$1/c.o"
  "${CXX:-c++}" -std=gnu++20 "${flags[@]}" -c tests/package/filter.cpp -o "$1/cpp.o"
  "${CC:-cc}" "$1/c.o" "${shared[@]}" -o "$1/c-shared"
  "${CC:-cc}" "$1/c.o" "${static[@]}" -o "$1/c-static"
  "${CXX:-c++}" "$1/cpp.o" "${shared[@]}" -o "$1/cpp-shared"
  "${CXX:-c++}" "$1/cpp.o" "${static[@]}" -o "$1/cpp-static"
  # Linked so, a program flushes subnormals from its start.
  "${CC:-cc}" -Ofast "$1/c.o" "${static[@]}" -o "$1/c-Ofast"
  check_bits "pkg-config, linked with -Ofast" "$1/c-Ofast"
  for program in c-static c-shared cpp-static cpp-shared; do
    check_bits "pkg-config, $program" "$1/$program"
    check_linkage "$1/$program" "${program#*-}"
  done
}

# Usage: check_versions ROOT
# Each place that states a version agrees with the installed header's macros.
check_versions() {
  local lib=$1/opt/kac/lib version abi file
  "${CC:-cc}" -I"$1/opt/kac/include" tests/package/version.c -L"$lib" -lkac -o "$1/version"
  LD_LIBRARY_PATH=$lib "$1/version" >"$1/versions" || fail "The library's versions are not the header's"
  read -r version abi <"$1/versions"
  [[ $abi == "${version%%.*}" ]] || fail "KAC_ABI_VERSION is not the major version"
  [[ $(readelf --dynamic "$lib/libkac.so") == *"soname: [libkac.so.$abi]"* ]] || fail "The soname lacks the ABI version"
  [[ $(PKG_CONFIG_LIBDIR=$lib/pkgconfig pkg-config --modversion kac) == "$version" ]] ||
    fail "meson.build's version is not $version"
  grep -qF "set(PACKAGE_VERSION \"$version\")" "$lib/cmake/kac/kac-config-version.cmake" ||
    fail "The CMake package's version is not $version"
  for file in capi/rust/Cargo.toml capi/julia/Project.toml capi/fortran/fpm.toml; do
    grep -qxF "version = \"$version\"" "$file" || fail "The version in $file is not $version"
  done
  echo "Version $version, soname libkac.so.$abi"
}
