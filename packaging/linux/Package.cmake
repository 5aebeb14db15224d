set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
set(here "${CMAKE_CURRENT_LIST_DIR}")

# The executable keeps its data beside it wherever the tree is moved; bin/ holds only a relative link to it. The licences
# are there too, because minimal systems drop most of share/doc.
set(game_folder lib/wildcatter)
install(TARGETS wildcatter RUNTIME DESTINATION ${game_folder})
foreach(folder assets shaders fonts licences)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/${folder}" DESTINATION ${game_folder})
endforeach()
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/link")
file(CREATE_LINK ../${game_folder}/wildcatter "${PROJECT_BINARY_DIR}/link/wildcatter" SYMBOLIC)
install(DIRECTORY "${PROJECT_BINARY_DIR}/link/" DESTINATION bin)
# Debian's place for a game.
install(DIRECTORY "${PROJECT_BINARY_DIR}/link/" DESTINATION games)

string(TIMESTAMP release_day "%Y-%m-%d" UTC)
string(TIMESTAMP release_time "%a, %d %b %Y %H:%M:%S +0000" UTC)
# A .deb must have an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The Wildcatter developers <wildcatter@packages.example>")
configure_file("${here}/metainfo.xml.in" game.wildcatter.Wildcatter.metainfo.xml)
configure_file("${here}/changelog.in" changelog)
execute_process(COMMAND gzip -9nf "${PROJECT_BINARY_DIR}/changelog")

install(FILES "${here}/wildcatter.desktop" DESTINATION share/applications)
install(FILES "${PROJECT_BINARY_DIR}/game.wildcatter.Wildcatter.metainfo.xml" DESTINATION share/metainfo)
install(FILES assets/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME wildcatter.png)
install(FILES LICENSE DESTINATION share/doc/wildcatter RENAME copyright)
install(FILES docs/players/playing.md "${PROJECT_BINARY_DIR}/changelog.gz" DESTINATION share/doc/wildcatter)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Wildcatter;game;/")
set(CPACK_PACKAGE_NAME wildcatter)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "oil-drilling tycoon game")
set(CPACK_PACKAGE_DESCRIPTION
    "Read noisy radar slices, bet on a hole, fight falling pressure with fuel,\nand sell into a wild market.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL opens these at run time, so the scan of linked libraries misses them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri")
include(CPack)
