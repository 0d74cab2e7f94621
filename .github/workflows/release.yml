name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    uses: ./.github/workflows/ci.yml
    with:
      flags: --all

  archive:
    strategy:
      matrix:
        # The older Ubuntu, so that the programs run with an older C library.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup target add wasm32-unknown-unknown
      - run: scripts/release
      - run: test "$(target/release/komadai --version)" = "komadai ${GITHUB_REF_NAME#v}"
      - run: target/release/komadai bench
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist/*.tar.gz
          if-no-files-found: error

  wheel:
    strategy:
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      - run: rustup update stable --no-self-update
      - working-directory: bindings/python
        run: |
          # A checkout on Windows does not follow the links.
          rm LICENSE-* && cp ../../LICENSE-* .
          cargo fetch --locked
          ../../scripts/third-party-licences --package komadai-python >LICENSE-THIRD-PARTY
          pip install maturin
          maturin build --release --locked --out dist
          pip install dist/*.whl
          test "$(python -c 'import komadai; print(komadai.__version__)')" = "${GITHUB_REF_NAME#v}"
          python -m doctest README.md
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: bindings/python/dist/*.whl
          if-no-files-found: error

  npm:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup target add wasm32-unknown-unknown
      - working-directory: bindings/js
        run: npm pack && npm test && test -f "komadai-${GITHUB_REF_NAME#v}.tgz"
      - uses: actions/upload-artifact@v4
        with:
          name: npm
          path: bindings/js/*.tgz
          if-no-files-found: error

  publish:
    needs: [checks, archive, wheel, npm]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum ./*.tar.gz ./*.whl ./*.tgz >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*.tar.gz ./*.whl ./*.tgz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
