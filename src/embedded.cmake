# Builds the packs, schemas, looks, client and word lists into the program. Sets `embedded_source`.
find_program(ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)

set(paths "")
set(entries "")
macro(embed name path)
  list(APPEND paths "${path}")
  list(APPEND entries "${name}=${path}")
endmacro()

# Each pattern also matches in subfolders, so `src/look.yaml` finds the look of every game.
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  content/*.yaml content/*.txt content/*.lock schemas/*.json
  src/client/index.html src/client/legend.html src/client/review.css src/pack/text/*.txt src/look.yaml)
file(GLOB api_names LIST_DIRECTORIES false CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  src/client/index.ts src/client/api/*.ts src/client/external/*.ts src/games/*/api/*.ts
  src/client/screens/* src/client/react/*.tsx src/client/react-native/*.tsx
  docs/examples/starter/*.* docs/examples/starter/texts/*)
list(APPEND names ${api_names})
list(REMOVE_DUPLICATES names)
foreach(name IN LISTS names)
  embed(${name} ${PROJECT_SOURCE_DIR}/${name})
endforeach()

# The site is bundled once for each engine.
set(client ${PROJECT_SOURCE_DIR}/src/client)
file(GLOB_RECURSE site_sources CONFIGURE_DEPENDS ${client}/* src/games/*.ts)
set(bundle ${ESBUILD} --bundle --target=es2020 --log-level=warning)

# Each further argument is NAME=FILE, for an import that src/client/tsconfig.json lists.
macro(embed_site name)
  set(out ${PROJECT_BINARY_DIR}/site/${name})
  set(aliases ${ARGN})
  list(TRANSFORM aliases PREPEND --alias:)
  add_custom_command(OUTPUT ${out}/app.js ${out}/app.css
    COMMAND ${bundle} ${client}/site/app.ts --minify ${aliases} --outfile=${out}/app.js
    DEPENDS ${site_sources}
    VERBATIM)
  embed(site/${name}/app.js ${out}/app.js)
  embed(site/${name}/app.css ${out}/app.css)
endmacro()

embed_site(external)
file(GLOB game_apis CONFIGURE_DEPENDS src/games/*/api)
foreach(api IN LISTS game_apis)
  cmake_path(GET api PARENT_PATH game)
  cmake_path(GET game FILENAME engine)
  embed_site(${engine} site-engine=${api}/engine.ts)
  if(EXISTS ${api}/like.ts)
    embed_site(like-${engine} site-like=${api}/like.ts)
  endif()
endforeach()

# The script that runs an external module under Node.
set(host ${PROJECT_BINARY_DIR}/host.js)
set(host_folder ${PROJECT_SOURCE_DIR}/src/engine/external/process/host)
file(GLOB host_sources CONFIGURE_DEPENDS ${host_folder}/*.ts)
add_custom_command(OUTPUT ${host}
  COMMAND ${bundle} ${host_folder}/main.ts --platform=node --minify --outfile=${host}
  DEPENDS ${host_sources}
  VERBATIM)
embed(host/host.js ${host})

# Small scripts that are added to a page's own.
foreach(name reload preview site/start)
  set(out ${PROJECT_BINARY_DIR}/scripts/${name}.js)
  add_custom_command(OUTPUT ${out}
    COMMAND ${bundle} ${client}/${name}.ts --minify --outfile=${out}
    DEPENDS ${client}/${name}.ts ${client}/bar.ts
    VERBATIM)
  embed(scripts/${name}.js ${out})
endforeach()

set(embedded_source ${PROJECT_BINARY_DIR}/embedded.cpp)
set(embedded_list ${PROJECT_BINARY_DIR}/embedded.list)
file(GENERATE OUTPUT ${embedded_list} CONTENT "${entries}")
add_custom_command(OUTPUT ${embedded_source}
  COMMAND ${CMAKE_COMMAND} -DLIST=${embedded_list} -DOUTPUT=${embedded_source}
          -P ${PROJECT_SOURCE_DIR}/src/base/embed.cmake
  DEPENDS ${paths} ${embedded_list} src/base/embed.cmake
  VERBATIM)
set_source_files_properties(${embedded_source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
