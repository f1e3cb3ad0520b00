# shellcheck shell=bash
# shellcheck disable=SC2154 # cache comes from common.sh
# Debian's signed packages, without root: apt runs on private lists, and leaves the system's alone.

# The mirror that this machine takes its own Debian release from.
debian_mirror() {
  local codename
  grep -qx 'ID=debian' /etc/os-release 2>/dev/null || return 1
  codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  # shellcheck disable=SC2016 # apt expands these
  apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' |
    awk -v codename="$codename" '$2 == codename && $1 ~ /\/debian\/?$/ && !found { print $1; found = 1 } END { exit !found }'
}

# debian_download MIRROR deb|deb-src SUITE APT-GET-WORDS... sets debian_files to the folder that has them.
debian_download() {
  local mirror=$1 kind=$2 suite=$3
  local apt=$cache/apt/$suite keyring=/usr/share/keyrings/debian-archive-keyring.gpg
  shift 3
  local options=(
    "--config-file=$apt/no-hooks.conf"
    "-oDir::Etc::SourceList=$apt/sources.list" "-oDir::Etc::SourceParts=$apt/parts"
    "-oDir::State::Lists=$apt/lists" "-oDir::Cache=$apt/cache" "-oAPT::Sandbox::User=$(id -un)"
  )
  debian_files=$apt/download
  mkdir -p "$apt/lists/partial" "$apt/parts" "$apt/cache"
  echo "$kind [signed-by=$keyring] $mirror $suite main" >"$apt/sources.list"
  # Docker's hook would empty the system's downloads, even in the middle of an install.
  echo "#clear APT::Update;" >"$apt/no-hooks.conf"
  start_afresh "$debian_files"
  apt-get "${options[@]}" update --error-on=any >&2 || return 1
  (cd "$debian_files" && apt-get "${options[@]}" "$@" >&2)
}
