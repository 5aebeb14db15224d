cmake_minimum_required(VERSION 3.22)
project(
  Wildcatter
  VERSION 0.2.0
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
include(cmake/Licences.cmake)

# tests/architecture checks every #include against these lists.
wildcatter_module(core LIBRARIES fmt::fmt)
wildcatter_module(io COLD USES core LIBRARIES nlohmann_json::nlohmann_json stb PkgConfig::zstd)
wildcatter_module(rules USES core io)
wildcatter_module(sim USES core rules)
wildcatter_module(ai USES core rules)
wildcatter_module(game COLD USES core io rules sim ai)
wildcatter_module(career COLD USES core io rules sim ai game LIBRARIES Threads::Threads)
wildcatter_module(net COLD USES core io rules sim ai game LIBRARIES Threads::Threads)
wildcatter_module(present USES core io rules LIBRARIES glm::glm)
wildcatter_module(render USES core io rules present LIBRARIES glad)
wildcatter_module(ui COLD USES core io rules present LIBRARIES imgui)
wildcatter_module(audio USES core io rules LIBRARIES SDL2::SDL2)
wildcatter_module(app COLD USES core io rules sim ai game career net present render ui audio
                  LIBRARIES CLI11::CLI11 Threads::Threads)
if(WIN32)
  target_sources(wildcatter_io PRIVATE src/io/platform/windows.cpp)
  # Its header defines common words as macros.
  set_source_files_properties(src/io/platform/windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_link_libraries(wildcatter_net PUBLIC ws2_32 mswsock)
else()
  target_sources(wildcatter_io PRIVATE src/io/platform/posix.cpp)
endif()
target_include_directories(wildcatter_io SYSTEM PRIVATE "${TOML_HEADERS}")
target_include_directories(wildcatter_net SYSTEM PRIVATE "${ASIO_HEADERS}")
foreach(module net app)
  target_compile_definitions(wildcatter_${module} PRIVATE WILDCATTER_VERSION="${PROJECT_VERSION}")
endforeach()

function(wildcatter_program name)
  add_executable(${name} ${ARGN} src/main.cpp)
  target_include_directories(${name} PRIVATE src)
  target_link_libraries(${name} PRIVATE wildcatter_app)
  add_dependencies(${name} wildcatter_data)
endfunction()
wildcatter_program(wildcatter WIN32)

if(WILDCATTER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(WIN32)
  include(packaging/windows/Package.cmake)
else()
  include(packaging/linux/Package.cmake)
endif()
include(cmake/Library.cmake)
