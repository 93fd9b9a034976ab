name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0 # the compatibility test runs the released commit's dist/
      - uses: actions/setup-node@v5
        with:
          node-version: 20 # the oldest that we support; .ci/tools adds 24, which the action runs on
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
        env:
          DRIFTGATE_CORPUS: none # the corpus is not part of the repository

  # `checks` runs these tests on Linux.
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci --no-audit --no-fund
      - run: npm test

  action:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: The gate stops the bundled example
        id: gate
        uses: ./
        continue-on-error: true
        with:
          working-directory: examples/orders
          base: none
          comment: false
      - run: test "$OUTCOME $STATUS" = "failure BREAKING"
        env:
          OUTCOME: ${{ steps.gate.outcome }}
          STATUS: ${{ steps.gate.outputs.status }}
      - name: Drop a column from a committed file
        run: |
          mkdir trial && cd trial && git init --quiet
          printf 'id,total\n1,2\n' > orders.csv
          git add . && git -c user.name=CI -c user.email=ci@example.com commit --quiet --message Start
          printf 'id\n1\n' > orders.csv
      - name: The gate finds that in git, with no contract
        id: git
        uses: ./
        continue-on-error: true
        with:
          working-directory: trial
          base: HEAD
          comment: false
      - run: test "$OUTCOME $STATUS" = "failure BREAKING"
        env:
          OUTCOME: ${{ steps.git.outcome }}
          STATUS: ${{ steps.git.outputs.status }}
