# shellcheck shell=bash
# shellcheck disable=SC2154
# The .deb and the .tar.gz, checked and then run in fresh roots.

install_packages lintian appstream binutils
"$root/scripts/package" linux
deb=("$root"/build/packages/wildcatter_*.deb)
tarball=("$root"/build/packages/wildcatter-*-Linux.tar.gz)

lintian --fail-on error "${deb[0]}"
tar -xf "${tarball[0]}" --strip-components=1
appstreamcli validate --no-net share/metainfo/*.xml
! readelf -d lib/wildcatter/wildcatter | grep NEEDED | grep -Ev 'libSDL2-|lib[cm]\.so|ld-linux' ||
  fail "the game needs more than libc and SDL2"

for codename in bookworm trixie; do
  make_root "$codename"
  as_root cp "${deb[0]}" "$system/game.deb"
  as_root cp "${tarball[0]}" "$system/game.tar.gz"
  in_root '
    apt-get install -qq -y --no-install-recommends libsdl2-2.0-0 libgl1 libegl1 libgl1-mesa-dri
    tar -xf /game.tar.gz -C /opt
    /opt/wildcatter-*/bin/wildcatter --seed 7 --quality low --screenshot /tarball.png
    apt-get install -qq -y --no-install-recommends /game.deb
    wildcatter --seed 7 --quality low --screenshot /deb.png' >"$codename.log"
  for kind in tarball deb; do
    cp "$system/$kind.png" "$codename-$kind.png"
    expect_picture "$codename-$kind.png"
  done
  as_root rm -rf --one-file-system "$system"
done
