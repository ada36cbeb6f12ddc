# The JSON Schema, in the language service of Visual Studio Code.
add_test(NAME schema_setup COMMAND npm ci --silent WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(schema_setup PROPERTIES LABELS browser FIXTURES_SETUP language_service)

add_test(NAME schema_editor COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/editor.test.js")
set_tests_properties(schema_editor PROPERTIES LABELS browser FIXTURES_REQUIRED language_service
  ENVIRONMENT "THORP=$<TARGET_FILE:thorp>")
