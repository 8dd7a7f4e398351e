# The libraries that the packages hold, from Debian's sources under SOURCES. ci/package builds them
# once for WebAssembly and once for the static binary.
cmake_minimum_required(VERSION 3.22)
project(libraries C CXX)

set(BUILD_SHARED_LIBS OFF)

if(EMSCRIPTEN)
  set(icu ${SOURCES}/icu/source)
  file(GLOB uc_sources ${icu}/common/*.cpp)
  file(GLOB i18n_sources ${icu}/i18n/*.cpp)
  add_library(icuuc ${uc_sources})
  add_library(icui18n ${i18n_sources})
  # The real data is loaded at run time.
  add_library(icudata ${icu}/stubdata/stubdata.cpp)
  target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION)
  target_compile_definitions(icui18n PRIVATE U_I18N_IMPLEMENTATION)
  target_include_directories(icui18n PRIVATE ${icu}/i18n)
  foreach(library icuuc icui18n icudata)
    target_include_directories(${library} PUBLIC ${icu}/common)
    target_compile_options(${library} PRIVATE -w)
    target_compile_definitions(${library} PRIVATE U_STATIC_IMPLEMENTATION UCONFIG_NO_COLLATION
      UCONFIG_NO_TRANSLITERATION UCONFIG_NO_REGULAR_EXPRESSIONS UCONFIG_NO_IDNA UCONFIG_NO_FILE_IO)
  endforeach()
  install(TARGETS icuuc icui18n icudata)
  install(DIRECTORY ${icu}/common/unicode ${icu}/i18n/unicode TYPE INCLUDE)
  set(ICU_INCLUDE_DIR ${icu}/common CACHE PATH "")
  foreach(part DATA I18N UC)
    string(TOLOWER ${part} name)
    set(ICU_${part}_LIBRARY_RELEASE ${CMAKE_INSTALL_PREFIX}/lib/libicu${name}.a CACHE PATH "")
  endforeach()
endif()

foreach(part TESTS TOOLS CONTRIB)
  set(YAML_CPP_BUILD_${part} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${SOURCES}/yaml-cpp yaml-cpp)
# It installs itself only as the top project.
install(TARGETS yaml-cpp EXPORT yaml-cpp-config)
install(EXPORT yaml-cpp-config DESTINATION lib/cmake/yaml-cpp)
install(DIRECTORY ${SOURCES}/yaml-cpp/include/yaml-cpp TYPE INCLUDE)

set(FMT_INSTALL ON CACHE BOOL "")
add_subdirectory(${SOURCES}/fmtlib fmt)
# Newer compilers refuse this release's check of format strings.
target_compile_definitions(fmt PUBLIC $<$<BOOL:${EMSCRIPTEN}>:FMT_CONSTEVAL=>)

# Encodings go through ICU, since glibc's iconv loads modules at run time.
foreach(part C14N CATALOG DEBUG DOCB FTP HTML HTTP ICONV LZMA MODULES PATTERN PROGRAMS PYTHON READER
    REGEXPS SCHEMAS SCHEMATRON TESTS VALID XINCLUDE XPATH XPTR ZLIB)
  set(LIBXML2_WITH_${part} OFF CACHE BOOL "")
endforeach()
set(LIBXML2_WITH_ICU ON CACHE BOOL "")
add_subdirectory(${SOURCES}/libxml2 libxml2)
