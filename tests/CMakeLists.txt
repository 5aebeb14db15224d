require_package(GTest 1.12)
include(GoogleTest)

get_property(module_graph GLOBAL PROPERTY wildcatter_module_graph)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/modules.txt" CONTENT "${module_graph}")

add_library(test_support STATIC support/files.cpp support/worlds.cpp)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}" PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(test_support PUBLIC WILDCATTER_SOURCE="${PROJECT_SOURCE_DIR}"
                                               WILDCATTER_BUILD="${PROJECT_BINARY_DIR}")
target_link_libraries(test_support PUBLIC wildcatter_career wildcatter_net)

# This only catches a hang. The sanitizers make a test some twelve times slower.
set(test_timeout 900)
if(WILDCATTER_SANITIZE)
  set(test_timeout 2400)
endif()

function(wildcatter_tests name)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${name} ${sources})
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  # Optimising the tests themselves would only lengthen the build.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE test_support GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT ${test_timeout})
endfunction()

# These need no SDL and no OpenGL, and also run under the sanitizers.
set(headless_tests architecture core io rules sim ai game career net)
if(UNIX)
  list(APPEND headless_tests posix)
endif()
wildcatter_tests(simulation_tests ${headless_tests})
if(WIN32)
  # Without inlining, the names of the templates' sections overflow a Windows object file.
  target_compile_options(simulation_tests PRIVATE -O1)
endif()

add_executable(bot_hash EXCLUDE_FROM_ALL determinism/bot_hash.cpp)
target_link_libraries(bot_hash PRIVATE test_support)
# scripts/tournament builds and runs this.
add_executable(tournament EXCLUDE_FROM_ALL tournament/tournament.cpp tournament/rivals.cpp tournament/balance.cpp
                                           tournament/matches.cpp tournament/systems.cpp tournament/soak.cpp
                                           tournament/careers.cpp)
target_link_libraries(tournament PRIVATE test_support Threads::Threads)

# Only Clang can link this; scripts/fuzz builds it.
add_executable(fuzz_files EXCLUDE_FROM_ALL fuzz/fuzz_files.cpp)
target_link_libraries(fuzz_files PRIVATE test_support -fsanitize=fuzzer)

if(WILDCATTER_SANITIZE)
  # scripts/soak builds and runs this.
  add_executable(monkey EXCLUDE_FROM_ALL soak/monkey.cpp)
  target_link_libraries(monkey PRIVATE test_support wildcatter_app GTest::gmock GTest::gtest_main)
elseif(NOT WIN32)
  # These drive the program through a POSIX shell.
  wildcatter_tests(desktop_tests present render ui audio app)
  target_link_libraries(desktop_tests PRIVATE wildcatter_app)
  add_dependencies(desktop_tests wildcatter)

  # scripts/gallery builds and runs this.
  add_executable(gallery EXCLUDE_FROM_ALL gallery/gallery.cpp)
  target_compile_options(gallery PRIVATE -O0)
  target_link_libraries(gallery PRIVATE test_support wildcatter_app GTest::gmock GTest::gtest_main)
  add_dependencies(gallery wildcatter_data)

  require_package(benchmark 1.7)
  add_executable(benchmarks benchmarks/benchmarks.cpp benchmarks/scaling.cpp)
  target_link_libraries(benchmarks PRIVATE test_support wildcatter_present benchmark::benchmark_main)
endif()
