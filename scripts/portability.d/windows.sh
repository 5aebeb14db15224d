# shellcheck shell=bash
# shellcheck disable=SC2154
# The Windows build under Wine: its installer, its window, and a match against a Linux host.

install_packages wine wine64 unzip jq file
"$root/scripts/package" windows
build_game
linux_game="$root/build/wildcatter"
start_screen 1280x720
wineboot --init 2>wine.log

unzip -q "$root"/build/packages/wildcatter-*-windows.zip -d "Zoë's 石油"
portable="$PWD/Zoë's 石油/Wildcatter"
file "$portable/wildcatter.exe" | grep -q '(GUI)' || fail "the game would open a console"
for program in wildcatter.exe wildcatter.com; do
  wine "$portable/$program" sim --seed 7 --seconds 5 --company 'Нефть 🛢' --save 'Zoë 🛢.wcsave' >report
  "$linux_game" sim --load 'Zoë 🛢.wcsave' --seconds 0 | cmp - report
  grep -q 'Нефть 🛢' report || fail "$program mangles its arguments"
done

profile="$WINEPREFIX/drive_c/users/$(id -un)/AppData"
installed="$profile/Local/Programs/Wildcatter"
shortcut="$profile/Roaming/Microsoft/Windows/Start Menu/Programs/Wildcatter.lnk"
saves="$profile/Roaming/Wildcatter/saves"
rm -rf "$profile/Roaming/Wildcatter"
for _ in first "over the first"; do
  wine "$root"/build/packages/wildcatter-*-setup.exe /S
done
diff -r -x uninstall.exe "$portable" "$installed"
[[ -f "$shortcut" ]] || fail "there is no entry in the Start menu"

click() {
  xdotool mousemove "$1" "$2" sleep 1 mousedown 1 sleep 0.5 mouseup 1 sleep 1
}
shows_game() {
  import -window root window.png && (($(identify -format %k window.png) > 2000))
}
has_quicksave() {
  compgen -G "$saves/*/Quicksave.wcsave" >quicksave
}
# The camera looks straight at a seep. The first click is on Rig, and the second builds one.
seep="$("$linux_game" sim --seed 7 --rules classic --seconds 0 | jq -r '.seeps[0] | "\(.[0]),\(.[-1])"')"
wine "$installed/wildcatter.exe" --seed 7 --rules classic --size 1280x720 --quality low --camera "$seep,400,0,60" &
await 120 shows_game
sleep 3
click 617 675
click 640 360
xdotool key F5
await 30 has_quicksave
shows_game
wine taskkill /im wildcatter.exe >/dev/null
wait $!
[[ "$("$linux_game" sim --load "$(cat quicksave)" --seconds 0 | jq '.wells | length')" == 1 ]] || fail "the click built no rig"

"$linux_game" host --headless --bot expert --bind 127.0.0.1 --port 0 --seed 7 --minutes 15 --user-dir host \
  >host.json 2>host.log &
await 20 grep -q hosting host.log
wine "$installed/wildcatter.com" join "$(grep -o '127.0.0.1:[0-9]*' host.log)" --headless --bot expert >guest.json 2>guest.log
wait $!
cmp host.json guest.json
! grep differed host.log || fail "the two games differed on the way"
jq -e '.outcome != "playing"' guest.json >/dev/null || fail "the match did not end"

wine "$installed/uninstall.exe" /S
await 30 test ! -e "$installed"
await 10 test ! -e "$shortcut"
has_quicksave || fail "uninstalling took the saves"
wineserver --kill || true
