find_package(Catch2 REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
add_library(test_objects OBJECT ${test_sources} main.cpp fuzz/targets.cpp)
target_include_directories(test_objects PRIVATE .)
target_compile_definitions(test_objects PRIVATE MANGALA_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
# Catch2's macros take long to optimise, and the time goes into the library anyway.
target_compile_options(test_objects PRIVATE -O0)
target_link_libraries(test_objects PUBLIC mangala_core Catch2::Catch2)
# The tests compile as one file, so that Catch2 is read once. Each has a namespace of its own.
set_target_properties(test_objects PROPERTIES UNITY_BUILD ${MANGALA_UNITY} UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(unit_tests)
target_link_libraries(unit_tests PRIVATE test_objects)
include(Catch)
if(MANGALA_SANITIZE)
  catch_discover_tests(unit_tests PROPERTIES TIMEOUT 900)
else()
  catch_discover_tests(unit_tests PROPERTIES TIMEOUT 120)
endif()

add_executable(bench_moves EXCLUDE_FROM_ALL bench/moves.cpp)
target_link_libraries(bench_moves PRIVATE mangala_core)

add_executable(bench_random_games EXCLUDE_FROM_ALL bench/random_games.cpp)
target_include_directories(bench_random_games PRIVATE .)
target_link_libraries(bench_random_games PRIVATE mangala_core)

add_executable(bench_plays EXCLUDE_FROM_ALL bench/plays.cpp)
target_link_libraries(bench_plays PRIVATE mangala_core)

add_executable(bench_number_words EXCLUDE_FROM_ALL bench/number_words.cpp)
target_link_libraries(bench_number_words PRIVATE mangala_core)

add_executable(bench_mistranslations EXCLUDE_FROM_ALL bench/mistranslations.cpp)
target_link_libraries(bench_mistranslations PRIVATE mangala_core)

# Needs clang; ci/fuzz builds it.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp fuzz/targets.cpp)
target_include_directories(fuzzer PRIVATE .)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzzer PRIVATE mangala_core)

# The same tests, with instrumented copies of the rules in place of the library's.
file(GLOB rules_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/games/*/rules.cpp)
add_executable(rules_coverage EXCLUDE_FROM_ALL ${rules_sources})
target_compile_options(rules_coverage PRIVATE -O0 --coverage)
target_link_options(rules_coverage PRIVATE --coverage)
target_link_libraries(rules_coverage PRIVATE test_objects)

set(sowing ${PROJECT_SOURCE_DIR}/src/games/sowing)
add_executable(solver_tests EXCLUDE_FROM_ALL
  main.cpp games/sowing_threads_test.cpp ${sowing}/rules.cpp ${sowing}/solver/solver.cpp)
target_include_directories(solver_tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(solver_tests PRIVATE
  Catch2::Catch2 fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
set_source_files_properties(${sowing}/solver/solver.cpp PROPERTIES COMPILE_OPTIONS -O1)
