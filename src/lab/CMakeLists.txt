add_layer(impulse_lab)
target_link_libraries(impulse_lab PUBLIC impulse_formats)

# The code pane shows the very files that were compiled.
get_target_property(engine_files impulse_engine SOURCES)
qt_add_resources(impulse_lab engine_source PREFIX /source BASE ${PROJECT_SOURCE_DIR} FILES ${engine_files})

file(GLOB ladder_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/ladder/*)
qt_add_resources(impulse_lab ladder PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${ladder_files})
