# Builds the packs, the schemas, the looks, the client and the lists of words into the program. Sets embedded_source.
find_program(ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)

set(paths "")
set(entries "")
macro(embed name path)
  list(APPEND paths "${path}")
  list(APPEND entries "${name}=${path}")
endmacro()

file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  content/*.yaml content/*.txt content/texts.lock schemas/*.json
  src/client/index.html src/client/legend.html src/client/review.css src/pack/text/*.txt src/look.yaml)
file(GLOB api_names LIST_DIRECTORIES false CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  src/client/api/*.ts src/client/external/*.ts src/games/*/api/*.ts src/games/*/like.ts
  src/client/screens/* src/client/react/* src/client/react-native/*
  docs/examples/starter/*.* docs/examples/starter/texts/*)
list(APPEND names ${api_names})
list(REMOVE_DUPLICATES names)
foreach(name IN LISTS names)
  embed(${name} ${PROJECT_SOURCE_DIR}/${name})
endforeach()

# The site is bundled once for each engine, against the API laid out as `generate` writes it.
set(client ${PROJECT_SOURCE_DIR}/src/client)
file(GLOB api_sources CONFIGURE_DEPENDS ${client}/api/*.ts)
file(GLOB own_sources CONFIGURE_DEPENDS ${client}/external/*.ts)
file(GLOB_RECURSE site_sources CONFIGURE_DEPENDS ${client}/site/*)
set(bundle ${ESBUILD} --bundle --target=es2020 --log-level=warning)

# `sources` are laid over the API, and the file `over` takes the name `as`.
macro(embed_site name sources over as)
  set(stage ${PROJECT_BINARY_DIR}/site/${name})
  add_custom_command(OUTPUT ${stage}/app.js ${stage}/app.css
    COMMAND ${CMAKE_COMMAND} -E make_directory ${stage}/tutorial
    COMMAND ${CMAKE_COMMAND} -E copy ${api_sources} ${sources} ${stage}/tutorial
    COMMAND ${CMAKE_COMMAND} -E copy ${over} ${stage}/tutorial/${as}
    COMMAND ${bundle} ${client}/site/app.ts --minify
            --alias:tutorial=${stage}/tutorial/index.ts --outfile=${stage}/app.js
    DEPENDS ${api_sources} ${site_sources} ${sources} ${over}
    VERBATIM)
  embed(site/${name}/app.js ${stage}/app.js)
  embed(site/${name}/app.css ${stage}/app.css)
endmacro()

embed_site(own "${own_sources}" ${client}/external/likeness.ts likeness.ts)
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
  embed_site(${engine} "${game_api}" ${twin} engine.ts)
  if(EXISTS ${game}/like.ts)
    embed_site(like-${engine} "${own_sources}" ${game}/like.ts likeness.ts)
  endif()
endforeach()

# What runs a team's module under Node.
set(host ${PROJECT_BINARY_DIR}/host.js)
add_custom_command(OUTPUT ${host}
  COMMAND ${bundle} ${PROJECT_SOURCE_DIR}/src/engine/external/process/host.ts --platform=node --minify-whitespace
          --outfile=${host}
  DEPENDS src/engine/external/process/host.ts
  VERBATIM)
embed(host/host.js ${host})

# What reloads a page under `generate --watch`.
set(reloader ${PROJECT_BINARY_DIR}/reload.js)
add_custom_command(OUTPUT ${reloader}
  COMMAND ${bundle} ${client}/reload.ts --minify --outfile=${reloader}
  DEPENDS ${client}/reload.ts
  VERBATIM)
embed(watch/reload.js ${reloader})

set(embedded_source ${PROJECT_BINARY_DIR}/embedded.cpp)
set(embedded_list ${PROJECT_BINARY_DIR}/embedded.list)
file(GENERATE OUTPUT ${embedded_list} CONTENT "${entries}")
add_custom_command(OUTPUT ${embedded_source}
  COMMAND ${CMAKE_COMMAND} -DLIST=${embedded_list} -DOUTPUT=${embedded_source}
          -P ${PROJECT_SOURCE_DIR}/src/base/embed.cmake
  DEPENDS ${paths} ${embedded_list} src/base/embed.cmake
  VERBATIM)
set_source_files_properties(${embedded_source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
