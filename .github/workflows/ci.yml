name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    # Later releases of Ubuntu have renamed webkit2gtk-driver, which .ci/engines installs.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          # `pip install git+file://`, in .ci/installs, never ends on a shallow clone.
          fetch-depth: 0
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked
