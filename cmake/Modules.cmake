# The headers that nearly every source file needs, compiled once for all targets.
function(wildcatter_share_headers target)
  if(CMAKE_UNITY_BUILD)
    return()
  elseif(TARGET wildcatter_headers)
    target_precompile_headers(${target} REUSE_FROM wildcatter_headers)
  else()
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/headers.cpp" CONTENT "")
    add_library(wildcatter_headers OBJECT "${PROJECT_BINARY_DIR}/headers.cpp")
    target_link_libraries(wildcatter_headers PRIVATE wildcatter_options fmt::fmt)
    target_precompile_headers(
      wildcatter_headers PRIVATE <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <span>
      <string> <variant> <vector> <fmt/core.h> <glm/glm.hpp>)
    wildcatter_share_headers(${target})
  endif()
endfunction()

# One library from src/<name>, which may include only the modules that it USES.
function(wildcatter_module name)
  cmake_parse_arguments(module "" "" "USES;LIBRARIES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
  add_library(wildcatter_${name} STATIC ${sources})
  list(JOIN module_USES " " uses)
  set_property(GLOBAL APPEND_STRING PROPERTY wildcatter_module_graph "${name} ${uses}\n")
  list(TRANSFORM module_USES PREPEND wildcatter_)
  target_link_libraries(wildcatter_${name} PUBLIC wildcatter_options ${module_USES} ${module_LIBRARIES})
  wildcatter_share_headers(wildcatter_${name})
endfunction()
