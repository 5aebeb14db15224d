cmake_minimum_required(VERSION 3.22)
project(SeepBot LANGUAGES CXX)

find_package(Wildcatter 0.1 REQUIRED)
add_executable(seep_bot seep_bot.cpp)
target_link_libraries(seep_bot PRIVATE Wildcatter::headless)
target_compile_definitions(seep_bot PRIVATE ASSETS="${Wildcatter_ASSETS}")
