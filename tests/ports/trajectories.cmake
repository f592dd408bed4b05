add_executable(trajectories EXCLUDE_FROM_ALL
  ${CMAKE_CURRENT_LIST_DIR}/trajectories.cpp ${CMAKE_CURRENT_LIST_DIR}/../support/dice.cpp)
target_include_directories(trajectories PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(trajectories PRIVATE impulse_playback)
add_utf8_manifest(trajectories)
