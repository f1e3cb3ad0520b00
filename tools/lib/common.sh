# shellcheck shell=bash
# Messages, the cache and downloads, shared by the set-up scripts.

# shellcheck disable=SC2034 # for the scripts that source this
cache=${SUBPIXEL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/subpixel}
github=${SUBPIXEL_MIRROR:-https://github.com}

say() {
  printf '==> %s\n' "$*" >&2
}

fail() {
  printf '\nerror: %s\n' "$1" >&2
  shift
  printf '       %s\n' "$@" >&2
  exit 1
}

fail_download() {
  fail "could not download $1." \
    "Check the network or proxy and run the same command again: finished steps are kept." \
    "${2:-To fetch from a mirror, set SUBPIXEL_MIRROR (see docs/contributing/building.md).}"
}

has() {
  command -v "$1" >/dev/null 2>&1
}

# With its C++ headers and its C library, which Debian packages apart.
has_arm_compiler() {
  has arm-none-eabi-gcc &&
    arm-none-eabi-gcc -x c++ -E -include cmath - </dev/null >/dev/null 2>&1 &&
    [[ -f $(arm-none-eabi-gcc -print-file-name=libm.a) ]]
}

# The ROM uses std::bit_cast, which came with GCC 11.
is_arm_compiler_recent() {
  at_least 11 "$(arm-none-eabi-gcc -dumpversion)"
}

# at_least 22.13 "v24.1.0" succeeds. The version is the first number in the text.
at_least() {
  local wanted=$1 found
  found=$(grep -oE '[0-9]+(\.[0-9]+)*' <<<"$2" | head -n 1)
  [[ -n $found && $(printf '%s\n' "$wanted" "$found" | sort -V | head -n 1) == "$wanted" ]]
}

# A cached folder counts only once it is marked, so an interrupted step is redone from the start.
is_complete() {
  [[ -f $1/.complete ]]
}

mark_complete() {
  touch "$1/.complete"
}

start_afresh() {
  rm -rf "$1"
  mkdir -p "$1"
}

download() {
  local url=$1 file=$2
  if has curl; then
    curl --fail --location --progress-bar --connect-timeout 20 --speed-limit 1 --speed-time 60 \
      --output "$file" "$url"
  elif has wget; then
    wget --timeout=60 --tries=1 --progress=bar --output-document="$file" "$url"
  else
    fail "curl or wget is needed to download $url." "Install either one and run the same command again."
  fi
}

unpack() {
  tar -xf "$1" -C "$2" --strip-components=1 --no-same-owner
}

# Downloads an archive from GitHub, or from its mirror, and unpacks it into an empty folder.
fetch_from_github() {
  local what=$1 path=$2 folder=$3
  local archive=$folder/.download
  start_afresh "$folder"
  say "Downloading $what"
  if ! { download "$github/$path" "$archive" && unpack "$archive" "$folder"; }; then
    fail_download "$what from $github/$path"
  fi
  rm "$archive"
}
