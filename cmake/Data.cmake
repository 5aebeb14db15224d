# The game reads assets/, shaders/ and fonts/ from beside its executable, so the build folder gets copies.
set(WILDCATTER_FONT_FOLDERS
    /usr/share/fonts /usr/share/texmf/fonts /usr/share/texlive/texmf-dist/fonts "$ENV{HOME}/.local/share/fonts"
    "$ENV{HOME}/Library/Fonts"
    CACHE STRING "Where the fonts are looked for, at any depth")
foreach(name Inter-Medium.otf texgyrebonum-bold.otf PTF75F.ttf forkawesome-webfont.ttf wqy-microhei.ttc unifont.otf)
  list(TRANSFORM WILDCATTER_FONT_FOLDERS APPEND "/${name}" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE found ${patterns})
  if(NOT found)
    message(FATAL_ERROR "The font ${name} is missing. Put it under one of these: ${WILDCATTER_FONT_FOLDERS}")
  endif()
  list(GET found 0 font)
  configure_file("${font}" "${PROJECT_BINARY_DIR}/fonts/${name}" COPYONLY)
endforeach()

file(GLOB_RECURSE data_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/*" "${PROJECT_SOURCE_DIR}/shaders/*")
# This list changes when a file is removed, which no timestamp would show.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/data.list" CONTENT "${data_files}")
add_custom_command(
  OUTPUT data.stamp
  COMMAND "${CMAKE_COMMAND}" -E rm -rf assets shaders
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/assets" assets
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/shaders" shaders
  COMMAND "${CMAKE_COMMAND}" -E touch data.stamp
  DEPENDS ${data_files} "${PROJECT_BINARY_DIR}/data.list"
  COMMENT "Copying assets and shaders"
  VERBATIM)
add_custom_target(wildcatter_data DEPENDS data.stamp)
if(PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  message(FATAL_ERROR "Build in a folder of its own: the copies would replace assets/ and shaders/")
endif()
