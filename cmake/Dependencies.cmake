# The oldest release of each library that has all that the game calls.
# docs/developers/platforms.md says which have been tried.
function(require_version name found minimum)
  if(found VERSION_LESS minimum)
    message(FATAL_ERROR "${name} ${found} is too old: Wildcatter needs ${name} ${minimum} or later.")
  endif()
endfunction()

macro(require_package name minimum)
  find_package(${name} REQUIRED CONFIG)
  require_version(${name} "${${name}_VERSION}" ${minimum})
endmacro()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  require_version(GCC ${CMAKE_CXX_COMPILER_VERSION} 12)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  require_version(Clang ${CMAKE_CXX_COMPILER_VERSION} 16)
else()
  message(FATAL_ERROR "Wildcatter needs GCC or Clang, for their 128-bit integers. On Windows that means MinGW-w64.")
endif()

require_package(SDL2 2.0.22)
require_package(CLI11 2.1)
require_package(fmt 9.1)
require_package(glm 0.9.9.8)
require_package(nlohmann_json 3.11)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
require_version(zstd ${zstd_VERSION} 1.4)

# Asio is headers only, and has no package file everywhere.
find_path(ASIO_HEADERS asio.hpp REQUIRED)
file(STRINGS "${ASIO_HEADERS}/asio/version.hpp" asio_version REGEX "define ASIO_VERSION ")
string(REGEX REPLACE ".*// *" "" asio_version "${asio_version}")
require_version(Asio ${asio_version} 1.22)

# One file includes toml++, so its headers alone are used, and nothing is linked.
find_path(TOML_HEADERS toml++/toml.h REQUIRED)
file(GLOB toml_version_file "${TOML_HEADERS}/toml++/impl/version.h*")
file(STRINGS "${toml_version_file}" toml_version REGEX "define TOML_LIB_")
string(REGEX MATCHALL "[0-9]+" toml_version "${toml_version}")
list(JOIN toml_version . toml_version)
require_version(toml++ ${toml_version} 3.3)

# Most systems have stb only as headers, which hold its code too.
find_path(STB_HEADERS stb_image.h PATH_SUFFIXES stb REQUIRED)
add_library(stb STATIC "${CMAKE_CURRENT_LIST_DIR}/stb.c")
target_include_directories(stb SYSTEM PUBLIC "$<BUILD_INTERFACE:${STB_HEADERS}>")
target_compile_options(stb PRIVATE -O2)

set(WILDCATTER_IMGUI_SOURCE "" CACHE PATH "Dear ImGui's source, for a system that has no package of it")
if(WILDCATTER_IMGUI_SOURCE)
  set(IMGUI_HEADERS "${WILDCATTER_IMGUI_SOURCE}")
  file(GLOB imgui_sources "${IMGUI_HEADERS}/imgui*.cpp" "${IMGUI_HEADERS}/backends/imgui_impl_sdl.cpp"
       "${IMGUI_HEADERS}/backends/imgui_impl_sdl2.cpp")
  list(FILTER imgui_sources EXCLUDE REGEX "imgui_demo")
  add_library(imgui STATIC ${imgui_sources})
  set_target_properties(imgui PROPERTIES UNITY_BUILD OFF)
  target_include_directories(imgui SYSTEM PRIVATE "${IMGUI_HEADERS}")
  target_compile_options(imgui PRIVATE -w)
  target_link_libraries(imgui PRIVATE stb SDL2::SDL2)
else()
  find_path(IMGUI_HEADERS imgui.h PATH_SUFFIXES imgui)
  find_library(IMGUI_LIBRARY imgui)
  if(NOT IMGUI_HEADERS OR NOT IMGUI_LIBRARY)
    message(FATAL_ERROR "Dear ImGui is missing: install it, or give its source as -DWILDCATTER_IMGUI_SOURCE=FOLDER.")
  endif()
  add_library(imgui UNKNOWN IMPORTED)
  set_target_properties(imgui PROPERTIES IMPORTED_LOCATION "${IMGUI_LIBRARY}")
  target_link_libraries(imgui INTERFACE stb SDL2::SDL2)
endif()
find_path(IMGUI_BACKENDS NAMES imgui_impl_sdl2.h imgui_impl_sdl.h HINTS "${IMGUI_HEADERS}" PATH_SUFFIXES backends
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
target_include_directories(imgui SYSTEM INTERFACE "${IMGUI_HEADERS}" "${IMGUI_BACKENDS}")
file(STRINGS "${IMGUI_HEADERS}/imgui.h" imgui_version REGEX "^#define IMGUI_VERSION ")
string(REGEX MATCH "[0-9][0-9.]*" imgui_version "${imgui_version}")
require_version("Dear ImGui" ${imgui_version} 1.86)

# The OpenGL loader is generated from the specification that glad carries, with no network.
find_program(GLAD glad REQUIRED)
# glad has no flag for its version, but only the second has this one.
execute_process(COMMAND "${GLAD}" --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
if(NOT glad_help MATCHES "--merge")
  require_version(glad 0.1 2.0)
endif()
set(glad_dir "${PROJECT_BINARY_DIR}/glad")
add_custom_command(
  OUTPUT "${glad_dir}/src/gl.c" "${glad_dir}/include/glad/gl.h"
  COMMAND "${GLAD}" --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug --out-path "${glad_dir}" c
  VERBATIM)
add_library(glad STATIC "${glad_dir}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_dir}/include")
