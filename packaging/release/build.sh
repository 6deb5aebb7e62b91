#!/usr/bin/env bash
# Builds and checks one platform's archive, wheel and VS Code extension. It runs the binary, so it cannot cross-compile.
# Usage: build.sh TARGET OUTPUT_FOLDER [CARGO_PROFILE]
set -euo pipefail
target=${1:?a Rust target}
profile=${3:-dist}
mkdir -p "${2:?the folder to write to}"
output=$(cd "$2" && pwd)
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

case $target in
  x86_64-unknown-linux-*) platform=linux-x64 ;;
  aarch64-unknown-linux-*) platform=linux-arm64 ;;
  x86_64-apple-darwin) platform=darwin-x64 ;;
  aarch64-apple-darwin) platform=darwin-arm64 ;;
  x86_64-pc-windows-msvc) platform=win32-x64 ;;
  *)
    echo "build.sh: there is no release for $target" >&2
    exit 1
    ;;
esac

binary=${CARGO_TARGET_DIR:-target}/$target/$profile/tfmend
maturin_arguments=(--profile "$profile" --target "$target")
[[ $platform != win32-* ]] || binary+=.exe

case $target in
  *-musl)
    export TARGET_CC=musl-gcc
    # The binary is static and so suits both C libraries, but pip takes only a wheel that is tagged for its own.
    maturin_arguments+=(--compatibility manylinux_2_17 musllinux_1_1)
    ;;
  # maturin would otherwise set this itself, and so build again.
  *-darwin) export MACOSX_DEPLOYMENT_TARGET=11.0 ;;
  # Without this, users would need the Visual C++ runtime, or a recent glibc.
  *) export RUSTFLAGS='-C target-feature=+crt-static' ;;
esac

cargo build --locked --profile "$profile" --target "$target"
packaging/release/check-binary.sh "$binary"
[[ $platform != linux-* ]] || packaging/release/check-static.sh "$binary"

packaging/release/archive.sh "$binary" "$target" "$output"
packaging/release/wheel.sh "$binary" "$output" "${maturin_arguments[@]}"
packaging/release/vsix.sh "$binary" "$platform" "$output"
