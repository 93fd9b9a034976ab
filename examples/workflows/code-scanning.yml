# Shows the findings as code scanning alerts, which stay open on the default branch until the data is fixed.
name: Data schemas in code scanning

on:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write
  actions: read # only a private repository needs it

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: driftgate/driftgate@v2
        with:
          base: none # report on all files, whichever push changed them
          sarif: driftgate.sarif
      - if: ${{ !cancelled() && hashFiles('driftgate.sarif') }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: driftgate.sarif
