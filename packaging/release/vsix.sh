#!/usr/bin/env bash
# Packs the VS Code extension with a binary inside, as tfmend-VERSION-PLATFORM.vsix.
# Usage: vsix.sh BINARY PLATFORM OUTPUT_FOLDER
set -euo pipefail
binary=${1:?the path of tfmend}
platform=${2:?a VS Code platform, such as linux-x64}
output=${3:?the folder to write to}
extension=$(cd "$(dirname "${BASH_SOURCE[0]}")/../vscode" && pwd)

version=$("$binary" --version)
mkdir -p "$output"
file=$(cd "$output" && pwd)/tfmend-${version#tfmend }-$platform.vsix

# A binary left there would get into the next package, whatever its platform.
trap 'rm -rf "$extension/bundled"' EXIT
rm -rf "$extension/bundled"
mkdir "$extension/bundled"
cp "$binary" "$extension/bundled"

cd "$extension"
npm ci
npm run package -- --target "$platform" --out "$file"
