# A released header keeps its path. Each line of moved_headers.txt, "old new", becomes a header that forwards.
set(moved_headers "${CMAKE_CURRENT_LIST_DIR}/moved_headers.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${moved_headers}")
file(STRINGS "${moved_headers}" moves)
foreach(move IN LISTS moves)
  string(REPLACE " " ";" paths "${move}")
  list(POP_FRONT paths old new)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/forwarders/wildcatter/${old}"
       CONTENT "#pragma once\n#include \"wildcatter/${new}\"\n")
endforeach()
target_include_directories(wildcatter_options INTERFACE "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/forwarders>")
