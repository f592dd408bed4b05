add_layer(impulse_course)
target_link_libraries(impulse_course PUBLIC impulse_lab)

file(GLOB_RECURSE lesson_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*.md
  ${PROJECT_SOURCE_DIR}/lessons/*.json ${PROJECT_SOURCE_DIR}/lessons/*.yaml
  ${PROJECT_SOURCE_DIR}/lessons/*.csv)
qt_add_resources(impulse_course lessons PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${lesson_files})
