#!/usr/bin/env bash
# Packs a binary with its documents as tfmend-VERSION-TARGET.tar.gz, or .zip for Windows.
# packaging/action/download.sh relies on that name, and on the folder of the same name inside.
# Usage: archive.sh BINARY TARGET OUTPUT_FOLDER
set -euo pipefail
binary=${1:?the path of tfmend}
target=${2:?a Rust target}
output=${3:?the folder to write to}
here=$(dirname "${BASH_SOURCE[0]}")

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

version=$("$binary" --version)
name=tfmend-${version#tfmend }-$target
mkdir -p "$scratch/$name" "$output"
cp "$binary" "$here/../../LICENSE" "$here/../../README.md" "$scratch/$name"
"$here/manuals.sh" "$binary" "$scratch/$name/share"

if [[ $target == *-windows-* ]]; then
  # Git's bash has no zip.
  python -m zipfile --create "$output/$name.zip" "$scratch/$name"
else
  # COPYFILE_DISABLE keeps macOS from adding a ._ file for each one.
  COPYFILE_DISABLE=1 tar -czf - -C "$scratch" "$name" >"$output/$name.tar.gz"
fi
