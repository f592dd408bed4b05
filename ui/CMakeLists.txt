include(${PROJECT_SOURCE_DIR}/cmake/MathJax.cmake)

find_package(GIF 5.1 REQUIRED)

file(GLOB_RECURSE ui_files CONFIGURE_DEPENDS *.h *.cpp)
list(FILTER ui_files EXCLUDE REGEX "/ui/app/[^/]+$")
add_library(impulse_ui STATIC ${ui_files})
compile_by_folder(impulse_ui ${ui_files})
target_include_directories(impulse_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(impulse_ui PUBLIC impulse_course Qt6::Widgets
  PRIVATE Qt6::Charts Qt6::Svg Qt6::Qml GIF::GIF)
target_precompile_headers(impulse_ui PRIVATE precompiled.h)
if(IMPULSE_SANITIZE)
  # The widgets spend their time in Qt, so optimizing them only slows the build.
  target_compile_options(impulse_ui PUBLIC -O0)
endif()
if(Qt6_VERSION VERSION_LESS 6.5)
  find_package(Qt6 REQUIRED COMPONENTS DBus)
  target_link_libraries(impulse_ui PUBLIC Qt6::DBus)
  target_compile_definitions(impulse_ui PUBLIC IMPULSE_PORTAL)
endif()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resource_files CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/themes/*
  ${resources}/site/*)
qt_add_resources(impulse_ui ui_resources PREFIX / BASE ${resources} FILES ${resource_files})

set_source_files_properties(${mathjax_bundle} PROPERTIES QT_RESOURCE_ALIAS mathjax.js)
qt_add_resources(impulse_ui mathjax PREFIX / FILES ${mathjax_bundle})

# The manual that F1 opens. The README's table gives its order.
set(docs ${PROJECT_SOURCE_DIR}/docs)
file(GLOB manual_files CONFIGURE_DEPENDS ${docs}/*.md ${docs}/*.png ${docs}/*.gif ${docs}/loggers/*)
qt_add_resources(impulse_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
  FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/NOTICES.md ${manual_files})
