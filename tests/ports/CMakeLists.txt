# The layers that need no Qt, by themselves, so that they can be built for another system.
cmake_minimum_required(VERSION 3.22)
project(ImpulseLabPorts LANGUAGES CXX)

set(PROJECT_SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/../..)
cmake_path(NORMAL_PATH PROJECT_SOURCE_DIR)
set(IMPULSE_UNITY ON)
set(IMPULSE_WERROR ON)
include(${PROJECT_SOURCE_DIR}/cmake/Compiler.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Utf8Manifest.cmake)
add_subdirectory(${PROJECT_SOURCE_DIR}/src/engine engine)
add_subdirectory(${PROJECT_SOURCE_DIR}/src/playback playback)
include(trajectories.cmake)
