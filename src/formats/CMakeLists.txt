find_package(nlohmann_json 3.9 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
# Debian's CMake package of libzip wants its command-line tools too.
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(LIBZIP_LIBRARY zip REQUIRED)

add_layer(impulse_formats)
target_include_directories(impulse_formats SYSTEM PRIVATE ${LIBZIP_INCLUDE_DIR})
target_link_libraries(impulse_formats
  PUBLIC impulse_playback Qt6::Core
  PRIVATE ICU::uc ICU::i18n nlohmann_json::nlohmann_json ${LIBZIP_LIBRARY}
    $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
