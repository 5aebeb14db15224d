# The game reads assets/, shaders/ and fonts/ from beside its executable, so the build folder gets copies.
foreach(name Inter-Medium.otf texgyrebonum-bold.otf forkawesome-webfont.ttf wqy-microhei.ttc unifont.otf)
  find_file(
    font_${name} ${name} REQUIRED
    PATH_SUFFIXES share/fonts/opentype/inter share/fonts/truetype/fork-awesome share/fonts/truetype/wqy
                  share/fonts/opentype/unifont share/texmf/fonts/opentype/public/tex-gyre)
  configure_file("${font_${name}}" "${PROJECT_BINARY_DIR}/fonts/${name}" COPYONLY)
endforeach()

# Minimal systems leave out /usr/share/doc, except for these files.
foreach(package fonts-inter fonts-fork-awesome fonts-wqy-microhei fonts-unifont fonts-texgyre libimgui-dev
                libglm-dev nlohmann-json3-dev libcli11-dev python3-glad)
  find_file(licence_${package} copyright PATH_SUFFIXES share/doc/${package})
  if(licence_${package})
    configure_file("${licence_${package}}" "${PROJECT_BINARY_DIR}/licences/${package}.txt" COPYONLY)
  else()
    message(WARNING "No licence file found for ${package}: do not distribute this build")
  endif()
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
