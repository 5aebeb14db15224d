# shellcheck shell=bash
# shellcheck disable=SC2154
# The example bot, built outside the checkout against an installed library that has then been moved.

build_game
outside="$(mktemp -d)"
cmake --install "$root/build" --prefix "$outside/first" >/dev/null
mv "$outside/first" "$outside/moved"
cp -r "$root/examples/bot" "$outside"
! grep -r "$root" "$outside/moved/lib/cmake" || fail "the installed library points into the checkout"
cmake -S "$outside/bot" -B "$outside/build" -G Ninja -DCMAKE_PREFIX_PATH="$outside/moved" >cmake.log
cmake --build "$outside/build"
"$outside/build/seep_bot" | tee result
rm -rf "$outside"
grep -Eq '^Sold [1-9][0-9]{2,}' result || fail "the example sold under 100 barrels"
