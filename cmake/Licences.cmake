# The terms of all that a download holds, from Debian's packages. Minimal systems keep these files of /usr/share/doc.
set(bundled
    fonts-inter fonts-fork-awesome fonts-wqy-microhei fonts-unifont fonts-texgyre fonts-paratype libasio-dev libcli11-dev
    libfmt-dev libglm-dev libimgui-dev libstb-dev libtomlplusplus-dev libzstd-dev nlohmann-json3-dev python3-glad
    libstdc++6)
if(WIN32)
  list(APPEND bundled libsdl2-dev mingw-w64-common)
endif()

set(licences "${PROJECT_BINARY_DIR}/licences")
configure_file("${PROJECT_SOURCE_DIR}/LICENSE" "${licences}/wildcatter.txt" COPYONLY)
# The fonts' and glad's terms name these without always giving their path.
set(common_texts Apache-2.0 GPL-2 GPL-3)
foreach(package IN LISTS bundled)
  set(terms "/usr/share/doc/${package}/copyright")
  if(NOT EXISTS "${terms}")
    list(APPEND unlicensed ${package})
    continue()
  endif()
  configure_file("${terms}" "${licences}/${package}.txt" COPYONLY)
  file(READ "${terms}" text)
  string(REGEX MATCHALL "common-licenses/[-A-Za-z0-9.]*[A-Za-z0-9]" named "${text}")
  list(TRANSFORM named REPLACE ".*/" "")
  list(APPEND common_texts ${named})
endforeach()
foreach(name IN LISTS common_texts)
  if(EXISTS "/usr/share/common-licenses/${name}")
    configure_file("/usr/share/common-licenses/${name}" "${licences}/common-licenses/${name}.txt" COPYONLY)
  endif()
endforeach()
if(unlicensed)
  message(WARNING "This build is for your own use, since it lacks the licence files of: ${unlicensed}")
endif()
