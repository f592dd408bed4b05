#!/usr/bin/env bash
# Runs scripts/run on pretended systems. Their package tools and CMake only note what is asked.
set -euo pipefail
source_folder=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/bin" "$work/build"
cp -r "$source_folder/scripts" "$work"

pretend() {
  printf '#!/usr/bin/env bash\n%s\n' "$2" >"$work/$1"
  chmod +x "$work/$1"
}
expect() {
  grep -q -- "$1" "$work/said" || { echo "It should say \"$1\":" && cat "$work/said" && exit 1; }
}
expect_not() {
  ! grep -q -- "$1" "$work/said" || { echo "It should not say \"$1\":" && cat "$work/said" && exit 1; }
}
run() {
  PATH=$work/bin:$PATH "$work/scripts/$1" >"$work/said" 2>&1 || echo "exit $?" >>"$work/said"
}

pretend bin/dpkg-query 'exit 1'
pretend bin/sudo 'exec "$@"'
for tool in bin/apt-get bin/cmake bin/ctest build/impulselab; do
  pretend "$tool" "echo \"${tool#*/} \$*\""
done

# A release that has every package.
pretend bin/apt-cache 'echo "  Candidate: 1.0"'
run run
expect "apt-get install.* qt6-wayland"
expect "-DIMPULSE_TESTS=OFF"
expect_not "box2d"
expect_not "exit"

# The tests are then turned on in the same build.
touch "$work/build/build.ninja"
echo "IMPULSE_TESTS:BOOL=OFF" >"$work/build/CMakeCache.txt"
run test
expect "apt-get install.* libbox2d-dev"
expect "-DIMPULSE_TESTS=ON"

# Ubuntu 22.04 does not know the name qt6-charts-dev.
# shellcheck disable=SC2016
pretend bin/apt-cache '[[ $2 == qt6-charts-dev ]] || echo "  Candidate: 1.0"'
run run
expect "does not offer: qt6-charts-dev"
expect "needs Debian 12 or Ubuntu 24.04"
expect "exit 1"
expect_not "apt-get install"
echo "The scripts install what they need, and say what a system lacks."
