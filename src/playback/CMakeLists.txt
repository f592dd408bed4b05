find_package(Eigen3 3.3 REQUIRED NO_MODULE)

file(GLOB playback_files CONFIGURE_DEPENDS *.h *.cpp)
add_library(impulse_playback STATIC ${playback_files})
compile_by_folder(impulse_playback ${playback_files})
target_link_libraries(impulse_playback PUBLIC impulse::engine PRIVATE Eigen3::Eigen)
set_target_properties(impulse_playback PROPERTIES AUTOMOC OFF)
