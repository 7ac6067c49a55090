# Runs every check on each change.
name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      # The checks use Debian's browsers. Ubuntu has its own only as snaps.
      image: rust:1-bookworm
      # The test of a full disk mounts a small one.
      options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined --security-opt seccomp=unconfined --shm-size 2g
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  # The checks above never see the code that only these systems use.
  compiles:
    strategy:
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: cargo check --locked -p glyphcade --all-targets
