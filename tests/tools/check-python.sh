#!/usr/bin/env bash
# Lints and type-checks the Python files, after installing the tools for that.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

bin=$(tests/tools/install.sh)/linters/bin
"$bin/ruff" format --no-cache --check .
"$bin/ruff" check --no-cache .
# The Python in testdata is a fixture's payload, which nothing runs.
"$bin/mypy" --cache-dir /dev/null --strict --python-version 3.11 --exclude '^(target|testdata)/' .
