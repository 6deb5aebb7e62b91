# A tag vVERSION makes a draft release. A run by hand on a branch only builds. Nothing goes to a registry.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-musl, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-musl, runner: ubuntu-24.04-arm }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
    env:
      TARGET: ${{ matrix.target }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: github.ref_type == 'tag'
        run: packaging/release/check-tag.sh "$GITHUB_REF_NAME"

      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          package-manager-cache: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET" --no-self-update
      - run: python -m pip install maturin==1.12.6
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools

      - run: packaging/release/build.sh "$TARGET" target/release-files

      - name: Install the wheel
        run: python -m pip install --no-index --only-binary tfmend --find-links target/release-files tfmend
      - name: Run it through the action
        uses: ./packaging/action
        with:
          binary: tfmend
          args: testdata/demo --exit-zero

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: target/release-files
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          path: release-files
          merge-multiple: true
      - run: packaging/release/checksums.sh release-files
      - run: gh release create "$GITHUB_REF_NAME" release-files/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
