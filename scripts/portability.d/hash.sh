# shellcheck shell=bash
# shellcheck disable=SC2154
# One game, one replay and one career on four builds, each of which then opens the files of all the others.

install_packages wine wine64 qemu-user jq
targets=(linux clang windows arm)
for target in "${targets[@]}"; do
  build_target "$target"
done

# on TARGET ARGUMENT...
on() {
  local game="$root/build/targets/$1/game/wildcatter"
  case "$1" in
  windows) wine "$game.exe" "${@:2}" ;;
  arm) qemu-aarch64 -L /usr/aarch64-linux-gnu "$game" "${@:2}" ;;
  *) "$game" "${@:2}" ;;
  esac
}

game=(--seed 7 --rivals 3 --minutes 30 --bot expert)
write_files() {
  on "$1" sim "${game[@]}" --seconds 1200 --save "$1.wcsave" --record "$1.wcreplay" >"$1.game.json"
  on "$1" career --seed 7 --bot expert --seasons 1 --save "$1.wccareer" >"$1.career.json"
}
# read_files TARGET WRITER
read_files() {
  on "$1" sim --load "$2.wcsave" --bot expert --seconds 30 >"$1.loaded.json"
  on "$1" replay "$2.wcreplay" >"$1.replayed.json"
  on "$1" career --load "$2.wccareer" --bot expert --seasons 2 >"$1.resumed.json"
}

pids=()
for target in "${targets[@]}"; do
  write_files "$target" &
  pids+=($!)
done
for pid in "${pids[@]}"; do
  wait "$pid"
done
# Each reads what its neighbour wrote, which stands for all since the files are then shown to be the same.
pids=()
for index in "${!targets[@]}"; do
  read_files "${targets[index]}" "${targets[index - 1]}" &
  pids+=($!)
done
for pid in "${pids[@]}"; do
  wait "$pid"
done

jq -e '(.companies | length) == 4 and .seconds == 1200' linux.game.json >/dev/null || fail "that is not the game meant"
for target in "${targets[@]}"; do
  echo "$target: $(jq -r .hash "$target.game.json")"
  for file in {game,career,loaded,replayed,resumed}.json wcsave wcreplay wccareer; do
    cmp "linux.$file" "$target.$file"
  done
done
