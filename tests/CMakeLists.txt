find_package(Qt6 REQUIRED COMPONENTS Core Test)
# It would compile an empty file for each test, which takes a tenth of the whole build.
set(CMAKE_AUTOMOC OFF)

# Each file is a program and a test of its own.
function(add_tests support)
  foreach(file IN LISTS ARGN)
    get_filename_component(name ${file} NAME_WE)
    qt_generate_moc(${file} ${name}.moc)
    list(APPEND mocs ${name}.moc)
    add_executable(${name} ${file})
    add_dependencies(${name} ${support}_mocs)
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE ${support})
    target_precompile_headers(${name} REUSE_FROM ${support})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
  endforeach()
  # A target of its own, so that scripts/lint can have them without the libraries.
  add_custom_target(${support}_mocs DEPENDS ${mocs})
endfunction()

# The engine's tests need nothing above the engine.
add_library(engine_support STATIC support/checks.cpp support/dice.cpp)
target_include_directories(engine_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(engine_support PUBLIC impulse::engine Qt6::Test)
target_precompile_headers(engine_support PRIVATE <QTest>)
file(GLOB engine_tests CONFIGURE_DEPENDS engine/*_test.cpp)
add_tests(engine_support ${engine_tests})
find_package(box2d REQUIRED)
target_link_libraries(box2d_test PRIVATE box2d::box2d)
if(IMPULSE_ENGINE_ONLY)
  return()
endif()

file(GLOB support_files CONFIGURE_DEPENDS support/*.h support/*.cpp)
list(FILTER support_files EXCLUDE REGEX "/(checks|dice)\\.cpp$")
add_library(test_support STATIC ${support_files})
compile_by_folder(test_support ${support_files})
target_link_libraries(test_support PUBLIC engine_support impulse_ui)
target_compile_definitions(test_support PUBLIC
  IMPULSE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" IMPULSE_PROGRAM="$<TARGET_FILE:impulselab>")
target_precompile_headers(test_support PRIVATE <QTest> ${PROJECT_SOURCE_DIR}/ui/precompiled.h)
# These spend their time in the program's libraries, so optimizing them only slows the build.
target_compile_options(test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
file(GLOB_RECURSE other_tests CONFIGURE_DEPENDS *_test.cpp)
list(REMOVE_ITEM other_tests ${engine_tests})
add_tests(test_support ${other_tests})

# These go through every page, mutation or scene, or simulate for minutes. They start first, so that
# no core waits at the end. Under the sanitizers they would take an hour.
set(long_tests authoring climb code_pane command_line compare formula gallery instability_notice
  ladder limits long_work pages verdicts walk)
list(TRANSFORM long_tests APPEND _test)
set_tests_properties(${long_tests} PROPERTIES LABELS long COST 100)

find_package(nlohmann_json REQUIRED)
add_executable(starter_logger ${PROJECT_SOURCE_DIR}/docs/loggers/logger.cpp)
target_link_libraries(starter_logger PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(verify_test PRIVATE IMPULSE_LOGGER="$<TARGET_FILE:starter_logger>")
add_dependencies(verify_test starter_logger)

add_subdirectory(bench)
add_subdirectory(fuzz)
include(ports/trajectories.cmake)

# What follows is about the build that users get.
if(IMPULSE_SANITIZE)
  return()
endif()

add_subdirectory(javascript)

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND XSIMD_INCLUDE_DIR)
  add_test(NAME wide_symbols_test COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM}
    -DLIBRARY=$<TARGET_FILE:impulse_engine> -P ${CMAKE_CURRENT_SOURCE_DIR}/engine/wide_symbols_test.cmake)
endif()

# The same tests in German, at 200% scaling, with their files in an awkward folder.
find_program(LOCALEDEF localedef)
if(LOCALEDEF)
  set(abroad "${CMAKE_CURRENT_BINARY_DIR}/Übung im Café")
  file(MAKE_DIRECTORY ${abroad} ${CMAKE_CURRENT_BINARY_DIR}/locales)
  add_test(NAME german_locale COMMAND ${LOCALEDEF} -i de_DE -f UTF-8 locales/de_DE.UTF-8)
  set_tests_properties(german_locale PROPERTIES FIXTURES_SETUP german)
  foreach(name IN ITEMS answers charting command_line sandbox walk)
    add_test(NAME ${name}_abroad COMMAND ${name}_test)
    set_tests_properties(${name}_abroad PROPERTIES FIXTURES_REQUIRED german ENVIRONMENT
      "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=2;LC_ALL=de_DE.UTF-8;LOCPATH=${CMAKE_CURRENT_BINARY_DIR}/locales;TMPDIR=${abroad}")
  endforeach()
endif()

if(UNIX)
  add_test(NAME setup_test COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/packages/setup_test.sh)
endif()

foreach(way IN ITEMS fetched installed)
  add_test(NAME ${way}_test COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}
    -DBUILD=${PROJECT_BINARY_DIR} -DCOMPILER=${CMAKE_CXX_COMPILER} -DGENERATOR=${CMAKE_GENERATOR}
    -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${way} -P ${CMAKE_CURRENT_SOURCE_DIR}/packages/${way}_test.cmake)
endforeach()
