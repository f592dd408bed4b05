add_layer(impulse_lab)
target_link_libraries(impulse_lab PUBLIC impulse_formats)
# Clang warns that std::stable_sort, in GCC 12's library, calls a deprecated function of that library.
target_compile_options(impulse_lab PUBLIC $<$<CXX_COMPILER_ID:Clang>:-Wno-error=deprecated-declarations>)

# The code pane shows the very files that were compiled.
get_target_property(engine_files impulse_engine SOURCES)
qt_add_resources(impulse_lab engine_source PREFIX /source BASE ${PROJECT_SOURCE_DIR} FILES ${engine_files})

file(GLOB ladder_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/ladder/*)
qt_add_resources(impulse_lab ladder PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${ladder_files})
