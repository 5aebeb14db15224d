# shellcheck shell=bash
# What playing and testing need, and how it is installed. common.sh reads this.

# A dash means that no package is known there, and a dot that the system has it anyway.
package_names='
Debian               Fedora              Arch               Homebrew
g++                  gcc-c++             gcc                .
cmake                cmake               cmake              cmake
ninja-build          ninja-build         ninja              ninja
pkg-config           pkgconf-pkg-config  pkgconf            pkgconf
libsdl2-dev          SDL2-devel          sdl2-compat        sdl2
python3-glad         glad2               glad               -
libglm-dev           glm-devel           glm                glm
libimgui-dev         -                   -                  -
libstb-dev           stb-devel           stb                -
libtomlplusplus-dev  tomlplusplus-devel  tomlplusplus       tomlplusplus
nlohmann-json3-dev   json-devel          nlohmann-json      nlohmann-json
libzstd-dev          libzstd-devel       zstd               zstd
libcli11-dev         cli11-devel         cli11              cli11
libfmt-dev           fmt-devel           fmt                fmt
libasio-dev          asio-devel          asio               asio
fonts-inter          rsms-inter-fonts    inter-font         font-inter
fonts-fork-awesome   -                   -                  -
fonts-wqy-microhei   wqy-microhei-fonts  wqy-microhei       -
fonts-unifont        unifont-fonts       -                  font-gnu-unifont
fonts-texgyre        texlive-tex-gyre    tex-gyre-fonts     font-tex-gyre-bonum
fonts-paratype       pt-serif-fonts      -                  font-pt-serif
libgl1               mesa-libGL          libglvnd           .
libegl1              mesa-libEGL         libglvnd           .
libgl1-mesa-dri      mesa-dri-drivers    mesa               .
libgtest-dev         gtest-devel         gtest              googletest
libgmock-dev         gmock-devel         gtest              googletest
libbenchmark-dev     google-benchmark-devel  benchmark      google-benchmark
xvfb                 xorg-x11-server-Xvfb  xorg-server-xvfb  .
x11-xkb-utils        setxkbmap           xorg-setxkbmap     .
locales              glibc-locale-source glibc              .
mold                 mold                mold               .
'

play_packages=(
  g++ cmake ninja-build pkg-config libsdl2-dev python3-glad libglm-dev libimgui-dev libstb-dev libtomlplusplus-dev
  nlohmann-json3-dev libzstd-dev libcli11-dev libfmt-dev libasio-dev fonts-inter fonts-fork-awesome
  fonts-wqy-microhei fonts-unifont fonts-texgyre fonts-paratype libgl1 libegl1 libgl1-mesa-dri
)
# shellcheck disable=SC2034
test_packages=("${play_packages[@]}" libgtest-dev libgmock-dev libbenchmark-dev xvfb x11-xkb-utils locales mold)

# name_packages DEBIAN_PACKAGE...: for each other system, its command and what it lacks.
name_packages() {
  echo "There is no apt here, so install what is missing yourself."
  awk -v wanted="$*" '
    NF { for (column = 1; column <= NF; ++column) name[$1, column] = $column }
    END {
      split("|sudo dnf install|sudo pacman -S --needed|brew install", command, "|")
      count = split(wanted, packages, " ")
      for (column = 2; column <= 4; ++column) {
        found = lacking = " "
        for (row = 1; row <= count; ++row) {
          theirs = name[packages[row], column]
          if (theirs == "" || theirs == "-") lacking = lacking packages[row] " "
          else if (theirs != "." && !index(found, " " theirs " ")) found = found theirs " "
        }
        print name["Debian", column] ": " command[column] found
        if (lacking != " ") print "  and from their makers, what Debian calls:" lacking
      }
    }' <<<"$package_names"
  echo "docs/developers/platforms.md says how to tell the build where those are."
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    name_packages "$@" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    [[ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}
