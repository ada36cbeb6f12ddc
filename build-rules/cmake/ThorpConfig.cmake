# What find_package(Thorp) reads. See docs/building.md.
if(CMAKE_VERSION VERSION_LESS 3.21)
  set(Thorp_FOUND FALSE)
  set(Thorp_NOT_FOUND_MESSAGE "Thorp needs CMake 3.21 or later")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/ThorpTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ThorpAddPack.cmake")
