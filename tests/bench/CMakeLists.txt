# The benchmarks read the size of the heap from glibc.
find_package(benchmark 1.7 QUIET)
find_library(CHIPMUNK_LIBRARY chipmunk)
if(NOT benchmark_FOUND OR NOT CHIPMUNK_LIBRARY OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

add_executable(engine_bench engine_bench.cpp scenes.cpp box2d_contender.cpp chipmunk_contender.cpp)
target_include_directories(engine_bench PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(engine_bench PRIVATE impulse_formats benchmark::benchmark box2d::box2d ${CHIPMUNK_LIBRARY})

add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE test_support benchmark::benchmark)
