# shellcheck shell=bash disable=SC2154
# The routes of the suite `package` that go through Meson and CMake. Each first looks at the commands that a user
# would get with no option set. Then it compiles the library at -O0, which gives the same bits in a fraction of the
# time, and uses it from a pure C project, and then from one with C++ too.

# Usage: command_for FOLDER SOURCE
command_for() { grep "\"command\".* -c [^ ]*$2\"" "$1/compile_commands.json"; }

# Usage: check_defaults ROUTE FOLDER
check_defaults() {
  local extra
  check_library_command "$1" "$(command_for "$2" capi/base.cpp)"
  diff <(sort lib/sources.txt) <(grep -oE '"file": .*/kac-[^/]*/.*\.cpp"' "$2/compile_commands.json" |
    sed -E 's|.*/kac-[^/]*/||; s|"$||' | grep -v '^CMakeFiles/' | sort -u) ||
    fail "$1 compiles other files (>) than lib/sources.txt lists (<)"

  # Meson has options of its own for any program: -O0, -g, -Wall, -Winvalid-pch and colours.
  extra=$(command_for "$2" filter.c | grep -oE ' -(W|f|O|std=)\S*' | cut -c2- |
    grep -vxFf <(head -n 4 lib/flags.txt) | grep -vE '^-(O0|Wall|Winvalid-pch|fdiagnostics-color.*)$' || true)
  [[ -z $extra ]] || fail "$1 imposes on the parent:" "$extra"
}

# Usage: check_program ROUTE FOLDER c|cpp [RUNNER]
check_program() {
  quietly ninja -C "$2" -j "$jobs"
  check_flags "$1" "$(command_for "$2" "filter.$3")"
  check_bits "$1, $3" "${@:4}" "$2/from_$3"
  if [[ $3 == c && $(ninja -C "$2" -t commands from_c | tail -n 1) == *++* ]]; then
    fail "$1 links a C program with the C++ runtime"
  fi
}

# It leaves kac installed in $scratch/root.
by_meson_subproject() {
  local build=$scratch/meson
  mkdir -p tests/package/subprojects/packagecache
  cp "$archive" tests/package/subprojects/packagecache
  cat >tests/package/subprojects/kac.wrap <<END
[wrap-file]
directory = $release
source_url = file://$archive
source_filename = $release.tar.gz
source_hash = $(sha256sum "$archive" | cut -d ' ' -f 1)

[provide]
dependency_names = kac
END
  quietly meson setup "$build" tests/package --force-fallback-for=kac --prefix=/opt/kac --libdir=lib
  check_defaults "The subproject" "$build"
  quietly meson configure "$build" -Dkac:always_optimise=false -Dkac:joined=library -Ddebug=false \
    "-Dfusing=${fusing[0]},${fusing[1]}"
  check_program "Meson subproject" "$build" c
  quietly meson configure "$build" -Dwith_cpp=true
  check_program "Meson subproject" "$build" cpp
  quietly meson install -C "$build" --no-rebuild --destdir "$scratch/root"
}

# Usage: run_cmake FOLDER OPTION...
run_cmake() { cmake -S tests/package -B "$1" -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:2}"; }

by_find_package() {
  local build=$scratch/found wanted major=${version%%.*}
  quietly run_cmake "$build" -DROUTE=find_package -DWANTED="$version;EXACT" -DFUSING="${fusing[0]};${fusing[1]}" \
    -DCMAKE_PREFIX_PATH="$scratch/root/opt/kac"
  check_program find_package "$build" c
  quietly run_cmake "$build" -DWANTED="$major" -DWITH_CPP=ON
  check_program find_package "$build" cpp
  quietly run_cmake "$build" -DWANTED="$major...$version"
  for wanted in "$major.999" "$((major + 1))" "$major...<$version"; do
    [[ $(run_cmake "$build" -DWANTED="$wanted" 2>&1 || true) == *"requested version"* ]] ||
      fail "find_package takes $version for $wanted"
  done
}

by_fetch_content() {
  local build=$scratch/fetched
  quietly run_cmake "$build" -DROUTE=FetchContent -DURL="$url"
  check_defaults FetchContent "$build"
  quietly run_cmake "$build" -DCMAKE_CXX_FLAGS=-O0 -DFUSING="${fusing[0]};${fusing[1]}"
  check_program FetchContent "$build" c
  quietly run_cmake "$build" -DROUTE=add_subdirectory
  rm "$build/from_c"
  check_program add_subdirectory "$build" c
  quietly run_cmake "$build" -DWITH_CPP=ON
  check_program add_subdirectory "$build" cpp
}

by_fetch_content_for_cortex_m() {
  quietly run_cmake "$scratch/firmware" -DROUTE=FetchContent -DURL="$url" -DCMAKE_CXX_FLAGS=-O0 -DFUSING=-O2 \
    -DCMAKE_TOOLCHAIN_FILE="$PWD/tests/targets/cortex-m4f.cmake"
  check_program "FetchContent for a Cortex-M4F" "$scratch/firmware" c emulate_cortex_m4f
}
