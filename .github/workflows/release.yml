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
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - name: Build the command on an older Linux, so that it runs with an older C library
        if: runner.os == 'Linux'
        run: >
          docker run --rm --user "$(id -u)" --volume "$PWD:/src" --workdir /src rust:bookworm
          cargo install --locked --path . --root package --target-dir /tmp/target
      - name: Build the command
        if: runner.os != 'Linux'
        run: cargo install --locked --path . --root package
        env:
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      - name: Try the command and pack it
        run: |
          if grep -aqi vcruntime140 package/bin/*; then
            echo "the command must not need a C runtime installed" >&2
            exit 1
          fi
          test "$(package/bin/cheney reveal JC 8D 6H AD)" = 2C
          cp README.md LICENSE-* NOTICES package/bin
          mkdir dist
          tar -czf "dist/cheney-$(rustc --print host-tuple).tar.gz" -C package/bin .
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: auto
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: web/build
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: web/dist/cheney.html

  draft:
    needs: [native, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft dist/*
        env:
          GH_TOKEN: ${{ github.token }}
