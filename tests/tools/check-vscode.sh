#!/usr/bin/env bash
# Lints, type-checks and packages the VS Code extension, and tests the package in code-server and Chromium.
# Usage: check-vscode.sh [BINARY]. Without one, it builds tfmend.
set -euo pipefail

binary=${1:+$(realpath -e "$1")}
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

if [[ -z $binary ]]; then
  cargo build --locked
  binary=$PWD/target/debug/tfmend
fi
tools=$(tests/tools/install.sh)
chromium=$(command -v chromium)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The work is done in a copy, so that the checkout's own bundled/ neither counts nor gets replaced.
git ls-files -z --cached --others --exclude-standard LICENSE packaging/vscode | xargs -0 cp --parents -t "$scratch"
cd "$scratch/packaging/vscode"

version=$(node -p 'require("./package.json").version')
if [[ $("$binary" --version) != "tfmend $version" ]]; then
  echo "check-vscode.sh: the extension's version, $version, is not that of $binary" >&2
  exit 1
fi
if grep '"resolved"' package-lock.json; then
  echo "check-vscode.sh: package-lock.json must name no registry" >&2
  exit 1
fi

npm ci --no-audit --no-fund --prefer-offline
npm run check:format
npm run check:lint
npm run check:types

npm run package -- --out "$scratch/plain.vsix"

# The launcher runs the binary and says who ran it. It comes without its mode, as a downloaded artifact does.
install -D -m 644 test/support/launcher.sh bundled/tfmend
npm run package -- --target "$(node -p 'process.platform + "-" + process.arch')" --out "$scratch/bundled.vsix"

cp test/stand-in/package.json out/test/stand-in
(
  cd out/test/stand-in
  ../../../node_modules/.bin/vsce package --no-dependencies --allow-missing-repository --skip-license \
    --out "$scratch/stand-in.vsix"
)

# With TMPDIR, the trap also removes what an interrupted test leaves.
TMPDIR=$scratch TFMEND_BINARY=$binary TFMEND_PACKAGES=$scratch TFMEND_CHROMIUM=$chromium \
  TFMEND_CODE_SERVER=$tools/code-server/bin/code-server npm test
