# What the program needs as a static binary and as WebAssembly, and the notices that each build carries.

set(libraries libcli11-dev nlohmann-json3-dev libyaml-cpp-dev libfmt-dev libicu-dev libxxhash-dev libxml2-dev)

if(MANGALA_STATIC)
  target_link_options(mangala PRIVATE -static)
  list(APPEND libraries libc6-dev libstdc++6)
elseif(EMSCRIPTEN)
  set(bridge ${PROJECT_SOURCE_DIR}/src/base/system/node/bridge.js)
  # npm/main.ts chooses the size of the memory.
  target_link_options(mangala PRIVATE --js-library=${bridge}
    -sENVIRONMENT=node -sMODULARIZE -sNODERAWFS -sPROXY_TO_PTHREAD -sPTHREAD_POOL_SIZE=1 -sEXIT_RUNTIME -sASSERTIONS=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=96MB -sMAXIMUM_MEMORY=4GB -Wno-pthreads-mem-growth
    -sSTACK_SIZE=8MB -sDEFAULT_PTHREAD_STACK_SIZE=8MB
    -sEXPORTED_FUNCTIONS=_main,_mangalaRoom,_mangalaAnswer,_mangalaAskStop
    -sEXPORTED_RUNTIME_METHODS=ENV,wasmMemory)
  set_target_properties(mangala PROPERTIES LINK_DEPENDS ${bridge})
  find_program(WASM_OPT wasm-opt REQUIRED)
  add_custom_command(TARGET mangala POST_BUILD
    COMMAND ${WASM_OPT} -O2 --strip-debug mangala.wasm -o small.wasm)
  # The rest is compiled for size, which also makes it quick to start.
  file(GLOB hot_sources src/games/*/rules.cpp src/games/*/*/solver.cpp)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS "-O2;-msimd128" SKIP_PRECOMPILE_HEADERS ON)
endif()

# Debian keeps each library's notice beside it.
set(notices "mangala is built with these libraries. Each has its own licence, given here.\n")
foreach(library IN LISTS libraries)
  find_file(${library}_NOTICE share/doc/${library}/copyright NO_CMAKE_FIND_ROOT_PATH PATHS /usr)
  if(${library}_NOTICE)
    file(READ ${${library}_NOTICE} notice)
    string(APPEND notices "\n===== ${library} =====\n\n${notice}")
  elseif(MANGALA_STATIC OR EMSCRIPTEN)
    message(FATAL_ERROR "The notice of ${library} is missing from /usr/share/doc")
  else()
    string(APPEND notices "\n===== ${library} =====\n\nThis system does not keep its notice.\n")
  endif()
endforeach()
file(READ ${preact}/LICENSE notice)
string(APPEND notices "\n===== preact =====\n\n${notice}${online_notices}${dealer_notices}")
# Some notices only point at these.
if(MANGALA_STATIC)
  foreach(licence LGPL-2.1 GPL-3)
    file(READ /usr/share/common-licenses/${licence} notice)
    string(APPEND notices "\n===== ${licence} =====\n\n${notice}")
  endforeach()
endif()
file(WRITE ${PROJECT_BINARY_DIR}/NOTICES.txt "${notices}")
