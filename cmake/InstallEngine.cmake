# The engine as a CMake package: find_package(ImpulseLab) gives impulse::engine.
include(CMakePackageConfigHelpers)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/impulselab)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/ImpulseLab)

set_target_properties(impulse_engine PROPERTIES EXPORT_NAME engine)
install(TARGETS impulse_engine EXPORT engine INCLUDES DESTINATION ${headers})
# Headers of the namespace impulse::detail are the engine's own, and are not installed.
file(GLOB_RECURSE engine_headers RELATIVE ${PROJECT_SOURCE_DIR}/src CONFIGURE_DEPENDS src/engine/*.h)
foreach(header IN LISTS engine_headers)
  file(STRINGS src/${header} private REGEX "^namespace impulse::detail")
  if(NOT private)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES src/${header} DESTINATION ${headers}/${folder})
  endif()
endforeach()
install(EXPORT engine NAMESPACE impulse:: FILE ImpulseLabConfig.cmake DESTINATION ${package})

# A program written against one release works with every later one.
write_basic_package_version_file(ImpulseLabConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/ImpulseLabConfigVersion.cmake DESTINATION ${package})
