# A tag such as v0.2.0 drafts a release with an archive for each target, and the images.
# Run by hand on a branch, it builds the same things and drafts nothing.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      # The tables and messages are compiled in, so their line ends must not change on Windows.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update stable --no-self-update && rustup default stable
      - name: Install Zig, which links against an old glibc
        if: runner.os == 'Linux'
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install cargo-zigbuild==0.24.1 ziglang==0.17.1
          echo "$RUNNER_TEMP/zig/bin" >> "$GITHUB_PATH"
      - run: cargo xtask dist "$TARGET"
      - name: Start the program, and stop it from its console
        run: |
          echo stop | "target/$TARGET/release-lto/panda-proxy" --console --offline --listen 127.0.0.1:0
        timeout-minutes: 2
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/dist/*
          if-no-files-found: error

  image:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, arch: amd64 }
          - { runner: ubuntu-24.04-arm, arch: arm64 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker build --tag panda-proxy .
      - run: docker run --rm panda-proxy check --no-probe
      - name: Save the image for `docker load`
        env:
          FILE: panda-proxy-image-${{ matrix.arch }}.tar.gz
        run: |
          docker save panda-proxy | gzip > "$FILE"
          sha256sum "$FILE" > "$FILE.sha256"
      - uses: actions/upload-artifact@v4
        with:
          name: image-${{ matrix.arch }}
          path: panda-proxy-image-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [archive, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum --check ./*.sha256
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag \
            --notes 'CHANGELOG.md, in each archive, lists the changes.' ./panda-proxy-*
