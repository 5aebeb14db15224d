# shellcheck shell=bash
# Shared by the scripts beside it. Everything here writes to standard error, which leaves the game's output clean.

root="$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)"

play_packages=(
  g++ cmake ninja-build pkg-config libsdl2-dev python3-glad libglm-dev libimgui-dev libstb-dev libtomlplusplus-dev
  nlohmann-json3-dev libzstd-dev libcli11-dev libfmt-dev libasio-dev fonts-inter fonts-fork-awesome
  fonts-wqy-microhei fonts-unifont fonts-texgyre libgl1 libegl1 libgl1-mesa-dri
)
# shellcheck disable=SC2034
test_packages=("${play_packages[@]}" libgtest-dev libgmock-dev libbenchmark-dev xvfb x11-xkb-utils locales mold)

install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. Wildcatter needs your system's equivalents of these Debian packages: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [CMAKE OPTION...]: a new folder gets a unity build, which takes less than half as long.
configure() {
  local folder="$root/$1"
  shift
  [[ -f "$folder/build.ninja" ]] || set -- -G Ninja -DCMAKE_UNITY_BUILD=ON "$@"
  cmake -S "$root" -B "$folder" --log-level=WARNING "$@" >&2
}

# build FOLDER [TARGET...]: a compiler can take over a gigabyte, so memory limits the jobs as well as the cores do.
build() {
  local folder="$root/$1" cores by_memory
  shift
  cores="$(nproc)"
  by_memory="$(awk '/MemTotal/ { print int($2 / 1500000) + 1 }' /proc/meminfo)"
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
  read -ra libraries <<<"$(pkg-config --cflags sdl2 imgui stb tomlplusplus | sed 's/-I/-isystem /g')"
  # The standard library's own stable_sort calls a function that it has deprecated.
  # shellcheck disable=SC2034
  clang_flags=(-std=c++20 -Wall -Wextra -Wno-missing-field-initializers -Wno-deprecated-declarations -Iinclude -Isrc -Itests
    -isystem build/glad/include "${libraries[@]}" -DWILDCATTER_{VERSION,SOURCE,BUILD}'="lint"')
}
