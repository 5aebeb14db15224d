# shellcheck shell=bash
# shellcheck disable=SC2154
# The game's window under Wayland, at two scales. Weston runs on a virtual X screen, since its headless back end has no
# seat, and SDL 2.26 crashes without one.

install_packages weston
build_game
XDG_RUNTIME_DIR="$(mktemp -d)"
export XDG_RUNTIME_DIR
start_screen 2560x1440

has_drawn() {
  (($(grep -c 'wl_surface.*\.attach(wl_buffer' "$1") > 20))
}

for scale in 1 2; do
  export WAYLAND_DISPLAY="scale-$scale"
  weston --backend=x11-backend.so --use-pixman --width=1280 --height=720 --scale="$scale" \
    --socket="$WAYLAND_DISPLAY" --no-config --idle-time=0 >"weston-$scale.log" 2>&1 &
  compositor=$!
  await 20 test -S "$XDG_RUNTIME_DIR/$WAYLAND_DISPLAY"
  DISPLAY='' WAYLAND_DEBUG=client "$root/build/wildcatter" --seed 7 --size 1024x600 --quality low --user-dir user 2>"game-$scale.log" &
  game=$!
  await 120 has_drawn "game-$scale.log"
  import -window root "scale-$scale.png"
  expect_picture "scale-$scale.png"
  grep -q "create_buffer(.*, $((1024 * scale)), $((600 * scale))," "game-$scale.log" ||
    fail "at scale $scale the game does not draw every pixel"
  kill "$game"
  wait "$game"
  kill "$compositor"
  wait "$compositor" || true
done
rm -rf "$XDG_RUNTIME_DIR"
