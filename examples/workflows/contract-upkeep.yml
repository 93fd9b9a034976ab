# Keeps one pull request open that takes new datasets and new columns into driftgate.json; never a breaking change.
# It needs "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.
# The pull request's own checks wait for someone to approve them, unless `token` is an app's.
name: Keep the contract current

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write # not needed with `publish: commit`

concurrency: contract-upkeep

jobs:
  update:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: driftgate/driftgate@v2
        with:
          command: update
          publish: pull-request
