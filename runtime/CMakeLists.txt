file(GLOB sources CONFIGURE_DEPENDS src/*.c format/*.c)

add_library(thorp_runtime STATIC ${sources})
add_library(thorp_runtime_shared SHARED ${sources})
target_compile_definitions(thorp_runtime_shared PRIVATE THORP_BUILDING_SHARED)

foreach(library thorp_runtime thorp_runtime_shared)
  target_include_directories(${library} PUBLIC include PRIVATE .)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME thorp C_VISIBILITY_PRESET hidden)
endforeach()

add_executable(one_day examples/one_day.c)
target_link_libraries(one_day PRIVATE thorp_runtime)
