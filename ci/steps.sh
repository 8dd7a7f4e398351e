# shellcheck shell=bash
# Runs the named steps of a script, and times each. The step `x` is the script's function `step_x`.

source ci/packages.sh

# run_steps "ALL STEPS" [STEP…]: with no step named, it runs them all.
run_steps() {
  local -a all steps=("${@:2}")
  local step started times=""
  read -ra all <<<"$1"
  ((${#steps[@]} > 0)) || steps=("${all[@]}")
  for step in "${steps[@]}"; do
    declare -F "step_$step" >/dev/null ||
      { echo "$0 has no step \`$step\`. Its steps are: $1" >&2 && exit 2; }
  done
  for step in "${steps[@]}"; do
    echo "== $0 $step"
    started=$SECONDS
    "step_$step"
    times+="${times:+, }$step $((SECONDS - started)) s"
  done
  echo "== $0 passed: $times"
}

# The one build that the tests, the type check and ci/quickstart share.
build_for_tests() {
  need_test_tools
  configure build -DMANGALA_TESTS=ON ${MANGALA_WERROR:+-DMANGALA_WERROR=ON}
  cmake --build build --target "$@"
}

# node_tests [OPTION…] FILE…: a file that takes over TEST_SECONDS fails, so a hang cannot hold up CI.
node_tests() {
  node --test --test-concurrency="$(nproc)" --test-timeout=$((${TEST_SECONDS:-300} * 1000)) \
    --test-reporter=spec "$@"
}

# test_files FOLDER…: the JavaScript test files under these folders, one to a line.
test_files() {
  find "$@" -name node_modules -prune -o -name '*.test.js' -print | sort
}

# cpp_tests BUILD: tests/CMakeLists.txt gives each test its time limit.
cpp_tests() {
  ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --no-tests=error
}
