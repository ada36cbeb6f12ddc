# The plural rules, held against Node's own.
add_executable(plural_categories categories.c)
target_link_libraries(plural_categories PRIVATE thorp_runtime)

add_test(NAME plurals COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/../js/plurals.test.js")
set_tests_properties(plurals PROPERTIES LABELS platform ENVIRONMENT CATEGORIES=$<TARGET_FILE:plural_categories>)
