# shellcheck shell=bash
# Shared by the other scripts: installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# As Debian and Ubuntu name them.
program_packages=(
  g++ cmake ninja-build ccache ca-certificates nodejs npm
  qt6-base-dev qt6-declarative-dev qt6-qpa-plugins qt6-wayland qt6-charts-dev qt6-svg-dev libgl-dev
  nlohmann-json3-dev libyaml-cpp-dev libicu-dev libgif-dev libeigen3-dev libxsimd-dev
  libzip-dev libmd4c-dev libmd4c-html0-dev fonts-dejavu-core fonts-inter
)
# What it takes to build the tests and benchmarks as well.
build_packages=(
  "${program_packages[@]}" libbox2d-dev libbenchmark-dev libchipmunk-dev poppler-utils git locales
)
# Only for scripts/test.
# shellcheck disable=SC2034
test_packages=(chromium python3)

# One clang for the sanitizers, the fuzzers and the linters. From version 22, clang-tidy leaves
# system headers alone, which makes it several times faster.
clang=22

is_installed() {
  # Node.js often comes from somewhere other than the distribution.
  case $1 in
    nodejs) command -v node >/dev/null && return ;;
    npm) command -v npm >/dev/null && return ;;
    # Ubuntu has it by another name.
    chromium) command -v "${CHROMIUM:-chromium}" >/dev/null || command -v chromium-browser >/dev/null && return ;;
  esac
  [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

list_dependencies() {
  cat >&2 <<TEXT
This is not Debian or Ubuntu, so nothing is installed for you. Impulse Lab needs:
  g++ 12 or clang 16, CMake 3.22, Ninja, Node.js with npm (to build only),
  Qt 6.4 or later (Widgets, Charts, Svg, Qml, Test), nlohmann-json, yaml-cpp, ICU, giflib, Eigen,
  libzip, md4c, xsimd, and the Inter and DejaVu fonts. The tests also need Box2D 2.4, pdftotext, git, Chromium and Python 3.9.
TEXT
}

# Fails, and says why, if this release of the system lacks one of the packages.
check_offered() {
  local name lacking=()
  for name in "$@"; do
    [[ $(LC_ALL=C apt-cache policy "$name") =~ Candidate:\ [0-9] ]] || lacking+=("$name")
  done
  ((${#lacking[@]})) || return 0
  cat >&2 <<TEXT
This system does not offer: ${lacking[*]}
Impulse Lab needs Debian 12 or Ubuntu 24.04, or a later release. On Ubuntu the "universe"
component must be on. To build with a Qt from elsewhere, see docs/installing.md.
TEXT
  return 1
}

install_missing() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [[ -x $root/build/impulselab ]] || list_dependencies
    return
  fi
  local name missing=() as_root=()
  for name in "$@"; do is_installed "$name" || missing+=("$name"); done
  ((${#missing[@]})) || return 0

  echo "Installing with apt-get: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. Install those packages as root, then run this again." >&2
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  check_offered "${missing[@]}"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Builds one target. The program alone needs none of the tests' libraries, so the tests are left out
# until something else is asked for. All output goes to standard error, which leaves the program's
# own clean.
build() {
  local tests=ON
  if [[ $1 == impulselab ]] && ! grep -qs '^IMPULSE_TESTS:BOOL=ON' "$root/build/CMakeCache.txt"; then
    tests=OFF
    install_missing "${program_packages[@]}"
  else
    install_missing "${build_packages[@]}"
  fi
  if [[ ! -f $root/build/build.ninja || -n ${CI:-} ]] ||
    ! grep -q "^IMPULSE_TESTS:BOOL=$tests" "$root/build/CMakeCache.txt"; then
    cmake -S "$root" -B "$root/build" -G Ninja -DCMAKE_BUILD_TYPE=Release "-DIMPULSE_TESTS=$tests" \
      ${CI:+-DIMPULSE_WERROR=ON} >&2 </dev/null
  fi
  cmake --build "$root/build" --target "$1" >&2 </dev/null
}

# Sets up build/NAME for clang with the sanitizers. Further arguments go to CMake.
configure_sanitized() {
  install_missing "${build_packages[@]}" "clang-$clang" "libclang-rt-$clang-dev" "llvm-$clang" "lld-$clang"
  cmake -S "$root" -B "$root/build/$1" -G Ninja "-DCMAKE_CXX_COMPILER=clang++-$clang" \
    -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld -DIMPULSE_SANITIZE=ON -DIMPULSE_WERROR=ON "${@:2}" >&2 </dev/null
}

cores=$(getconf _NPROCESSORS_ONLN)

# Runs the tests of a build folder. Further arguments go to ctest.
run_tests() {
  ctest --test-dir "$1" --output-on-failure --no-tests=error --parallel "$cores" "${@:2}"
}
