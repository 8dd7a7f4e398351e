# Builds the packs, the schemas and the client's sources into the program. Sets embedded_source.
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  content/*.yaml content/texts.lock schemas/*.json src/client/api/*.ts src/games/engine.ts)

set(paths "")
set(entries "")
foreach(name IN LISTS names)
  list(APPEND paths "${PROJECT_SOURCE_DIR}/${name}")
  list(APPEND entries "${name}=${PROJECT_SOURCE_DIR}/${name}")
endforeach()

set(embedded_source ${PROJECT_BINARY_DIR}/embedded.cpp)
set(embedded_list ${PROJECT_BINARY_DIR}/embedded.list)
file(GENERATE OUTPUT ${embedded_list} CONTENT "${entries}")
add_custom_command(OUTPUT ${embedded_source}
  COMMAND ${CMAKE_COMMAND} -DLIST=${embedded_list} -DOUTPUT=${embedded_source}
          -P ${PROJECT_SOURCE_DIR}/src/core/embed.cmake
  DEPENDS ${paths} ${embedded_list} src/core/embed.cmake
  VERBATIM)
set_source_files_properties(${embedded_source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
