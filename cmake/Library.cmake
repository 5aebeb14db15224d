# Installs the modules that need no screen, for find_package(Wildcatter). examples/bot uses them.
include(CMakePackageConfigHelpers)

set(headless core io rules sim ai game career net)
add_library(wildcatter_headless INTERFACE)
target_link_libraries(wildcatter_headless INTERFACE wildcatter_career wildcatter_net)

foreach(name IN LISTS headless ITEMS options headless)
  set_target_properties(wildcatter_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS wildcatter_${name} EXPORT Wildcatter DESTINATION lib COMPONENT library INCLUDES DESTINATION include)
endforeach()
set_target_properties(stb PROPERTIES OUTPUT_NAME wildcatter_stb)
install(TARGETS stb EXPORT Wildcatter DESTINATION lib COMPONENT library)
foreach(name IN LISTS headless)
  install(DIRECTORY "include/wildcatter/${name}" DESTINATION include/wildcatter COMPONENT library)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/forwarders/wildcatter/${name}" DESTINATION include/wildcatter
          COMPONENT library OPTIONAL)
endforeach()

set(config_folder lib/cmake/Wildcatter)
install(EXPORT Wildcatter NAMESPACE Wildcatter:: DESTINATION ${config_folder} COMPONENT library)
configure_package_config_file(cmake/WildcatterConfig.cmake.in WildcatterConfig.cmake
                              INSTALL_DESTINATION ${config_folder} PATH_VARS game_folder)
write_basic_package_version_file(WildcatterConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/WildcatterConfig.cmake" "${PROJECT_BINARY_DIR}/WildcatterConfigVersion.cmake"
        DESTINATION ${config_folder} COMPONENT library)
