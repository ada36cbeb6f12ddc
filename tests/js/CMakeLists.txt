# The WebAssembly build and its JavaScript module, in Node. They need no npm package.
if(NOT TARGET thorp_web)
  return()
endif()

foreach(name add-ons conformance layout module sentences town)
  add_test(NAME js_${name} COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js")
  set_tests_properties(js_${name} PROPERTIES LABELS platform
    ENVIRONMENT "THORP=$<TARGET_FILE:thorp>;THORP_JS=${PROJECT_BINARY_DIR}/js;THORP_WASM_CLANG=${THORP_WASM_CLANG}")
endforeach()
