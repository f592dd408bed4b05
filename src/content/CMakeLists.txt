find_package(nlohmann_json 3.9 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)

file(GLOB_RECURSE content_files CONFIGURE_DEPENDS *.h *.cpp)
add_library(impulse_content STATIC ${content_files})
compile_by_folder(impulse_content ${content_files})
target_link_libraries(impulse_content
  PUBLIC impulse_playback Qt6::Core
  PRIVATE ICU::uc ICU::i18n nlohmann_json::nlohmann_json
    $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
set_target_properties(impulse_content PROPERTIES AUTOMOC OFF)

# The code pane shows the very files that were compiled.
get_target_property(engine_files impulse_engine SOURCES)
qt_add_resources(impulse_content engine_source PREFIX /source BASE ${PROJECT_SOURCE_DIR} FILES ${engine_files})

file(GLOB_RECURSE lesson_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*.md
  ${PROJECT_SOURCE_DIR}/lessons/*.json ${PROJECT_SOURCE_DIR}/lessons/*.yaml
  ${PROJECT_SOURCE_DIR}/lessons/*.csv)
qt_add_resources(impulse_content lessons PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${lesson_files})
