# shellcheck shell=bash
# shellcheck disable=SC2154
# The game's window under a Wayland compositor with no screen, at two scales.

install_packages weston
build_game
XDG_RUNTIME_DIR="$(mktemp -d)"
export XDG_RUNTIME_DIR
unset DISPLAY

has_drawn() {
  (($(grep -c 'wl_surface.*\.attach(wl_buffer' "$1") > 20))
}

for scale in 1 2; do
  export WAYLAND_DISPLAY="scale-$scale"
  weston --backend=headless-backend.so --use-pixman --debug --width=1280 --height=720 --scale="$scale" \
    --socket="$WAYLAND_DISPLAY" --no-config --idle-time=0 >"weston-$scale.log" 2>&1 &
  compositor=$!
  await 20 test -S "$XDG_RUNTIME_DIR/$WAYLAND_DISPLAY"
  WAYLAND_DEBUG=client "$root/build/wildcatter" --seed 7 --size 1024x600 --quality low --user-dir user 2>"game-$scale.log" &
  game=$!
  await 120 has_drawn "game-$scale.log"
  weston-screenshooter
  mv wayland-screenshot*.png "scale-$scale.png"
  expect_picture "scale-$scale.png"
  grep -q "create_buffer(.*, $((1024 * scale)), $((600 * scale))," "game-$scale.log" ||
    fail "at scale $scale the game does not draw every pixel"
  kill "$game"
  wait "$game"
  kill "$compositor"
  wait "$compositor" || true
done
rm -rf "$XDG_RUNTIME_DIR"
