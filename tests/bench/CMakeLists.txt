# Built with the tests so that it keeps compiling, but run only by run.sh: no test is timed.
add_executable(timings timings.c)
target_link_libraries(timings PRIVATE test_support)
