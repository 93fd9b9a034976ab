# Comments on a fork's pull request with the report that fork-check.yml saved. It works once it is on the default branch.
# Its token can write, so it checks nothing out and runs nothing that it downloads. Keep it that way.
name: Data schemas comment

on:
  workflow_run:
    workflows: [Data schemas with forks]
    types: [completed]

permissions:
  actions: read # for the report
  contents: read # for the contract, to say where a waiver goes
  pull-requests: write

jobs:
  comment:
    if: >-
      github.event.workflow_run.head_repository.full_name != github.repository &&
      contains(fromJSON('["success", "failure"]'), github.event.workflow_run.conclusion)
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: driftgate-report
          path: ${{ runner.temp }}/from-fork
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: driftgate/driftgate@v2
        with:
          command: comment
          files: ${{ runner.temp }}/from-fork/report.json
