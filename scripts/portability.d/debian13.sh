# shellcheck shell=bash
# shellcheck disable=SC2154
# The README's command, from source, in a fresh Debian 13.

make_root trixie
as_root mkdir "$system/source"
git -C "$root" ls-files -z --cached --others --exclude-standard | tar -C "$root" --null -T - -c | as_root tar -x -C "$system/source"
# Without optimising, which halves the wait.
# shellcheck disable=SC2016
in_root '
  source /source/scripts/common.sh
  install_packages "${play_packages[@]}"
  configure build -DWILDCATTER_TESTS=OFF -DWILDCATTER_WERROR=ON -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=
  /source/scripts/play --seed 7 --quality low --screenshot /frame.png' >build.log 2>&1 || fail "$(tail -n 30 build.log)"
cp "$system/frame.png" .
expect_picture frame.png
as_root rm -rf --one-file-system "$system"
