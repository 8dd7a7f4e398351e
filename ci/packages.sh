# shellcheck shell=bash
# Installs what is missing of a list of Debian or Ubuntu packages. With root or sudo they go into
# the system. Without, they are unpacked under .deps/, and this shell is pointed at them.

deps=$PWD/.deps

is_present() {
  [[ -e $deps/unpacked/$1 ]] ||
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

install_in_system() {
  # Never empty: under `set -u`, bash before 4.4 takes an empty array for an unset one.
  local -a as_root=(env)
  [[ $EUID -eq 0 ]] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Packages name their own files by absolute path, in links and in libc's linker scripts.
relocate() {
  local link target script
  find "$deps/root" -type l \( -lname '/*' -o -xtype l \) | while IFS= read -r link; do
    target=$(readlink -m "$link")
    target=${target#"$deps/root"}
    if [[ -e $deps/root$target ]]; then
      ln -sfn "$deps/root$target" "$link"
    elif [[ -e $target ]]; then
      ln -sfn "$target" "$link"
    fi
  done
  for script in "$deps"/root/usr/lib/*/lib[cm].so; do
    [[ -f $script && ! -L $script ]] || continue
    sed -i -E 's# /usr/lib/[^ /]+/([^ /]+\.a) # \1 #g' "$script"
  done
}

unpack_in_checkout() {
  local -a apt=(apt-get -qq -o "Dir::State::Lists=$deps/apt/lists" -o "Dir::Cache=$deps/apt/cache"
    -o Debug::NoLocking=1 -o "Dir::Etc::Parts=$deps/apt/conf")
  local archive
  mkdir -p "$deps"/{apt/{conf,lists/partial,cache/archives/partial},root,unpacked}
  "${apt[@]}" update
  "${apt[@]}" install -y --download-only --no-install-recommends "$@"
  for archive in "$deps"/apt/cache/archives/*.deb; do
    dpkg-deb -x "$archive" "$deps/root"
  done
  relocate
  (cd "$deps/unpacked" && touch "$@")
}

use_unpacked() {
  [[ -d $deps/root && -z ${MANGALA_DEPS:-} ]] || return 0
  export MANGALA_DEPS=$deps/root
  local usr=$deps/root/usr triplet
  triplet=$(uname -m)-linux-gnu
  local libraries=$usr/lib/$triplet:$deps/root/lib/$triplet:$usr/lib
  export PATH=$usr/bin:$PATH
  export CMAKE_PREFIX_PATH=$usr${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}
  export LD_LIBRARY_PATH=$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
  export LIBRARY_PATH=$libraries${LIBRARY_PATH:+:$LIBRARY_PATH}
  export PYTHONPATH=$usr/lib/python3/dist-packages${PYTHONPATH:+:$PYTHONPATH}
  export CXXFLAGS="${CXXFLAGS:-} -idirafter '$usr/include' -idirafter '$usr/include/$triplet' -B'$usr/lib/$triplet'"
  # The old kind of run path, which also covers the libraries that libraries need.
  export LDFLAGS="${LDFLAGS:-} '-Wl,--disable-new-dtags,-rpath,$libraries'"
}

need_packages() {
  local -a missing=()
  local package
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt-get here, so these are taken to be installed: $*" >&2
    return
  fi
  for package in "$@"; do
    is_present "$package" || missing+=("$package")
  done
  if ((${#missing[@]} > 0)); then
    echo "Installing ${missing[*]}" >&2
    if [[ $EUID -eq 0 ]] || sudo -n true 2>/dev/null || { [[ -t 0 ]] && sudo -v 2>/dev/null; }; then
      install_in_system "${missing[@]}"
    else
      unpack_in_checkout "${missing[@]}"
    fi
  fi
  use_unpacked
}

need_build_tools() {
  need_packages g++ cmake ninja-build libcli11-dev nlohmann-json3-dev libyaml-cpp-dev libfmt-dev \
    libicu-dev libxxhash-dev libxml2-dev esbuild
  command -v npm >/dev/null || need_packages nodejs npm
}

need_test_tools() {
  need_build_tools
  need_packages catch2
  if ! cmp -s tests/package-lock.json tests/node_modules/.installed; then
    npm ci --prefix tests --no-audit --no-fund
    cp tests/package-lock.json tests/node_modules/.installed
  fi
}

# What the tests run or read, besides the program.
need_test_programs() {
  command -v python3 >/dev/null || need_packages python3
  # The last has a copy of OASIS's schema for XLIFF.
  need_packages strace libxml2-utils wamerican-huge python3-translate php-symfony-translation
}

need_chromium() {
  # The shell is Chromium without its windows, which cost the tests time.
  command -v "${CHROMIUM:-chromium}" >/dev/null || command -v google-chrome >/dev/null ||
    need_packages chromium-headless-shell
}

need_firefox() {
  command -v "${FIREFOX:-firefox-esr}" >/dev/null || command -v firefox >/dev/null || need_packages firefox-esr
}

# configure FOLDER [OPTION…]
configure() {
  # A folder that is configured already keeps its generator.
  CMAKE_GENERATOR=Ninja cmake -S . -B "$1" --log-level=WARNING "${@:2}"
}
