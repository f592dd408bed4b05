file(GLOB_RECURSE engine_files CONFIGURE_DEPENDS *.h *.cpp)
list(FILTER engine_files EXCLUDE REGEX "_lanes\\.cpp$")
add_library(impulse_engine STATIC ${engine_files})
add_library(impulse::engine ALIAS impulse_engine)
target_include_directories(impulse_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_compile_features(impulse_engine PUBLIC cxx_std_20)
set_target_properties(impulse_engine PROPERTIES AUTOMOC OFF)

if(MSVC)
  # The warnings are about attributes and pragmas that are meant for GCC.
  target_compile_options(impulse_engine PUBLIC /utf-8 /wd5030 /wd4068)
endif()
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" OR MSVC)
  return()
endif()

# With fused multiply-adds, tracing or a wider lane would change the result.
target_compile_options(impulse_engine PUBLIC -ffp-contract=off)
# Events name their source as src/engine/..., wherever the checkout is.
target_compile_options(impulse_engine PRIVATE "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/="
                                              -fno-math-errno)

# GCC would keep a struct of lanes in memory, not in registers. And once all is inlined, it takes
# optionals and its own intrinsics for uninitialized.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(impulse_engine PRIVATE --param=sra-max-scalarization-size-Ospeed=4096
                                                -Wno-maybe-uninitialized -Wno-uninitialized)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # Its own way to copy a contact, `rep movs`, is slow to start.
    target_compile_options(impulse_engine PRIVATE -mstringop-strategy=libcall)
  endif()
endif()

# Without xsimd, rows are solved one at a time, with the same result. Debian's CMake package for it
# names a library that it does not depend on, so only its headers are looked for.
find_path(XSIMD_INCLUDE_DIR xsimd/xsimd.hpp)
if(NOT XSIMD_INCLUDE_DIR OR NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|aarch64|arm64")
  message(STATUS "Impulse Lab's engine is built without SIMD lanes")
  return()
endif()
target_include_directories(impulse_engine SYSTEM PRIVATE ${XSIMD_INCLUDE_DIR})

# Optimized in every kind of build, because only then is all that they call inlined.
function(add_lanes name definition)
  target_sources(impulse_engine PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/batch/${name}_lanes.cpp)
  set_source_files_properties(batch/${name}_lanes.cpp PROPERTIES COMPILE_OPTIONS "-O2;${ARGN}")
  target_compile_definitions(impulse_engine PRIVATE ${definition})
endfunction()

add_lanes(two IMPULSE_TWO_LANES)
# wide_symbols_test shows that these are safe, and it runs only on Linux.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_lanes(four IMPULSE_X86_LANES -mavx2)
  add_lanes(eight IMPULSE_X86_LANES -mavx512f)
endif()
