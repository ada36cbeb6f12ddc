# run.sh configures a build of its own with THORP_FUZZ. Elsewhere these are only compiled, to be linted.
option(THORP_FUZZ "Link the fuzzers; needs clang" OFF)

add_library(fuzz_support STATIC bundle.c tour_pack.c tour_village.c)
target_link_libraries(fuzz_support PUBLIC test_support)

add_executable(make_seeds make_seeds.c)
target_link_libraries(make_seeds PRIVATE fuzz_support)

if(THORP_FUZZ)
  add_executable(fuzz_content fuzz_content.c)
  add_executable(fuzz_script fuzz_script.c)
  add_executable(fuzz_pack fuzz_pack.c sealed.c)
  add_executable(fuzz_save fuzz_save.c sealed.c)
  add_executable(fuzz_link fuzz_link.c sealed.c)
  add_executable(fuzz_tools fuzz_tools.c sealed.c)
  foreach(fuzzer fuzz_content fuzz_script fuzz_pack fuzz_save fuzz_link fuzz_tools)
    target_link_libraries(${fuzzer} PRIVATE fuzz_support)
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  endforeach()
else()
  add_library(fuzz_targets OBJECT fuzz_content.c fuzz_script.c fuzz_pack.c fuzz_save.c fuzz_link.c fuzz_tools.c sealed.c)
  target_link_libraries(fuzz_targets PRIVATE fuzz_support)
endif()
