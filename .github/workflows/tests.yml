# This has never run: the project is not hosted yet, and has been run on Linux only.
name: Tests

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  quick:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      # The tests write their own files in the default encoding, which on Windows has no Kazakh letters.
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements.lock
      - if: runner.os == 'Linux'
        name: Install torch without CUDA
        run: pip install --no-deps "$(grep '^torch==' requirements.lock)" --index-url https://download.pytorch.org/whl/cpu
      - if: runner.os == 'macOS'
        name: Install OpenMP for LightGBM
        run: brew install libomp
      - run: pip install --constraint requirements.lock --editable ".[dev,demo]"
      - run: pytest -q -m "not slow"
      - if: runner.os == 'Linux'
        name: Build the manual, whose page of commands must be up to date
        run: mkdocs build && git diff --exit-code docs
