find_package(md4c REQUIRED)

add_layer(impulse_course)
target_link_libraries(impulse_course PUBLIC impulse_lab
  PRIVATE Qt6::Gui Qt6::Qml md4c::md4c md4c::md4c-html)

file(GLOB_RECURSE lesson_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*.md
  ${PROJECT_SOURCE_DIR}/lessons/*.json ${PROJECT_SOURCE_DIR}/lessons/*.yaml
  ${PROJECT_SOURCE_DIR}/lessons/*.csv ${PROJECT_SOURCE_DIR}/lessons/*.js
  ${PROJECT_SOURCE_DIR}/lessons/*.png ${PROJECT_SOURCE_DIR}/lessons/*.jpg)
qt_add_resources(impulse_course lessons PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${lesson_files})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB script_files CONFIGURE_DEPENDS ${resources}/kit/* ${resources}/interpreter/*)
qt_add_resources(impulse_course scripts PREFIX / BASE ${resources} FILES ${script_files})

file(GLOB new_lesson_files CONFIGURE_DEPENDS ${resources}/new-lesson/*)
qt_add_resources(impulse_course new_lesson PREFIX / BASE ${resources} FILES ${new_lesson_files})

file(GLOB gallery_files CONFIGURE_DEPENDS ${resources}/scenes/*)
qt_add_resources(impulse_course gallery PREFIX / BASE ${resources} FILES ${gallery_files})
