# Shared by the tests in this folder, which each start with an empty WORK.
file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK})

# Runs a command in WORK. It must succeed, and print something that matches the pattern.
function(expect pattern)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${WORK}
    RESULT_VARIABLE result OUTPUT_VARIABLE output ERROR_VARIABLE output)
  if(NOT result EQUAL 0 OR NOT "${output}" MATCHES "${pattern}")
    message(FATAL_ERROR "${ARGN}\nended with ${result}, and should print \"${pattern}\":\n${output}")
  endif()
endfunction()

# A learner's own project, which could not find Qt if it tried.
function(expect_library_to_work)
  expect("weight 20.00 N, top at 1.50 m" ${CMAKE_CTEST_COMMAND}
    --build-and-test ${SOURCE}/tests/library drop --build-generator ${GENERATOR}
    --build-options -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_CXX_COMPILER=${COMPILER} ${ARGN}
    --test-command drop)
  expect("^0 promises broken" drop/first_release)
endfunction()
