# What `cmake --install` and `cpack` deliver. No installed file names its prefix, so all may be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(rules "${CMAKE_CURRENT_LIST_DIR}")
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Thorp")
set(data_dir "${CMAKE_INSTALL_DATADIR}/thorp")
set(doc_dir "${CMAKE_INSTALL_DATAROOTDIR}/doc/thorp")

foreach(target thorp thorp_runtime thorp_runtime_shared)
  if(TARGET ${target})
    install(TARGETS ${target} EXPORT ThorpTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  endif()
endforeach()
install(FILES runtime/include/thorp.h TYPE INCLUDE)

install(EXPORT ThorpTargets NAMESPACE Thorp:: DESTINATION "${package_dir}")
write_basic_package_version_file(ThorpConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/ThorpConfigVersion.cmake" "${rules}/ThorpConfig.cmake"
              "${rules}/ThorpAddPack.cmake" "${rules}/ThorpEmbed.cmake" "${rules}/ThorpBytes.cmake"
              "${rules}/bytes.h.in"
        DESTINATION "${package_dir}")

file(RELATIVE_PATH pc_to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" pc_to_prefix "${pc_to_prefix}")
file(RELATIVE_PATH pc_libdir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_LIBDIR}")
file(RELATIVE_PATH pc_includedir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file("${rules}/thorp.pc.in" thorp.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/thorp.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

install(DIRECTORY "${PROJECT_BINARY_DIR}/single-file" DESTINATION "${data_dir}")
install(DIRECTORY runtime/bindings/csharp runtime/bindings/lua DESTINATION "${data_dir}")
install(DIRECTORY docs DESTINATION "${doc_dir}")
install(FILES README.md "${PROJECT_BINARY_DIR}/single-file/THIRD-PARTY-NOTICES.txt" DESTINATION "${doc_dir}")

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_PACKAGE_NAME thorp)
  set(CPACK_PACKAGE_VENDOR "Thorp maintainers")
  set(CPACK_PACKAGE_CONTACT "Thorp maintainers")
  set(CPACK_PACKAGE_DESCRIPTION "The thorp command, which checks content and bakes it into a pack, and
the C library that plays one, with its header, CMake package and manual.")
  set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
  set(CPACK_PACKAGE_FILE_NAME "thorp-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  if(WIN32)
    set(CPACK_GENERATOR ZIP)
  elseif(EXISTS /etc/debian_version AND NOT CMAKE_CROSSCOMPILING)
    set(CPACK_GENERATOR DEB TGZ)
  else()
    set(CPACK_GENERATOR TGZ)
  endif()
  include(CPack)
endif()
