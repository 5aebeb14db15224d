# One library from src/<name> and its folders, which may include only the modules that it USES.
# A COLD module does little work in a frame or a tick, so it is optimised less, and compiles in half the time.
function(wildcatter_module name)
  cmake_parse_arguments(module "COLD" "" "USES;LIBRARIES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
  add_library(wildcatter_${name} STATIC ${sources})
  list(JOIN module_USES " " uses)
  set_property(GLOBAL APPEND_STRING PROPERTY wildcatter_module_graph "${name} ${uses}\n")
  list(TRANSFORM module_USES PREPEND wildcatter_)
  target_link_libraries(wildcatter_${name} PUBLIC wildcatter_options ${module_USES} ${module_LIBRARIES})
  if(module_COLD)
    target_compile_options(wildcatter_${name} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
  endif()
endfunction()
