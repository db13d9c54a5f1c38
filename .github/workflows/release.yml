name: Release

# For a version tag, builds the command, the wheels and the page, and attaches them to a draft
# release. Nothing is published until a maintainer does so.
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  native:
    strategy:
      matrix:
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Build and try the command
        run: |
          cargo install --locked --path . --root package
          test "$(package/bin/cheney reveal JC 8D 6H AD)" = 2C
          cp README.md LICENSE-* package/bin
          mkdir dist
          tar -czf "dist/cheney-$(rustc --print host-tuple).tar.gz" -C package/bin .
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: auto
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: web/dist

  draft:
    needs: [native, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft dist/*
        env:
          GH_TOKEN: ${{ github.token }}
