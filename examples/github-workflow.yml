# Copy this to .github/workflows/translations.yml, and put in the owner and the commit of the tuzet that you use.
name: Translations

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install "tuzet @ git+https://github.com/OWNER/tuzet@COMMIT"
      - run: tuzet check . --output-format github
