cmake_minimum_required(VERSION 3.22)
project(ImpulseLab VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Watch a 2D physics engine think")

# Inside another project, only the engine is built, and Qt is not needed.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(src/engine)
  return()
endif()

option(IMPULSE_ENGINE_ONLY "Build and install only the engine, which needs no Qt" OFF)
if(IMPULSE_ENGINE_ONLY)
  option(IMPULSE_TESTS "Build the engine's tests, which need Qt Test and Box2D" OFF)
endif()
option(IMPULSE_TESTS "Build the tests" ON)
option(IMPULSE_UNITY "Compile each folder as one file, which makes a full build faster" ON)
option(IMPULSE_WERROR "Treat warnings as errors" OFF)
option(IMPULSE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(IMPULSE_FUZZ "Build the fuzzers; needs clang and IMPULSE_SANITIZE" OFF)

include(cmake/Compiler.cmake)
include(cmake/Utf8Manifest.cmake)
include(GNUInstallDirs)

add_subdirectory(src/engine)
include(cmake/InstallEngine.cmake)

# Lets scripts/lint generate the moc files without building everything first.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

if(NOT IMPULSE_ENGINE_ONLY)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg Qml)
  set(CMAKE_AUTOMOC ON)

  # One target a layer; each uses only those before it.
  add_subdirectory(src/playback)
  add_subdirectory(src/formats)
  add_subdirectory(src/lab)
  add_subdirectory(src/course)
  add_subdirectory(ui)
  add_subdirectory(ui/app)
  add_subdirectory(packaging)
endif()

if(IMPULSE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
