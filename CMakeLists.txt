cmake_minimum_required(VERSION 3.22)
project(ImpulseLab VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Watch a 2D physics engine think")

# Inside another project, only the engine is built, and Qt is not needed.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(src/engine)
  return()
endif()

option(IMPULSE_ENGINE_ONLY "Build and install only the engine, which needs no Qt" OFF)
option(IMPULSE_TESTS "Build the tests" ON)
option(IMPULSE_UNITY "Compile each folder as one file, which makes a full build faster" ON)
option(IMPULSE_WERROR "Treat warnings as errors" OFF)
option(IMPULSE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(IMPULSE_FUZZ "Build the fuzzers; needs clang and IMPULSE_SANITIZE" OFF)

include(cmake/Compiler.cmake)
include(GNUInstallDirs)

add_subdirectory(src/engine)
include(cmake/InstallEngine.cmake)
if(IMPULSE_ENGINE_ONLY)
  return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg Qml)
set(CMAKE_AUTOMOC ON)
# Lets scripts/lint generate the moc files without building everything first.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# One target a layer; each uses only those before it.
add_subdirectory(src/playback)
add_subdirectory(src/content)
add_subdirectory(ui)
add_subdirectory(src/app)
add_subdirectory(packaging)

if(IMPULSE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
