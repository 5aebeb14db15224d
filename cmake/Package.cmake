# The executable keeps its data beside it wherever the tree is moved; bin/ holds only a relative link to it.
install(TARGETS wildcatter RUNTIME DESTINATION lib/wildcatter)
install(DIRECTORY "${PROJECT_BINARY_DIR}/assets" "${PROJECT_BINARY_DIR}/shaders" "${PROJECT_BINARY_DIR}/fonts"
        DESTINATION lib/wildcatter)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/link")
file(CREATE_LINK ../lib/wildcatter/wildcatter "${PROJECT_BINARY_DIR}/link/wildcatter" SYMBOLIC)
install(DIRECTORY "${PROJECT_BINARY_DIR}/link/" DESTINATION bin)

install(FILES cmake/wildcatter.desktop DESTINATION share/applications)
install(FILES assets/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME wildcatter.png)
install(FILES LICENSE DESTINATION share/doc/wildcatter RENAME copyright)
# Beside the fonts, because minimal systems drop most of share/doc.
install(DIRECTORY "${PROJECT_BINARY_DIR}/licences" DESTINATION lib/wildcatter OPTIONAL)
install(FILES docs/playing.md DESTINATION share/doc/wildcatter)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME wildcatter)
set(CPACK_PACKAGE_CONTACT "The Wildcatter developers")
set(CPACK_PACKAGE_DESCRIPTION
    "Read noisy radar slices, bet on a hole, fight falling pressure with energy,\nand sell into a wild market.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL opens these at run time, so the scan of linked libraries misses them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri")
include(CPack)
