# Builds the packs, the schemas, the looks, the client and the lists of words into the program. Sets embedded_source.
find_program(ESBUILD esbuild REQUIRED)

set(paths "")
set(entries "")
macro(embed name path)
  list(APPEND paths "${path}")
  list(APPEND entries "${name}=${path}")
endmacro()

file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  content/*.yaml content/texts.lock schemas/*.json
  src/client/index.html src/text/*.txt src/look.yaml)
file(GLOB api_names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  src/client/api/*.ts src/games/*/api/*.ts)
foreach(name IN LISTS names api_names)
  embed(${name} ${PROJECT_SOURCE_DIR}/${name})
endforeach()

# The site is bundled once for each engine, against the API laid out as `generate` writes it.
set(client ${PROJECT_SOURCE_DIR}/src/client)
file(GLOB api_sources CONFIGURE_DEPENDS ${client}/api/*.ts)
file(GLOB_RECURSE site_sources CONFIGURE_DEPENDS ${client}/site/*)
file(GLOB twins CONFIGURE_DEPENDS src/games/*/api/engine.ts)
foreach(twin IN LISTS twins)
  cmake_path(GET twin PARENT_PATH game)
  cmake_path(GET game PARENT_PATH game)
  cmake_path(GET game FILENAME engine)
  file(GLOB game_api CONFIGURE_DEPENDS ${game}/api/*.ts)
  foreach(source IN LISTS game_api)
    cmake_path(GET source FILENAME name)
    if((EXISTS ${client}/api/${name} AND NOT name STREQUAL extras.ts) OR name MATCHES "^([a-z][a-z][a-z]?|description)\\.ts$")
      message(FATAL_ERROR "${source} would clash with a shared file or a language's; rename it")
    endif()
  endforeach()
  set(stage ${PROJECT_BINARY_DIR}/site/${engine})
  add_custom_command(OUTPUT ${stage}/app.js ${stage}/app.css
    COMMAND ${CMAKE_COMMAND} -E make_directory ${stage}/tutorial
    COMMAND ${CMAKE_COMMAND} -E copy ${api_sources} ${game_api} ${stage}/tutorial
    COMMAND ${ESBUILD} ${client}/site/app.ts --bundle --minify --target=es2020 --log-level=warning
            --alias:tutorial=${stage}/tutorial/index.ts --outfile=${stage}/app.js
    DEPENDS ${api_sources} ${site_sources} ${game_api}
    VERBATIM)
  embed(site/${engine}/app.js ${stage}/app.js)
  embed(site/${engine}/app.css ${stage}/app.css)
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
