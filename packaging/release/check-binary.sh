#!/usr/bin/env bash
# Has a binary fix a copy of the demo, away from the checkout.
# Usage: check-binary.sh BINARY
set -euo pipefail
binary=$(cd "$(dirname "${1:?the path of tfmend}")" && pwd)/$(basename "$1")

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$(dirname "${BASH_SOURCE[0]}")/../../testdata/demo" "$scratch/before"
cd "$scratch"
cp -R before after

"$binary" fix --unsafe after
# diff exits 1 for any difference.
added=$(diff -r before after | grep '^>' || true)

for rewrite in 'docker_image.proxy.image_id' 'registry_url = "https://' 'ignore_changes = [os_disk]' 'update  = ' 'package_file '; do
  if [[ $added != *"$rewrite"* ]]; then
    echo "check-binary.sh: $binary did not add '$rewrite' to the demo" >&2
    exit 1
  fi
done
