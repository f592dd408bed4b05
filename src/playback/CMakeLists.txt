# With no version named, since Eigen 5 answers no request for an earlier one.
find_package(Eigen3 REQUIRED NO_MODULE)

add_layer(impulse_playback)
target_link_libraries(impulse_playback PUBLIC impulse::engine PRIVATE Eigen3::Eigen)
