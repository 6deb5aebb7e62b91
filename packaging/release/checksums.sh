#!/usr/bin/env bash
# Writes SHA256SUMS for a folder's release files.
# Usage: checksums.sh FOLDER
set -euo pipefail
cd "${1:?the folder of release files}"

sha256sum tfmend-* >SHA256SUMS
