# Builds the packs, schemas, looks, client and word lists into the program. Sets `embedded_source`.
find_program(ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(NPM npm REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# The client's libraries come from npm. They are installed again when their lock changes.
set(client ${PROJECT_SOURCE_DIR}/src/client)
set(packages ${PROJECT_BINARY_DIR}/client)
set(preact ${packages}/node_modules/preact)
foreach(name package.json package-lock.json)
  configure_file(${client}/${name} ${packages}/${name} COPYONLY)
endforeach()
if(${packages}/package-lock.json IS_NEWER_THAN ${packages}/node_modules/.package-lock.json)
  execute_process(COMMAND ${NPM} ci --ignore-scripts --no-audit --no-fund --loglevel=error
    WORKING_DIRECTORY ${packages} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()

set(paths "")
set(entries "")
macro(embed name path)
  list(APPEND paths "${path}")
  list(APPEND entries "${name}=${path}")
endmacro()

# Each pattern also matches in subfolders, so `src/look.yaml` finds the look of every game.
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  content/*.yaml content/*.txt content/*.lock schemas/*.json
  src/client/index.html src/client/legend.html src/client/review.css src/client/logo.css src/pack/text/*.txt src/look.yaml
  src/client/screens/* src/client/react/*.ts src/client/react/*.tsx
  src/client/react-native/*.ts src/client/react-native/*.tsx)
file(GLOB api_names LIST_DIRECTORIES false CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  src/client/index.ts src/client/api/*.ts src/client/external/*.ts src/client/table/*.ts
  src/games/*/api/*.ts
  docs/examples/starter/*.* docs/examples/starter/texts/*)
list(APPEND names ${api_names})
list(REMOVE_DUPLICATES names)
foreach(name IN LISTS names)
  embed(${name} ${PROJECT_SOURCE_DIR}/${name})
endforeach()

embed(notices/preact.txt ${preact}/LICENSE)

# Gathers the licences of the packages that one script includes.
macro(embed_notices name)
  set(notices "")
  foreach(package ${ARGN})
    file(GLOB licence ${packages}/node_modules/${package}/LICENSE*)
    file(READ ${licence} notice)
    string(APPEND notices "\n===== ${package} =====\n\n${notice}")
  endforeach()
  set(${name}_notices "${notices}")
  file(GENERATE OUTPUT ${packages}/${name}.txt CONTENT "${notices}")
  embed(notices/${name}.txt ${packages}/${name}.txt)
endmacro()

embed_notices(online peerjs peerjs-js-binarypack @msgpack/msgpack eventemitter3 webrtc-adapter sdp valibot)
embed_notices(dealer hono @hono/node-server rate-limiter-flexible valibot)

set(bundle ${ESBUILD} --bundle --target=es2020 --log-level=warning)
file(GLOB_RECURSE site_sources CONFIGURE_DEPENDS ${client}/* src/games/*.ts)

# The screens hold their styles as a string, so that an app has no style sheet to import.
set(styles ${packages}/styles.txt)
add_custom_command(OUTPUT ${styles}
  COMMAND ${bundle} ${client}/react/styles/index.css --minify --charset=utf8 --outfile=${styles}
  DEPENDS ${site_sources}
  VERBATIM)
embed(screens/styles.txt ${styles})

# The site and the custom elements are bundled once for each engine. Each further argument is
# NAME=FILE, for an import that src/client/tsconfig.json lists.
macro(embed_site name)
  set(out ${PROJECT_BINARY_DIR}/site/${name})
  set(aliases ${ARGN} screen-styles=${styles} preact=preact react=${client}/site/react.ts)
  list(TRANSFORM aliases PREPEND --alias:)
  add_custom_command(OUTPUT ${out}/app.js ${out}/app.css ${out}/elements.js
    COMMAND ${bundle} ${client}/site/app.tsx ${client}/element/elements.tsx --minify ${aliases}
            --jsx-import-source=preact --entry-names=[name] --outdir=${out}
    WORKING_DIRECTORY ${packages} # An alias for a package is looked up from here.
    DEPENDS ${site_sources} ${styles}
    VERBATIM)
  foreach(file app.js app.css elements.js)
    embed(site/${name}/${file} ${out}/${file})
  endforeach()
endmacro()

# An alias for a package is looked up from the working directory, where the packages are installed.
set(bundle_online ${bundle} --minify --legal-comments=none)
foreach(package peerjs valibot hono @hono/node-server rate-limiter-flexible)
  list(APPEND bundle_online --alias:${package}=${package})
endforeach()

# "Play a friend" is one script for all engines. It takes Preact and the screens from the site's.
set(site ${client}/online/site.ts)
set(out ${PROJECT_BINARY_DIR}/scripts/online.js)
add_custom_command(OUTPUT ${out}
  COMMAND ${bundle_online} ${client}/online/main.tsx --loader:.css=text --outfile=${out}
          --alias:react=${site} --jsx-import-source=site --alias:site/jsx-runtime=${site} --alias:site-engine=${site}
  WORKING_DIRECTORY ${packages}
  DEPENDS ${site_sources}
  VERBATIM)
embed(scripts/online.js ${out})

macro(embed_dealer name)
  set(out ${PROJECT_BINARY_DIR}/dealer/${name}.mjs)
  add_custom_command(OUTPUT ${out}
    COMMAND ${bundle_online} ${client}/online/dealer/main.ts --platform=node --format=esm ${ARGN} --outfile=${out}
    WORKING_DIRECTORY ${packages}
    DEPENDS ${site_sources}
    VERBATIM)
  embed(dealer/${name}.mjs ${out})
endmacro()

embed_site(external)
embed_dealer(external)
file(GLOB game_apis CONFIGURE_DEPENDS src/games/*/api)
foreach(api IN LISTS game_apis)
  cmake_path(GET api PARENT_PATH game)
  cmake_path(GET game FILENAME engine)
  embed_site(${engine} site-engine=${api}/engine.ts site-teams=${client}/api/no_teams.ts
    site-table=${client}/api/no_table.ts)
  file(STRINGS ${api}/engine.ts has_secrets REGEX getView)
  if(has_secrets)
    embed_dealer(${engine} --alias:site-engine=${api}/engine.ts --alias:site-teams=${client}/api/no_teams.ts)
  endif()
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

# `fromBoardgameIo` and its types, as `init` writes them and as the npm package has them.
set(library ${PROJECT_BINARY_DIR}/boardgame_io/from-boardgame-io)
set(library_folder ${PROJECT_SOURCE_DIR}/src/engine/external/boardgame_io)
file(GLOB library_sources CONFIGURE_DEPENDS ${library_folder}/*.ts)
add_custom_command(OUTPUT ${library}.mjs
  COMMAND ${bundle} index.ts --format=esm --external:boardgame.io --outfile=${library}.mjs
          "--banner:js=// mangala wrote this file. Do not edit it. The npm package has it as `mangala/boardgame.io`."
  WORKING_DIRECTORY ${library_folder}
  DEPENDS ${library_sources}
  VERBATIM)
set(library_types ${library_folder}/types.ts ${client}/api/engine_interface.ts)
add_custom_command(OUTPUT ${library}.d.mts
  COMMAND ${CMAKE_COMMAND} "-DFILES=${library_types}" -DOUTPUT=${library}.d.mts
          -P ${library_folder}/declarations.cmake
  DEPENDS ${library_types} ${library_folder}/declarations.cmake
  VERBATIM)
foreach(ending mjs d.mts)
  embed(boardgame_io/from-boardgame-io.${ending} ${library}.${ending})
endforeach()

# Small scripts that are added to a page's own.
foreach(name reload preview site/start site/piece_facts site/art)
  set(out ${PROJECT_BINARY_DIR}/scripts/${name}.js)
  add_custom_command(OUTPUT ${out}
    COMMAND ${bundle} ${client}/${name}.ts --minify --outfile=${out}
    DEPENDS ${site_sources}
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
