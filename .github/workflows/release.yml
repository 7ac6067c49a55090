# Builds every package and the page for a tag, and attaches them to a draft release.
# This workflow has not been run. The scripts that it calls have, but for the macOS bundle.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  packages:
    strategy:
      matrix:
        include:
          # An old system in a container, so that the packages need no new C library.
          - { system: ubuntu-latest, container: "ubuntu:22.04", platforms: linux windows }
          - { system: macos-latest, platforms: macos }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y build-essential curl git python3 zip gcc-mingw-w64-x86-64-win32
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - run: scripts/package ${{ matrix.platforms }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/package

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/web
      - run: cd target && zip -r glyphcade-page.zip web
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: target/glyphcade-page.zip

  release:
    needs: [packages, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*
        env:
          GH_TOKEN: ${{ github.token }}
