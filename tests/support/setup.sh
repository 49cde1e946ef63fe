# shellcheck shell=bash
# Set-up for tests/run, tests/bench/run, fuzz/run and examples/run. Source it with the top of the tree as the
# current folder. Its functions `need` and `build` write only to standard error.

jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

# Usage: locked NAME COMMAND...
# Runs the command once no other holds the lock NAME. Suites run side by side, and share packages and builds.
locked() {
  mkdir -p build
  { if has_program flock; then flock 9; fi && "${@:2}" 9>&-; } 9>"build/$1.lock"
}

# Prints the Debian packages that provide NAME, if NAME is lacking. NAME is a program or one of the names below.
packages_lacking() {
  case $1 in
    compiler) { has_program "${CXX:-c++}" && has_program "${CC:-cc}"; } || echo g++ ;;
    doctest) has_header doctest/doctest.h || echo doctest-dev ;;
    pcg) has_header pcg_random.hpp || echo libpcg-cpp-dev ;;
    ninja) has_program ninja || echo ninja-build ;;
    pycparser) /usr/bin/python3 -c 'import pycparser' 2>/dev/null || echo python3-pycparser ;;
    clang++) has_program clang++ || echo clang ;;
    aarch64-linux-gnu-g++) has_program "$1" || echo g++-aarch64-linux-gnu ;;
    arm-none-eabi-g++)
      CXX=$1 has_header array && CXX=$1 has_header newlib.h ||
        echo gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-dev
      ;;
    bochs) has_program bochs && has_package bochs-term || echo bochs bochs-term bochsbios vgabios ;;
    sanitizers) compgen -G "$(clang -print-runtime-dir 2>&1)/libclang_rt.asan*" >/dev/null || echo libclang-rt-dev ;;
    mpi) has_program mpiexec && pkg-config --exists ompi-c 2>/dev/null || echo openmpi-bin libopenmpi-dev ;;
    libomp) CXX=clang++ has_header omp.h || echo libomp-dev ;;
    gnuplot) has_program gnuplot || echo gnuplot-nox ;;
    abidiff) has_program abidiff || echo abigail-tools ;;
    llvm-cov) has_program llvm-cov || echo llvm ;;
    nm | readelf) has_program "$1" || echo binutils ;;
    qemu-aarch64 | qemu-x86_64) has_program "$1" || echo qemu-user ;;
    *) has_program "$1" || echo "$1" ;;
  esac
}

has_program() { command -v "${1%% *}" >/dev/null; }

# Only Debian and Ubuntu split a program in this way.
has_package() { [[ ! -f /etc/debian_version || $(dpkg-query -Wf '${Status}' "$1" 2>&1) == *" installed" ]]; }

has_header() { echo "#if !__has_include(<$1>)"$'\n#error\n#endif' | ${CXX:-c++} -E -x c++ - &>/dev/null; }

# Usage: need NAME...
# On Debian and Ubuntu it installs what is lacking. Elsewhere it names what is lacking and fails, but for doctest
# and PCG, which Meson then downloads.
need() { locked packages install_lacking "$@"; }

install_lacking() {
  local name lacking names=() packages=() as_root=()
  for name in "$@"; do
    [[ ! -f /etc/debian_version && ($name == doctest || $name == pcg) ]] && continue
    read -ra lacking <<<"$(packages_lacking "$name")"
    ((${#lacking[@]})) || continue
    names+=("$name")
    packages+=("${lacking[@]}")
  done
  ((${#names[@]})) || return 0

  if [[ ! -f /etc/debian_version ]]; then
    echo "Please install: ${names[*]} (Debian's packages are ${packages[*]})" >&2
    return 1
  fi
  echo "Installing with apt-get: ${packages[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  # One dead source fails the update, yet the others may well hold the packages.
  quietly "${as_root[@]}" apt-get update || true
  quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${packages[@]}" || return
  for name in "${names[@]}"; do
    [[ -z $(packages_lacking "$name") ]] || { echo "Still lacking: $name" >&2 && return 1; }
  done
}

# Usage: need_from_conda PROGRAM [VERSION]
# For a program that Debian lacks. Unless it is on the PATH, micromamba installs conda-forge's under build/.
need_from_conda() {
  has_program "$1" && return
  locked "$1" install_from_conda "$1${2:+=$2}" "$PWD/build/$1" && PATH=$PATH:$PWD/build/$1/bin
}

install_from_conda() {
  [[ ! -f $2/installed ]] || return 0
  has_program micromamba || { echo "Please install: $1, or else micromamba" >&2 && return 1; }
  echo "Installing with micromamba: $1" >&2
  rm -rf "$2"
  quietly micromamba create --yes --prefix "$2" --override-channels --channel conda-forge "$1" && touch "$2/installed"
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) && return
  printf '%s\nFailed: %s\n' "$output" "$*" >&2
  return 1
}

# Usage: configure NAME [MESON_OPTION...]
# Configures build/NAME, afresh if the options have changed. Warnings are errors when CI=true.
configure() {
  local folder=build/$1 options=("${@:2}")
  [[ ${CI:-} != true ]] || options+=(-Dwerror=true)
  local settings="${CC:-} ${CXX:-} ${options[*]:-}"
  [[ -f $folder/settings && $(<"$folder/settings") == "$settings" ]] && return
  echo "Setting up $folder" >&2
  rm -rf "$folder"
  quietly meson setup "$folder" ${options[@]+"${options[@]}"} && echo "$settings" >"$folder/settings"
}

# Usage: build NAME [MESON_OPTION...] [-- NINJA_TARGET...]
# Configures and builds build/NAME. JOBS limits the number of compilers at work.
build() { locked "$1" configure_and_compile "$@"; }

configure_and_compile() {
  local name=$1 options=()
  shift
  while (($#)) && [[ $1 != -- ]]; do
    options+=("$1")
    shift
  done
  configure "$name" ${options[@]+"${options[@]}"} &&
    quietly ninja -C "build/$name" -j "$jobs" "${@:2}"
}

# Usage: build_examples NINJA_TARGET...
build_examples() { need compiler meson ninja && build examples -Dexamples=true -Ddefault_library=static -- "$@"; }
