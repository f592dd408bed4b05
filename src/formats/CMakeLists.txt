find_package(nlohmann_json 3.9 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)

add_layer(impulse_formats)
target_link_libraries(impulse_formats
  PUBLIC impulse_playback Qt6::Core
  PRIVATE ICU::uc ICU::i18n nlohmann_json::nlohmann_json
    $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
