#!/usr/bin/env bash
# Installs the outside tools that the ignored tests drive, and prints the folder that holds them:
#   bin/                     programs
#   linters/bin/             ruff and mypy
#   code-server/bin/         VS Code for a browser
#   packaging/bin/           maturin, actionlint and shellcheck
#   treefmt/bin/             treefmt
#   moto/bin/                the Python that has moto
#   terraform/bin/           Terraform
#   schemas/                 provider schemas, which the tests dump on first use
#   providers/NAME-VERSION/  one conda environment per line of providers.txt
# What is already installed is left alone.
set -euo pipefail

here=$(dirname "${BASH_SOURCE[0]}")
tools=$(realpath -m "${TFMEND_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tfmend-tools}")
programs=(opentofu=1.11.5 nvim=0.12 helix=25.07 ripgrep pre-commit jsonschema python openssl)
linters=(ruff=0.16.9 mypy=2.3.0)
packaging=(maturin=1.12.6 actionlint=1.7.12 shellcheck=0.11.0)
debian_packages=(chromium curl tmux unzip vim vim-ale)

fail() {
  echo "install.sh: $*" >&2
  exit 1
}

# The stamp is written last, so an interrupted or outdated environment is made again.
environment() {
  local prefix=$1
  shift
  if [[ -f $prefix/.installed && $(<"$prefix/.installed") == "$*" ]]; then
    return
  fi
  command -v micromamba >/dev/null ||
    fail "micromamba is not on PATH. It fetches the test tools from conda-forge; install it and run this again."
  echo "Installing $*"
  rm -rf "$prefix"
  micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$prefix" "$@" </dev/null
  echo "$*" >"$prefix/.installed"
}

install_providers() {
  local source version
  while read -r source version; do
    [[ -z $source || $source == '#'* ]] && continue
    # Without --no-deps, each provider would bring a copy of Terraform.
    environment "$tools/providers/${source#*/}-$version" --no-deps "terraform-provider-${source#*/}=$version"
  done <"$here/providers.txt"
}

install_debian_packages() {
  command -v apt-get >/dev/null || fail "apt-get is needed to install ${debian_packages[*]}."
  local installed sudo=()
  installed=$(dpkg-query --show --showformat '${db:Status-Status}\n' "${debian_packages[@]}" 2>/dev/null | grep -cx installed || true)
  ((installed < ${#debian_packages[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update --quiet
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --quiet --no-install-recommends "${debian_packages[@]}"
}

mkdir -p "$tools"
{
  flock 9 # Several checkouts share the folder.
  environment "$tools/programs" "${programs[@]}"
  ln -sfn programs/bin "$tools/bin"
  environment "$tools/linters" "${linters[@]}"
  environment "$tools/code-server" code-server=4.114
  environment "$tools/packaging" "${packaging[@]}"
  environment "$tools/treefmt" treefmt=2.4.1
  environment "$tools/moto" moto=5.1.22
  environment "$tools/terraform" terraform=1.15.5
  install_providers
  install_debian_packages
} 9>"$tools/.lock" >&2
echo "$tools"
