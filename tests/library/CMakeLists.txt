cmake_minimum_required(VERSION 3.22)
project(Drop LANGUAGES CXX)

# The installed engine, or with -DIMPULSE_URL=... the one in a git repository.
if(IMPULSE_URL)
  include(FetchContent)
  FetchContent_Declare(ImpulseLab GIT_REPOSITORY ${IMPULSE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(ImpulseLab)
else()
  find_package(ImpulseLab 0.1 REQUIRED)
endif()

add_executable(drop drop.cpp)
target_link_libraries(drop PRIVATE impulse::engine)

add_executable(first_release first_release.cpp)
target_link_libraries(first_release PRIVATE impulse::engine)
