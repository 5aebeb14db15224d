set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
set(here "${CMAKE_CURRENT_LIST_DIR}")

# A prompt does not wait for a program that has a window, but takes a .com before an .exe of the same name.
wildcatter_program(wildcatter_console)
set_target_properties(wildcatter_console PROPERTIES OUTPUT_NAME wildcatter SUFFIX .com)

enable_language(RC)
find_program(IMAGEMAGICK NAMES magick convert REQUIRED)
add_custom_command(
  OUTPUT wildcatter.ico
  COMMAND "${IMAGEMAGICK}" "${PROJECT_SOURCE_DIR}/assets/icon.png" -define icon:auto-resize=256,48,32,16 wildcatter.ico
  DEPENDS "${PROJECT_SOURCE_DIR}/assets/icon.png"
  VERBATIM)
configure_file("${here}/wildcatter.rc.in" wildcatter.rc)
set_source_files_properties("${PROJECT_BINARY_DIR}/wildcatter.rc"
                            PROPERTIES OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/wildcatter.ico;${here}/wildcatter.manifest")
foreach(program wildcatter wildcatter_console)
  target_sources(${program} PRIVATE "${PROJECT_BINARY_DIR}/wildcatter.rc")
endforeach()

set(game_folder .)
install(TARGETS wildcatter wildcatter_console RUNTIME DESTINATION ${game_folder})
foreach(folder assets shaders fonts licences)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/${folder}" DESTINATION ${game_folder})
endforeach()
install(FILES docs/players/playing.md DESTINATION ${game_folder})
