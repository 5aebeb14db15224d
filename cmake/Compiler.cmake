set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# Most of a small file's time goes on its headers. Larger batches would slow the rebuild after one edit.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 20)

find_program(MOLD mold)
if(MOLD AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12.1)
  add_link_options(-fuse-ld=mold)
endif()

# scripts/test turns this on. A player's newer compiler may know new warnings, which must not stop the game.
option(WILDCATTER_WERROR "Treat warnings as errors" OFF)

add_library(wildcatter_options INTERFACE)
target_include_directories(wildcatter_options INTERFACE "${PROJECT_SOURCE_DIR}/include")
target_compile_options(
  wildcatter_options
  INTERFACE -Wall -Wextra -Wshadow -Wpedantic
            # Designated initialisers leave members at their defaults on purpose.
            -Wno-missing-field-initializers
            # A fused multiply-add rounds differently, so hashes would differ between machines.
            -ffp-contract=off
            # Nothing traps, and saying so lets loops that divide be vectorised. It changes no result.
            -fno-trapping-math
            $<$<BOOL:${WILDCATTER_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees overlapping copies inside std::string's operator+ that cannot happen (GCC bug 105651).
  target_compile_options(wildcatter_options INTERFACE -Wno-restrict)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # libstdc++ 12's own stable_sort calls a function that it has deprecated.
  target_compile_options(wildcatter_options INTERFACE -Wno-deprecated-declarations)
endif()

if(WILDCATTER_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  target_compile_options(wildcatter_options INTERFACE ${sanitizers} $<$<BOOL:${WILDCATTER_FUZZ}>:-fsanitize=fuzzer-no-link>)
  target_link_options(wildcatter_options INTERFACE ${sanitizers})
endif()
