cmake_minimum_required(VERSION 3.22)
project(
  Wildcatter
  VERSION 0.1.0
  DESCRIPTION "An oil-drilling tycoon game"
  LANGUAGES C CXX)

option(WILDCATTER_TESTS "Build the tests and benchmarks" ON)
option(WILDCATTER_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(WILDCATTER_FUZZ "Also record coverage for libFuzzer, which makes everything several times slower" OFF)

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Modules.cmake)
include(cmake/MovedHeaders.cmake)
include(cmake/Data.cmake)

# tests/architecture checks every #include against these lists.
wildcatter_module(core LIBRARIES fmt::fmt)
wildcatter_module(io COLD USES core LIBRARIES nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
                                              PkgConfig::stb PkgConfig::zstd)
wildcatter_module(rules USES core io)
wildcatter_module(sim USES core rules)
wildcatter_module(ai USES core rules)
wildcatter_module(game COLD USES core io rules sim ai)
wildcatter_module(career COLD USES core io rules sim ai game LIBRARIES Threads::Threads)
wildcatter_module(net COLD USES core io rules sim ai game LIBRARIES Threads::Threads)
wildcatter_module(present USES core io rules LIBRARIES glm::glm)
wildcatter_module(render USES core io rules present LIBRARIES glad)
wildcatter_module(ui COLD USES core io rules present LIBRARIES PkgConfig::imgui)
wildcatter_module(audio USES core io rules LIBRARIES SDL2::SDL2)
wildcatter_module(app COLD USES core io rules sim ai game career net present render ui audio
                  LIBRARIES CLI11::CLI11 Threads::Threads)
target_include_directories(wildcatter_net SYSTEM PRIVATE "${ASIO_HEADERS}")
foreach(module net app)
  target_compile_definitions(wildcatter_${module} PRIVATE WILDCATTER_VERSION="${PROJECT_VERSION}")
endforeach()

add_executable(wildcatter src/main.cpp)
target_link_libraries(wildcatter PRIVATE wildcatter_app)
add_dependencies(wildcatter wildcatter_data)

if(WILDCATTER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(cmake/Package.cmake)
