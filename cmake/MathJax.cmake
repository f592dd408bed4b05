# Bundles MathJax, at the versions in the lock file, into one script for QJSEngine. Node.js is
# needed for this step only. Sets mathjax_bundle.
find_program(NPM NAMES npm.cmd npm REQUIRED)

set(mathjax_source ${PROJECT_SOURCE_DIR}/resources/mathjax)
set(mathjax_work ${PROJECT_BINARY_DIR}/mathjax)
set(mathjax_bundle ${mathjax_work}/mathjax.js)
set(mathjax_inputs .npmrc package.json package-lock.json typeset.js)
list(TRANSFORM mathjax_inputs PREPEND ${mathjax_source}/)
file(MAKE_DIRECTORY ${mathjax_work})

add_custom_command(
  OUTPUT ${mathjax_bundle}
  COMMAND ${CMAKE_COMMAND} -E copy ${mathjax_inputs} ${mathjax_work}
  # esbuild's binary is an optional package, which the user's own settings may omit.
  COMMAND ${NPM} ci --include=optional --ignore-scripts --prefer-offline --loglevel=error
  COMMAND ${NPM} run --silent bundle
  DEPENDS ${mathjax_inputs}
  WORKING_DIRECTORY ${mathjax_work}
  COMMENT "Bundling MathJax"
  VERBATIM)
