# A tag such as v0.1.0 becomes a GitHub release, with the site as a zip and the wheel.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  pack:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
          fetch-depth: 0 # the long tests take the first release from git
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - run: python build.py test
      - run: python build.py test -m long
      - run: python build.py release --tag "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: release
          if-no-files-found: error

  # Apart, so that no test or dependency runs with the right to write.
  publish:
    needs: pack
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          MANUAL: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/docs/play/installing.md
        run: >
          gh release create "$GITHUB_REF_NAME" release/* --verify-tag
          --title "Kraken Table $GITHUB_REF_NAME"
          --notes "Put kraken-table-site.zip on an https host: $MANUAL"
