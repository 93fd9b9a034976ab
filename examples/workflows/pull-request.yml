# Stops a pull request that breaks a data file's schema. It needs no contract, and uses driftgate.json if there is one.
name: Data schemas

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write # for the comment alone

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: driftgate/driftgate@v2
