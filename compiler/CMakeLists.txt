pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_package(Threads REQUIRED)

file(GLOB_RECURSE passes CONFIGURE_DEPENDS base/*.c platform/*.c source/*.c model/*.c check/*.c emit/*.c)
if(WIN32)
  list(FILTER passes EXCLUDE REGEX "/platform/posix[^/]*\\.c$")
else()
  list(FILTER passes EXCLUDE REGEX "/platform/win32[^/]*\\.c$")
endif()
add_library(thorp_compiler STATIC ${passes})
target_include_directories(thorp_compiler PUBLIC . ../runtime)
target_link_libraries(thorp_compiler
  PUBLIC thorp_runtime PkgConfig::jansson PkgConfig::utf8proc Threads::Threads m)

file(GLOB_RECURSE commands CONFIGURE_DEPENDS cli/*.c)
add_executable(thorp ${commands})
target_link_libraries(thorp PRIVATE thorp_compiler)
set_target_properties(thorp PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# cli/simulate/embedded/report.css becomes the array embedded_simulate_report_css.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/cli" cli/*)
list(FILTER files INCLUDE REGEX "/embedded/")
foreach(file IN LISTS files)
  string(REPLACE "/embedded/" "/" name "${file}")
  string(MAKE_C_IDENTIFIER "embedded_${name}" name)
  thorp_embed(thorp ${name} "cli/${file}")
endforeach()
