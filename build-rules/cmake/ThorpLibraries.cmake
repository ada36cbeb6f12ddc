# Finds the libraries that Thorp uses, as the targets thorp_xxhash, thorp_jansson, thorp_utf8proc,
# thorp_expat and thorp_minizip.

# xxHash is one header that suits every target, so a cross build may take the host's. The copy keeps
# the host's other headers off the include path.
find_file(THORP_XXHASH_HEADER xxhash.h PATHS /usr/include /usr/local/include CMAKE_FIND_ROOT_PATH_BOTH)
if(NOT THORP_XXHASH_HEADER)
  message(FATAL_ERROR "Thorp needs xxhash.h, 0.8 or later. Install it (libxxhash-dev on Debian), "
                      "or set THORP_XXHASH_HEADER to its path.")
endif()

# Every ID and checksum is an XXH3 hash, and those were not settled until 0.8.
file(STRINGS "${THORP_XXHASH_HEADER}" xxhash_version REGEX "^#define XXH_VERSION_(MAJOR|MINOR|RELEASE) ")
list(TRANSFORM xxhash_version REPLACE "^#define [A-Z_]+ +([0-9]+).*" "\\1")
list(JOIN xxhash_version "." xxhash_version)
if("${xxhash_version}" VERSION_LESS 0.8)
  message(FATAL_ERROR "Thorp needs xxHash 0.8 or later, and ${THORP_XXHASH_HEADER} gives its version as "
                      "\"${xxhash_version}\". Set THORP_XXHASH_HEADER to the path of a later xxhash.h.")
endif()
configure_file("${THORP_XXHASH_HEADER}" "${PROJECT_BINARY_DIR}/xxhash/xxhash.h" COPYONLY)
add_library(thorp_xxhash INTERFACE IMPORTED)
target_include_directories(thorp_xxhash INTERFACE "${PROJECT_BINARY_DIR}/xxhash")

if(NOT THORP_BUILD_TOOL)
  return()
endif()

set(THORP_LIBRARY_SOURCES "" CACHE PATH
    "A folder with the sources jansson/, utf8proc/, expat/ and zlib/, to build into the tool")

function(_thorp_find_library name header package)
  find_path(THORP_${name}_INCLUDE_DIR ${header})
  find_library(THORP_${name}_LIBRARY ${name})
  if(NOT THORP_${name}_INCLUDE_DIR OR NOT THORP_${name}_LIBRARY)
    message(FATAL_ERROR "The thorp command needs ${name}. Install it (${package} on Debian), "
                        "or set THORP_BUILD_TOOL=OFF to build the runtime alone.")
  endif()
  target_include_directories(thorp_${name} INTERFACE "${THORP_${name}_INCLUDE_DIR}")
  target_link_libraries(thorp_${name} INTERFACE "${THORP_${name}_LIBRARY}")
endfunction()

function(_thorp_build_library name)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # so that the variables below override their options
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
  set(BUILD_SHARED_LIBS OFF)
  set(JANSSON_BUILD_DOCS OFF)
  set(JANSSON_EXAMPLES OFF)
  set(JANSSON_INSTALL OFF)
  set(JANSSON_WITHOUT_TESTS ON)
  set(UTF8PROC_INSTALL OFF)
  foreach(part BUILD_DOCS BUILD_EXAMPLES BUILD_PKGCONFIG BUILD_TESTS BUILD_TOOLS DTD ENABLE_INSTALL SHARED_LIBS)
    set(EXPAT_${part} OFF)
  endforeach()
  set(source "${THORP_LIBRARY_SOURCES}/${name}")
  if(EXISTS "${source}/${name}/CMakeLists.txt") # as in expat's repository
    string(APPEND source "/${name}")
  endif()
  set(built "${PROJECT_BINARY_DIR}/libraries/${name}")
  add_subdirectory("${source}" "${built}" EXCLUDE_FROM_ALL)

  file(MAKE_DIRECTORY "${built}/include")
  target_include_directories(thorp_${name} INTERFACE "${built}/include" "${source}")
  target_link_libraries(thorp_${name} INTERFACE ${name})
endfunction()

# zlib's own build leaves minizip out and renames a header among the sources, so this names the files that unpack.
function(_thorp_build_minizip)
  set(files adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c contrib/minizip/ioapi.c contrib/minizip/unzip.c)
  list(TRANSFORM files PREPEND "${THORP_LIBRARY_SOURCES}/zlib/")
  add_library(thorp_unzip STATIC EXCLUDE_FROM_ALL ${files})
  target_include_directories(thorp_unzip SYSTEM PUBLIC "${THORP_LIBRARY_SOURCES}/zlib" "${THORP_LIBRARY_SOURCES}/zlib/contrib")
  target_compile_definitions(thorp_unzip PUBLIC USE_FILE32API) # it reads only from memory
  target_compile_options(thorp_unzip PRIVATE -w)
  if(APPLE) # which zlib before 1.3.1 takes for the classic Mac OS, and so defines fdopen away
    target_compile_definitions(thorp_unzip PRIVATE fdopen=fdopen)
  endif()
  target_link_libraries(thorp_minizip INTERFACE thorp_unzip)
endfunction()

foreach(name jansson utf8proc expat minizip z)
  add_library(thorp_${name} INTERFACE IMPORTED)
endforeach()
if(THORP_LIBRARY_SOURCES)
  _thorp_build_library(jansson)
  _thorp_build_library(utf8proc)
  _thorp_build_library(expat)
  _thorp_build_minizip()
else()
  _thorp_find_library(jansson jansson.h libjansson-dev)
  _thorp_find_library(utf8proc utf8proc.h libutf8proc-dev)
  _thorp_find_library(expat expat.h libexpat1-dev)
  _thorp_find_library(minizip minizip/unzip.h libminizip-dev)
  _thorp_find_library(z zlib.h zlib1g-dev)
  target_link_libraries(thorp_minizip INTERFACE thorp_z)
endif()
