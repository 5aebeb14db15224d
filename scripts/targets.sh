# shellcheck shell=bash
# shellcheck disable=SC2154
# Builds the game for another system, or for any Linux, with its libraries linked in. It follows common.sh.
# The targets are linux, windows, arm and clang. Each has a folder under build/targets.

sources="$root/build/targets/sources"

# Takes Debian's source packages through a private list, which leaves the system's own alone.
fetch_sources() {
  [[ -f "$sources/fetched" ]] && return
  install_packages dpkg-dev
  rm -rf "$sources"
  mkdir -p "$sources/apt/partial"
  as_root apt-get update -qq
  # shellcheck disable=SC2016
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Created-By: Packages' 'Origin: Debian' |
    sort -u >"$sources/sources.list"
  local package private=(-qq -o Dir::Etc::SourceList="$sources/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o Dir::State::Lists="$sources/apt" -o Dir::Cache="$sources/apt" -o APT::Sandbox::User="$(id -un)")
  apt-get "${private[@]}" update
  for package in libsdl2 imgui fmtlib libzstd; do
    (
      cd "$sources" || exit
      if ! apt-get "${private[@]}" source --download-only "$package"; then
        echo "The mirror lacks the newest $package, so this takes the release's, which may miss a security fix."
        apt-get "${private[@]}" source --download-only "$package/$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)"
      fi
      # apt has checked it against the archive's signature.
      dpkg-source -q --no-check -x "$package"_*.dsc "$package"
    )
  done
  touch "$sources/fetched"
} >&2

# Sets folder, prefix, and the CMake options `toolchain`.
choose_target() {
  folder="build/targets/$1"
  prefix="$root/$folder/prefix"
  toolchain=(-DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH="$prefix")
  local crossing=(-DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}"=ONLY"
    -DPKG_CONFIG_EXECUTABLE="$root/$folder/pkg-config")
  case "$1" in
  linux) toolchain+=(-DCMAKE_EXE_LINKER_FLAGS="-static-libstdc++ -static-libgcc -Wl,-z,relro,-z,now") ;;
  clang)
    # With the standard library of macOS, which sorts and hashes in ways of its own.
    install_packages clang-19 libc++-19-dev libc++abi-19-dev
    toolchain+=(-DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-stdlib=libc++)
    ;;
  windows)
    install_packages g++-mingw-w64-x86-64-posix imagemagick
    toolchain+=("${crossing[@]}" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64
      -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix
      -DCMAKE_RC_COMPILER=x86_64-w64-mingw32-windres -DCMAKE_EXE_LINKER_FLAGS=-static)
    ;;
  arm)
    install_packages g++-aarch64-linux-gnu
    toolchain+=("${crossing[@]}" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
      -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_CXX_FLAGS=-Wno-psabi)
    ;;
  esac
}

# build_library SOURCE [CMAKE OPTION...]
build_library() {
  local work="$folder/libraries/${1%%/*}" source="$sources/$1"
  shift
  [[ -f "$root/$work/installed" ]] && return
  cmake -S "$source" -B "$root/$work" -G Ninja --log-level=ERROR -Wno-dev --no-warn-unused-cli "${toolchain[@]}" \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF "$@"
  build "$work" install
  touch "$root/$work/installed"
} >&2

build_libraries() {
  fetch_sources
  # These are the same for any processor. They are copied since the rest of /usr/include is not.
  mkdir -p "$prefix/include" "$prefix/share/cmake"
  cp -rup /usr/include/{asio,asio.hpp,CLI,glm,nlohmann,stb,toml++} "$prefix/include"
  cp -rup /usr/share/cmake/{CLI11,glm,nlohmann_json} "$prefix/share/cmake"
  printf '#!/bin/sh\nPKG_CONFIG_LIBDIR="%s" exec pkg-config "$@"\n' "$prefix/lib/pkgconfig" >"$root/$folder/pkg-config"
  chmod +x "$root/$folder/pkg-config"

  build_library fmtlib -DFMT_{DOC,TEST}=OFF
  build_library libzstd/build/cmake -DZSTD_{BUILD_PROGRAMS,BUILD_SHARED,LEGACY_SUPPORT,MULTITHREAD_SUPPORT}=OFF
  case "$1" in
  windows)
    build_library libsdl2 -DSDL_{SHARED,TEST,RENDER}=OFF
    install_packages googletest
    ln -sfn /usr/src/googletest "$sources/googletest"
    build_library googletest
    ;;
  # This one only ever runs the simulation.
  arm) build_library libsdl2 -DSDL_{SHARED,TEST,RENDER,X11,WAYLAND,KMSDRM,ALSA,PULSEAUDIO,SNDIO,DBUS,HIDAPI,LIBSAMPLERATE}=OFF ;;
  esac
}

# build_target TARGET [NINJA TARGET...]: by default, the game.
build_target() {
  local target="$1" has_tests=OFF unoptimised=''
  shift
  install_packages "${play_packages[@]}"
  choose_target "$target"
  build_libraries "$target"
  [[ "$target" == windows ]] && has_tests=ON
  [[ "$target" == @(arm|clang) ]] && unoptimised='present;render;ui;audio;app'
  configure "$folder/game" "${toolchain[@]}" -DWILDCATTER_IMGUI_SOURCE="$sources/imgui" -DWILDCATTER_TESTS=$has_tests \
    -DWILDCATTER_UNOPTIMISED="$unoptimised"
  build "$folder/game" "${@:-wildcatter}"
}
