add_library(fuzzed_readers STATIC readers.cpp)
target_include_directories(fuzzed_readers PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(fuzzed_readers PUBLIC impulse_course)
target_compile_definitions(fuzzed_readers PRIVATE IMPULSE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(findings_test PRIVATE fuzzed_readers)

# Without IMPULSE_FUZZ they have no main, and are there for the linter.
foreach(reader IN ITEMS points scene lesson experiment log course pack handin site)
  add_executable(fuzz_${reader} EXCLUDE_FROM_ALL fuzzer.cpp)
  target_link_libraries(fuzz_${reader} PRIVATE fuzzed_readers)
  target_compile_definitions(fuzz_${reader} PRIVATE IMPULSE_READER="${reader}")
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
endforeach()
