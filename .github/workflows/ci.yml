name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
    inputs:
      flags:
        type: string
        default: ""

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    # The checks use Debian's browsers.
    container: rust:1.95-bookworm
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory "$PWD"
      - run: rustup target add wasm32-unknown-unknown
      - uses: actions/cache@v4
        with:
          path: ~/.cache/komadai-ci
          key: ci-${{ hashFiles('Cargo.lock') }}-${{ github.sha }}
          restore-keys: ci-${{ hashFiles('Cargo.lock') }}-
      - run: .ci/run "$FLAGS"
        env:
          FLAGS: ${{ inputs.flags }}

  installs:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          # Cargo cannot install from a shallow clone.
          fetch-depth: 0
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: scripts/check-install
