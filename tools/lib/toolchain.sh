# shellcheck shell=bash
# shellcheck disable=SC2154 # cache and conda_prefix come from common.sh and conda.sh
# Finds or installs Emscripten, Node and CMake, and puts them on PATH. None of it needs root.

emscripten_version=4.0.9
emsdk_version=4.0.23
cmake_version=3.31.6

has_emscripten_4() {
  has emcc && has emcmake && [[ $(emcc -dumpversion 2>/dev/null) == 4.* ]]
}

use_conda_emscripten() {
  conda_install "emscripten=$emscripten_version" nodejs=24.16 python=3.12
  conda_expose node npm npx
  PATH=$conda_prefix/lib/emscripten-$emscripten_version:$PATH
  export EMSDK_PYTHON=$conda_prefix/bin/python3
  # The settings of another Emscripten must not reach this one.
  unset EM_CONFIG EM_CACHE
}

use_emsdk() {
  local folder=$cache/emsdk-$emscripten_version
  if ! is_complete "$folder"; then
    has python3 || fail "emsdk needs Python 3." "Install python3, or micromamba, and run the same command again."
    fetch_from_github "emsdk" "emscripten-core/emsdk/archive/refs/tags/$emsdk_version.tar.gz" "$folder"
    say "Installing Emscripten $emscripten_version with emsdk"
    { "$folder/emsdk" install "$emscripten_version" && "$folder/emsdk" activate "$emscripten_version"; } >&2 ||
      fail_download "Emscripten $emscripten_version" "emsdk's own message is above."
    mark_complete "$folder"
  fi
  set +u
  # shellcheck source=/dev/null
  EMSDK_QUIET=1 source "$folder/emsdk_env.sh"
  set -u
  PATH=$(dirname "$EMSDK_NODE"):$PATH
}

# conda-forge pairs Emscripten 4.0.9 with Binaryen 117, which cannot optimise its output.
provide_binaryen() {
  local found
  found=$("$(em-config BINARYEN_ROOT)/bin/wasm-opt" --version)
  at_least 121 "$found" && return
  conda_client >/dev/null ||
    fail "this Emscripten comes with $found, and version 121 or later is needed." \
      "Set EM_BINARYEN_ROOT to a newer Binaryen and run the same command again."
  conda_install binaryen=121
  export EM_BINARYEN_ROOT=$conda_prefix
}

provide_emscripten() {
  if has_emscripten_4; then
    :
  elif conda_client >/dev/null; then
    use_conda_emscripten
  else
    use_emsdk
  fi
  provide_binaryen
}

has_node() {
  has node && has npm && at_least 22.13 "$(node --version)"
}

provide_node() {
  has_node && return
  if [[ -n ${EMSDK_NODE:-} ]]; then
    PATH=$(dirname "$EMSDK_NODE"):$PATH
    has_node && return
  fi
  conda_client >/dev/null ||
    fail "Node 22.13 or later is needed." "Install it, or micromamba, and run the same command again."
  conda_install nodejs=24.16
  conda_expose node npm npx
}

use_kitware_cmake() {
  local folder=$cache/cmake-$cmake_version platform programs=bin
  platform=linux-$(uname -m)
  if [[ $(uname -s) == Darwin ]]; then
    platform=macos-universal
    programs=CMake.app/Contents/bin
  fi
  if ! is_complete "$folder"; then
    fetch_from_github "CMake $cmake_version" \
      "Kitware/CMake/releases/download/v$cmake_version/cmake-$cmake_version-$platform.tar.gz" "$folder"
    mark_complete "$folder"
  fi
  PATH=$folder/$programs:$PATH
}

provide_cmake() {
  has cmake && at_least 3.25 "$(cmake --version)" && return
  if conda_client >/dev/null; then
    conda_install cmake=3.31
    conda_expose cmake ctest
  else
    use_kitware_cmake
  fi
}
