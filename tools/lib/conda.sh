# shellcheck shell=bash
# shellcheck disable=SC2154 # cache comes from common.sh
# Programs from conda-forge, each set in an environment of its own inside the cache.

conda_client() {
  local client
  for client in micromamba mamba conda; do
    if has "$client"; then
      echo "$client"
      return
    fi
  done
  return 1
}

# Installs the packages if need be, and sets conda_prefix to where they are.
conda_install() {
  local packages=("$@") client
  conda_prefix=$cache/conda/$(tr ' =' '_-' <<<"$*")
  is_complete "$conda_prefix" && return

  client=$(conda_client)
  say "Installing $* from conda-forge with $client"
  rm -rf "$conda_prefix"
  mkdir -p "$cache/conda"
  CONDA_PKGS_DIRS=$cache/conda/packages MAMBA_ROOT_PREFIX=$cache/conda/root \
    "$client" create --yes --prefix "$conda_prefix" --override-channels --channel conda-forge \
    "${packages[@]}" >&2 </dev/null ||
    fail_download "$* from conda-forge" "$client's own message is above."
  mark_complete "$conda_prefix"
}

# Puts only the named programs on PATH: an environment's own linker would break the host compiler.
conda_expose() {
  local folder=$conda_prefix/exposed program
  mkdir -p "$folder"
  for program in "$@"; do
    [[ -e $folder/$program ]] || ln -sf "../bin/$program" "$folder/$program"
  done
  PATH=$folder:$PATH
}
