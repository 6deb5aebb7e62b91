#!/usr/bin/env bash
# Installs tfmend in each way that docs/install.md gives, and runs it away from the checkout.
# This catches a file that the build needs and the package omits, or that the binary looks for at run time.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

checkout=$PWD
PATH=$(tests/tools/install.sh)/packaging/bin:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The builds share this folder and one copy of the source, so that only the first takes minutes.
export CARGO_TARGET_DIR=$scratch/target
source=$scratch/source
# maturin would download Rust, should it find none.
export MATURIN_NO_INSTALL_RUST=1

fail() {
  echo "check-install.sh: $*" >&2
  exit 1
}

install_the_package() {
  # The install is the verifying build.
  cargo package --locked --no-verify --allow-dirty
  mkdir "$source"
  tar -xzf "$CARGO_TARGET_DIR"/package/tfmend-*.crate -C "$source" --strip-components 1
  cargo install --locked --path "$source" --root "$scratch/cargo"
}

# With neither a version nor a binary, the action compiles the source that it lies in.
run_the_action() (
  cd "$checkout/testdata/demo"
  export INPUT_ARGS='' INPUT_VERSION='' INPUT_BINARY='' INPUT_SARIF_FILE=''
  RUNNER_TEMP=$scratch GITHUB_OUTPUT=$scratch/outputs "$source/packaging/action/run.sh" >"$scratch/annotations" || true

  grep -qx exit-code=1 "$scratch/outputs" || fail "the action did not exit 1 on the demo"
  grep -q '^::warning title=tfmend' "$scratch/annotations" || fail "the action did not annotate the demo"
)

install_the_wheel_without_rust() {
  "$source/packaging/release/wheel.sh" "$scratch/cargo/bin/tfmend" "$scratch/wheels" --release

  python -m venv "$scratch/wheel"
  env -i PATH="$scratch/wheel/bin" pip install --no-index --no-cache-dir --find-links "$scratch/wheels" tfmend
  grep -qi '^\.TH "\?tfmend' "$scratch/wheel/share/man/man1/tfmend.1" || fail "the wheel has no manual page"
}

# pip clones to a new path, where tfmend's own code must be compiled again. Unoptimised, that takes a fraction of the time.
install_from_git() {
  local repository=$scratch/repository
  git init --quiet "$repository"
  # Unlike the package, this has the workspace and the manifest as they are committed.
  git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -x -C "$repository"
  git -C "$repository" add --force .
  git -C "$repository" -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit --quiet -m source

  # The build takes the pinned maturin from the tools, not the newest from PyPI.
  python -m venv --system-site-packages "$scratch/git"
  MATURIN_PEP517_ARGS='--config profile.release.package.tfmend.opt-level=0' \
    "$scratch/git/bin/pip" install --no-index --no-cache-dir --no-build-isolation --check-build-dependencies "git+file://$repository"
}

for step in install_the_package run_the_action install_the_wheel_without_rust install_from_git; do
  start=$SECONDS
  "$step"
  echo "check-install.sh: $step took $((SECONDS - start)) s"
done

rm -rf "$source" "$scratch/repository" "$CARGO_TARGET_DIR"
for installation in cargo wheel git; do
  env -i PATH=/usr/bin:/bin packaging/release/check-binary.sh "$scratch/$installation/bin/tfmend"
done
