# Fails a breaking change to data until someone who may label pull requests adds `data-break-ok`.
name: Data schemas

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]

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
        id: data
        continue-on-error: true
      # The label says yes to a break, and never to a file that could not be checked.
      - name: Fail unless the break is approved
        if: >-
          steps.data.outcome == 'failure' &&
          !(steps.data.outputs.status == 'BREAKING' && contains(github.event.pull_request.labels.*.name, 'data-break-ok'))
        run: exit 1
