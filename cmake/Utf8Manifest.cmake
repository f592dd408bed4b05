# Has Windows pass a program its command line as UTF-8, so that any path can be named.
if(MINGW)
  enable_language(RC)
endif()

function(add_utf8_manifest target)
  set(manifest ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../packaging/impulselab.manifest)
  if(MINGW)
    # Its linker takes a manifest only as a resource: number 1, of type 24.
    file(CONFIGURE OUTPUT ${target}.rc CONTENT "1 24 \"${manifest}\"\n")
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
  elseif(WIN32)
    target_sources(${target} PRIVATE ${manifest})
  endif()
endfunction()
