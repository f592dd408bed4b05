find_package(Eigen3 3.3 REQUIRED NO_MODULE)

add_layer(impulse_playback)
target_link_libraries(impulse_playback PUBLIC impulse::engine PRIVATE Eigen3::Eigen)
