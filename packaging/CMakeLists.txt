# What is installed beside the engine. The program holds its lessons, formulas and source itself.
set(data ${CMAKE_INSTALL_DATADIR})
set(manual ${data}/doc/impulselab)
set(source ${PROJECT_SOURCE_DIR})

# A Qt that is not the system's is found where it was at the build.
set_target_properties(impulselab PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS impulselab)
install(DIRECTORY ${source}/resources/scenes DESTINATION ${data}/impulselab)
install(DIRECTORY ${source}/docs DESTINATION ${manual})
install(FILES ${source}/README.md ${source}/LICENSE ${source}/NOTICES.md DESTINATION ${manual})

# The license of each library that is compiled in, from wherever the library came from.
install(FILES ${PROJECT_BINARY_DIR}/mathjax/node_modules/mathjax-full/LICENSE
  DESTINATION ${manual}/licenses RENAME mathjax)
foreach(library IN ITEMS nlohmann-json3 libeigen3 libxsimd)
  install(FILES /usr/share/doc/${library}-dev/copyright
    DESTINATION ${manual}/licenses RENAME ${library} OPTIONAL)
endforeach()

if(NOT UNIX OR APPLE)
  return()
endif()

install(FILES impulselab.desktop DESTINATION ${data}/applications)
install(FILES org.impulselab.ImpulseLab.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES impulselab.xml DESTINATION ${data}/mime/packages)
install(FILES ${source}/resources/icons/impulselab.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES copyright DESTINATION ${manual})

set(man_page ${CMAKE_CURRENT_BINARY_DIR}/impulselab.1.gz)
install(CODE "execute_process(COMMAND \"${CMAKE_COMMAND}\" \"-DPROGRAM=$<TARGET_FILE:impulselab>\"
  -DVERSION=${PROJECT_VERSION} -P \"${CMAKE_CURRENT_SOURCE_DIR}/ManPage.cmake\"
  WORKING_DIRECTORY \"${CMAKE_CURRENT_BINARY_DIR}\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_PACKAGE_CONTACT "The Impulse Lab maintainers <maintainers@impulselab.example>"
  CACHE STRING "Who to write to about the Debian package")

# Debian asks every package for a changelog.
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(changelog.in changelog @ONLY)
install(CODE "execute_process(COMMAND gzip -9nfk changelog
  WORKING_DIRECTORY \"${CMAKE_CURRENT_BINARY_DIR}\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${manual})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME impulselab)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Interactive lessons in which you pause inside a real solver, step one impulse
at a time beside its source, and export the charts. The engine is also here
as a C++ library with a CMake package.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while it runs, and so cannot be read off the binary.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
  GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
