#!/usr/bin/env bash
# Fails if a Linux binary needs a loader or a shared library.
# Usage: check-static.sh BINARY
set -euo pipefail
binary=${1:?the path of tfmend}

headers=$(readelf --program-headers --dynamic "$binary")
if grep -E 'INTERP|NEEDED' <<<"$headers" >&2; then
  echo "check-static.sh: $binary is not static" >&2
  exit 1
fi
