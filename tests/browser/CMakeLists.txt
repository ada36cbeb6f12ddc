# The pages that `thorp web` and `thorp simulate` write, end to end in headless Chromium and Firefox.
if(NOT TARGET thorp_web)
  return()
endif()

add_test(NAME browser_setup COMMAND npm ci --silent WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(browser_setup PROPERTIES LABELS browser FIXTURES_SETUP puppeteer)

foreach(browser chromium firefox)
  add_test(NAME browser_${browser} COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/all.test.js")
  set_tests_properties(browser_${browser} PROPERTIES LABELS browser FIXTURES_REQUIRED puppeteer TIMEOUT 1200
    ENVIRONMENT "THORP=$<TARGET_FILE:thorp>;THORP_JS=${PROJECT_BINARY_DIR}/js;THORP_BROWSER=${browser}")
endforeach()
