pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_package(Threads REQUIRED)

file(GLOB_RECURSE passes CONFIGURE_DEPENDS base/*.c platform/*.c source/*.c model/*.c check/*.c emit/*.c)
add_library(thorp_compiler STATIC ${passes})
target_include_directories(thorp_compiler PUBLIC . ../runtime)
target_link_libraries(thorp_compiler
  PUBLIC thorp_runtime PkgConfig::jansson PkgConfig::utf8proc Threads::Threads m)

file(GLOB_RECURSE commands CONFIGURE_DEPENDS cli/*.c)
add_executable(thorp ${commands})
target_link_libraries(thorp PRIVATE thorp_compiler)
set_target_properties(thorp PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
