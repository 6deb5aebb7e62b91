#!/usr/bin/env bash
# Installs tfmend from its package, as a user would, and runs it away from the checkout.
# This catches a file that the build needs and the package omits, or that the binary looks for at run time.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The install below is the verifying build.
cargo package --locked --no-verify --allow-dirty --target-dir "$scratch/target"
mkdir "$scratch/source"
tar -xzf "$scratch"/target/package/tfmend-*.crate -C "$scratch/source" --strip-components 1
cargo install --locked --path "$scratch/source" --root "$scratch/root" --target-dir "$scratch/target"
rm -rf "$scratch/source" "$scratch/target"

cp -R testdata/demo "$scratch/demo"
cd "$scratch"
root/bin/tfmend diff --unsafe demo | tee demo.patch

for rewrite in 'docker_image.proxy.image_id' 'registry_url = "https://' 'ignore_changes = [os_disk]' 'update  = ' 'package_file '; do
  if ! grep '^+' demo.patch | grep -F -- "$rewrite" >/dev/null; then
    echo "check-install.sh: the installed tfmend did not add '$rewrite' to the demo" >&2
    exit 1
  fi
done
