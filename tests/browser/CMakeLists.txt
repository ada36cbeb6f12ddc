# The page that `thorp web` writes, end to end in headless Chromium.
if(NOT TARGET thorp_web)
  return()
endif()

add_test(NAME browser_setup COMMAND npm ci --silent WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(browser_setup PROPERTIES LABELS browser FIXTURES_SETUP playwright)

foreach(name hostile module random scenario town village)
  add_test(NAME browser_${name} COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js")
  set_tests_properties(browser_${name} PROPERTIES LABELS browser FIXTURES_REQUIRED playwright
    ENVIRONMENT "THORP=$<TARGET_FILE:thorp>;THORP_JS=${PROJECT_BINARY_DIR}/js")
endforeach()
