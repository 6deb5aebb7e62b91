#!/usr/bin/env bash
# Lints the shell scripts and the workflows, after installing the tools for that.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# actionlint hands each `run` to the shellcheck on PATH.
PATH=$(tests/tools/install.sh)/packaging/bin:$PATH

# Scripts in testdata are fixtures' payloads.
find . \( -name target -o -name node_modules -o -name testdata \) -prune -o -name '*.sh' -exec shellcheck .ci/run {} +
actionlint .github/workflows/*.yml

# actionlint skips a composite action's steps, but checks the inputs and outputs of one that is used by its path.
example=$(mktemp .github/example.XXXXXX)
trap 'rm -f "$example"' EXIT
awk '/^```/ { inside = /yaml/; next } inside' packaging/action/README.md |
  sed 's|OWNER/tfmend/\(.*\)@REVISION|./\1|' >"$example"
actionlint "$example"
