# The learner's folder and the static site, run by Node.js and by Chromium.
find_program(NODE node REQUIRED)

set(browser_inputs .npmrc package.json package-lock.json)
list(TRANSFORM browser_inputs PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
set(modules ${CMAKE_CURRENT_BINARY_DIR}/node_modules)
add_custom_command(
  OUTPUT ${modules}/.package-lock.json
  COMMAND ${CMAKE_COMMAND} -E copy ${browser_inputs} ${CMAKE_CURRENT_BINARY_DIR}
  COMMAND ${NPM} ci --omit=dev --ignore-scripts --prefer-offline --loglevel=error
  DEPENDS ${browser_inputs}
  WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
  COMMENT "Fetching Playwright"
  VERBATIM)
add_custom_target(playwright ALL DEPENDS ${modules}/.package-lock.json)

foreach(name IN ITEMS main_js_test player_test site_exercise_test site_folder_test site_test)
  add_test(NAME ${name} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${name}.js)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT
    "IMPULSE_PROGRAM=$<TARGET_FILE:impulselab>;NODE_PATH=${modules};LC_ALL=C.UTF-8")
endforeach()
