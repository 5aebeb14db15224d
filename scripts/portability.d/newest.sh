# shellcheck shell=bash
# shellcheck disable=SC2154
# From source against conda-forge's newest ImGui, fmt and SDL2.

command -v micromamba >/dev/null || fail "this part needs micromamba, which Debian does not package"
install_packages "${play_packages[@]}"
newest="$root/build/portability/conda"
[[ -d "$newest" ]] || micromamba create -q -y -p "$newest" --override-channels -c conda-forge imgui fmt sdl2
micromamba list -p "$newest" | grep -E '^ *(imgui|fmt|sdl2) '

configure build/targets/newest -DCMAKE_PREFIX_PATH="$newest" -DWILDCATTER_TESTS=OFF -DWILDCATTER_WERROR=ON \
  -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG= -DCMAKE_EXE_LINKER_FLAGS="-L$newest/lib -Wl,-rpath,$newest/lib"
build build/targets/newest wildcatter
# Its OpenGL dispatcher is told where this system's drivers are.
__EGL_VENDOR_LIBRARY_DIRS=/usr/share/glvnd/egl_vendor.d "$root/build/targets/newest/wildcatter" --seed 7 \
  --company 'Zoë 石油' --quality low --user-dir user --screenshot frame.png
expect_picture frame.png
