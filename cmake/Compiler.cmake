set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# An older compiler may do, but has not been tried.
set(oldest_GNU 12)
set(oldest_Clang 16)
set(oldest ${oldest_${CMAKE_CXX_COMPILER_ID}})
if(oldest AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS oldest)
  message(WARNING "Impulse Lab needs g++ ${oldest_GNU} or clang ${oldest_Clang}, or a later one. "
    "This compiler is version ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${IMPULSE_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees an overlap inside std::string's own operator+ where there is none.
    add_compile_options(-Wno-restrict)
  endif()
endif()

if(IMPULSE_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -fno-omit-frame-pointer")
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
    $<$<BOOL:${IMPULSE_FUZZ}>:-fsanitize=fuzzer-no-link>)
  add_compile_options(${sanitizers})
  add_link_options(${sanitizers})
  add_compile_definitions(IMPULSE_SANITIZED _GLIBCXX_ASSERTIONS)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND NOT MSVC)
  # Or ccache could not reuse a precompiled header.
  add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # The sloppiness is what ccache needs to cache files that use a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER
    ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# Compiles each folder of a target as one file, so that the headers it shares are read once. Names
# in anonymous namespaces must therefore differ within a folder.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${IMPULSE_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(file IN LISTS ARGN)
    cmake_path(GET file PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# A library of all the source in this folder and below.
function(add_layer target)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.h *.cpp)
  add_library(${target} STATIC ${files})
  compile_by_folder(${target} ${files})
  set_target_properties(${target} PROPERTIES AUTOMOC OFF)
endfunction()
