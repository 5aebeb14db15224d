# shellcheck shell=bash
# Shared by the scripts beside it. Everything here writes to standard error, which leaves the game's output clean.

root="$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)"

cores="$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)"
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

# configure FOLDER [CMAKE OPTION...]: a new folder gets a unity build, which takes less than half as long.
configure() {
  local folder="$root/$1"
  shift
  [[ -f "$folder/build.ninja" ]] || set -- -G Ninja -DCMAKE_UNITY_BUILD=ON "$@"
  cmake -S "$root" -B "$folder" --log-level=WARNING "$@" >&2
}

# build FOLDER [TARGET...]: a compiler can take over a gigabyte, so memory limits the jobs as well as the cores do.
build() {
  local folder="$root/$1" by_memory
  shift
  by_memory=$(($(getconf _PHYS_PAGES) * $(getconf PAGE_SIZE) / 1500000000 + 1))
  ninja -C "$folder" -j "$((cores < by_memory ? cores : by_memory))" "$@" >&2
}

build_game() {
  install_packages "${play_packages[@]}"
  [[ -f "$root/build/build.ninja" ]] || configure build -DWILDCATTER_TESTS=OFF
  build build wildcatter
}

# build_sanitized FOLDER FUZZ TARGET...: Clang, with the address and undefined-behaviour sanitizers.
build_sanitized() {
  local folder="$1" fuzz="$2"
  shift 2
  install_packages "${test_packages[@]}" clang-19 libclang-rt-19-dev
  configure "$folder" -DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=Sanitized \
    -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only" -DWILDCATTER_SANITIZE=ON -DWILDCATTER_FUZZ="$fuzz" -DWILDCATTER_WERROR=ON
  build "$folder" "$@"
}

# Sets clang_flags, with which any one file compiles from the root.
set_clang_flags() {
  local libraries
  [[ -f "$root/build/build.ninja" ]] || configure build
  build build glad
  read -ra libraries <<<"$(pkg-config --cflags sdl2 imgui stb | sed 's/-I/-isystem /g')"
  # The standard library's own stable_sort calls a function that it has deprecated.
  # shellcheck disable=SC2034
  clang_flags=(-std=c++20 -Wall -Wextra -Wno-missing-field-initializers -Wno-deprecated-declarations -Iinclude -Isrc -Itests
    -isystem build/glad/include -isystem /usr/include/imgui/backends "${libraries[@]}" -DWILDCATTER_{VERSION,SOURCE,BUILD}'="lint"')
}
