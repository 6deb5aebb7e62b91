#!/usr/bin/env bash
# Fails unless a tag names the version in Cargo.toml. The action finds a version's archives under that tag.
# Usage: check-tag.sh TAG
set -euo pipefail
tag=${1:?a tag}
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

version=$(sed -n '/^version = /{s/.*"\(.*\)".*/\1/p;q;}' Cargo.toml)
if [[ $tag != "v$version" ]]; then
  echo "check-tag.sh: the tag is $tag, but Cargo.toml asks for v$version" >&2
  exit 1
fi
