#!/usr/bin/env bash
# Runs every test that needs outside tools, after installing them.
# Usage: tests/tools/run.sh [CARGO TEST ARGUMENTS] [-- TEST BINARY ARGUMENTS]
set -euo pipefail

here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
TFMEND_TOOLS=$("$here/install.sh")
export TFMEND_TOOLS PATH="$TFMEND_TOOLS/bin:$TFMEND_TOOLS/treefmt/bin:$PATH"
# The caller's Terraform settings must not reach the tests.
unset "${!TF_@}"

cd "$here/../.."
[[ " $* " == *" -- "* ]] || set -- "$@" --
exec cargo test --no-fail-fast "$@" --ignored
