cmake_minimum_required(VERSION 3.22)
project(mangala VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Rules engine and tutorial validator for board games")

option(MANGALA_TESTS "Build the C++ tests" OFF)
option(MANGALA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MANGALA_STATIC "Link every library in; ci/package builds those that need it" OFF)
option(MANGALA_UNITY "Compile several folders as one file: a quicker build, and slower small edits" ON)
option(MANGALA_WERROR "Treat warnings as errors" OFF)

if(NOT PROJECT_IS_TOP_LEVEL)
  # A project that fetches mangala runs it as a tool, so optimise it even in a debug build.
  add_compile_options(-O2)
elseif(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(MANGALA_STATIC)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
endif()
find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc data)
if(NOT TARGET yaml-cpp::yaml-cpp) # Before 0.8 the target has no namespace.
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers
  $<$<BOOL:${MANGALA_WERROR}>:-Werror>)
if(MANGALA_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -g1)
  add_link_options(-fsanitize=address,undefined)
endif()

include(src/embedded.cmake)

# Precompiled, because parsing them in every unit would take most of the build.
set(common_headers <algorithm> <functional> <map> <memory> <random> <set> <variant>
  <fmt/format.h> <nlohmann/json.hpp>)

# The commands are declared first, so that the build ends on small files and no core sits idle. They
# do no heavy work, and compile a third faster with -O1.
file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.cpp src/cli/commands/*.cpp)
add_library(mangala_commands OBJECT ${command_sources})
target_link_libraries(mangala_commands PRIVATE mangala_core CLI11::CLI11)
target_precompile_headers(mangala_commands PRIVATE ${common_headers})
target_compile_options(mangala_commands PRIVATE $<$<CONFIG:Release>:-O1>)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "/src/cli/(commands/)?[^/]*$")
# The npm package uses system/node/ instead of system/posix/. Other builds declare system/node/ only
# so that clang-tidy can check it.
if(EMSCRIPTEN)
  list(FILTER library_sources EXCLUDE REGEX "/src/base/system/posix/[^/]*$")
else()
  list(FILTER library_sources EXCLUDE REGEX "/src/base/system/node/[^/]*$")
  file(GLOB node_sources CONFIGURE_DEPENDS src/base/system/node/*.cpp)
  add_library(mangala_node_system OBJECT EXCLUDE_FROM_ALL ${node_sources})
  target_link_libraries(mangala_node_system PRIVATE mangala_core ICU::uc)
  set_target_properties(mangala_node_system PROPERTIES UNITY_BUILD ON)
endif()
set(hash_source ${PROJECT_BINARY_DIR}/source_hash.cpp)
file(GLOB_RECURSE hashed CONFIGURE_DEPENDS src/*.cpp src/*.h src/*.def)
add_custom_command(OUTPUT ${hash_source}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/src -DOUTPUT=${hash_source}
          -P ${PROJECT_SOURCE_DIR}/src/base/source_hash.cmake
  DEPENDS ${hashed} src/base/source_hash.cmake
  VERBATIM)
add_library(mangala_core STATIC ${library_sources} ${embedded_source} ${hash_source})
target_include_directories(mangala_core PUBLIC src)
target_compile_definitions(mangala_core PUBLIC MANGALA_VERSION="${PROJECT_VERSION}")
target_include_directories(mangala_core SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(mangala_core
  PUBLIC nlohmann_json::nlohmann_json fmt::fmt Threads::Threads
  PRIVATE yaml-cpp::yaml-cpp LibXml2::LibXml2 ICU::i18n ICU::uc ICU::data)
target_precompile_headers(mangala_core PRIVATE ${common_headers})

add_executable(mangala)
target_link_libraries(mangala PRIVATE mangala_commands mangala_core)

# Each regular expression below selects the files of one unity build unit. There are few units,
# because each one instantiates the libraries' templates again. Two files in a unit cannot have
# private functions with the same name. A game's rules and solver stay out, because tests link them
# on their own.
set(units "base/|engine/(measured/)?[^/]*$|pack/(text|yaml)/" "engine/external/|pack/(migrate/|art/)?[^/]*$|cli/disk/"
  "engine/(search|scene)/|check/(replay|find|verify)/|cli/terminal/" "check/(tutorial/|drift/|contrast/)?[^/]*$"
  "check/(laws|recording|changes)/" "check/(mining|drafting)/|pack/survey/"
  "output/" "games/" "cli/(commands/)?[^/]*$")
set_target_properties(mangala_core mangala_commands PROPERTIES
  UNITY_BUILD ${MANGALA_UNITY} UNITY_BUILD_MODE GROUP)
foreach(folders IN LISTS units)
  set(sources ${library_sources} ${command_sources})
  list(TRANSFORM sources REPLACE "^.*/src/" "src/")
  list(FILTER sources INCLUDE REGEX "^src/(${folders})")
  list(FILTER sources EXCLUDE REGEX "^src/games/.*/(rules|solver)\\.cpp$")
  list(FIND units ${folders} number)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP unit${number})
endforeach()

include(ci/packaging/targets.cmake)
if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  include(ci/packaging/install.cmake)
endif()

if(MANGALA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# With sanitizers and -Og, the rules and the solvers would be too slow to test.
if(MANGALA_SANITIZE)
  file(GLOB hot_sources src/games/*/rules.cpp src/games/*/*/*.cpp)
  set_source_files_properties(${hot_sources} PROPERTIES
    COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
endif()
