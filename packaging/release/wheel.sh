#!/usr/bin/env bash
# Builds the wheel with maturin. The binary, built from the same source, prints the wheel's manuals.
# Usage: wheel.sh BINARY OUTPUT_FOLDER [MATURIN ARGUMENTS]
set -euo pipefail
binary=${1:?the path of tfmend}
output=${2:?the folder to write to}
shift 2
here=$(dirname "${BASH_SOURCE[0]}")

# maturin packs a folder of this name if there is one. Naming it in pyproject.toml would fail every other build.
data=$here/../../tfmend.data
mkdir "$data"
trap 'rm -rf "$data"' EXIT

"$here/manuals.sh" "$binary" "$data/data/share"
maturin build --manifest-path "$here/../../Cargo.toml" --out "$output" "$@"
