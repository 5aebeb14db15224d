# shellcheck shell=bash
# shellcheck disable=SC2154
# What the parts of scripts/portability share.

export SDL_AUDIODRIVER=dummy WINEPREFIX="$root/build/portability/wine" WINEDEBUG=-all LC_ALL=C.UTF-8
# Wine would otherwise offer to download these, and add the game to this desktop's menu.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

fail() {
  echo "Failed: $*" >&2
  exit 1
}

# await SECONDS COMMAND...
await() {
  local end=$((SECONDS + $1))
  shift
  until "$@"; do
    ((SECONDS < end)) || fail "waited in vain for: $*"
    sleep 0.5
  done
}

# expect_picture FILE: a drawn frame has thousands of colours, and a failed one a few.
expect_picture() {
  install_packages imagemagick
  (($(identify -format %k "$1") > 2000)) || fail "$1 is not a picture of the game"
}

# start_screen WIDTHxHEIGHT
start_screen() {
  install_packages xvfb xdotool imagemagick
  Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 "$1x24" >display 2>/dev/null &
  await 20 test -s display
  DISPLAY=":$(cat display)"
  export DISPLAY
}

# make_root CODENAME: a Debian of the least that runs apt, made once. Sets `system` to a fresh copy of it.
make_root() {
  local base="$root/build/portability/roots/$1"
  install_packages debootstrap
  if [[ ! -f "$base.done" ]]; then
    as_root rm -rf --one-file-system "$base"
    mkdir -p "$base"
    # What it mounts is then seen by nothing else, and cannot be left behind.
    as_root unshare --mount debootstrap --variant=minbase "$1" "$base" >"debootstrap-$1.log"
    touch "$base.done"
  fi
  system="$base-$(basename "$PWD")"
  as_root rm -rf --one-file-system "$system"
  as_root cp -ax "$base" "$system"
  as_root cp /etc/resolv.conf /etc/hosts "$system/etc"
}

# in_root COMMAND: a shell command inside `system`. Its /proc is mounted for that command alone.
in_root() {
  as_root unshare --mount --pid --fork --mount-proc="$system/proc" \
    chroot "$system" env DEBIAN_FRONTEND=noninteractive SDL_AUDIODRIVER=dummy bash -ec "$1"
}
