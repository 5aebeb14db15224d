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
if(MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING
   AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12.1)
  add_link_options(-fuse-ld=mold)
endif()

# scripts/test turns this on. A player's newer compiler may know new warnings, which must not stop the game.
option(WILDCATTER_WERROR "Treat warnings as errors" OFF)

# Designated initialisers leave members at their defaults on purpose.
set(warnings -Wall -Wextra -Wshadow -Wpedantic -Wno-missing-field-initializers $<$<BOOL:${WILDCATTER_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees overlapping copies inside std::string's operator+ that cannot happen (GCC bug 105651).
  list(APPEND warnings -Wno-restrict)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # libstdc++ 12's own stable_sort calls a function that it has deprecated.
  list(APPEND warnings -Wno-deprecated-declarations)
endif()

# A program that uses the installed library gets these too, apart from the warnings.
add_library(wildcatter_options INTERFACE)
target_include_directories(wildcatter_options INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_features(wildcatter_options INTERFACE cxx_std_20)
target_compile_options(
  wildcatter_options
  INTERFACE "$<BUILD_INTERFACE:${warnings}>"
            # A fused multiply-add rounds differently, so hashes would differ between machines.
            -ffp-contract=off
            # Nothing traps, and saying so lets loops that divide be vectorised. It changes no result.
            -fno-trapping-math
            # Nothing reads errno after a square root, which can then be one instruction.
            -fno-math-errno)

if(WIN32)
  target_compile_definitions(wildcatter_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00
                                                          SDL_MAIN_HANDLED)
  # A unit of many files has more sections than an ordinary object file can hold.
  target_compile_options(wildcatter_options INTERFACE -Wa,-mbig-obj)
  # The stack is as deep as on Linux. src/io/platform/windows.cpp gives the reason for the wrapping.
  target_link_options(wildcatter_options INTERFACE LINKER:--stack,8388608 LINKER:--wrap=mbrtowc)
endif()

if(WILDCATTER_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  target_compile_options(wildcatter_options INTERFACE ${sanitizers} $<$<BOOL:${WILDCATTER_FUZZ}>:-fsanitize=fuzzer-no-link>)
  target_link_options(wildcatter_options INTERFACE ${sanitizers})
endif()
