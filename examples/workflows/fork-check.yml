# Checks pull requests, and saves the report of a fork's for fork-comment.yml, as a fork's own token cannot comment.
name: Data schemas with forks

on: pull_request

permissions:
  contents: read
  pull-requests: write # read-only for a fork, whatever this says

jobs:
  check:
    runs-on: ubuntu-latest
    env:
      IS_FORK: ${{ github.event.pull_request.head.repo.full_name != github.repository }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: driftgate/driftgate@v2
        id: gate
        with:
          comment: ${{ env.IS_FORK == 'false' }}
      - if: ${{ !cancelled() && env.IS_FORK == 'true' }}
        uses: actions/upload-artifact@v6
        with:
          name: driftgate-report
          path: ${{ steps.gate.outputs.report }}
          overwrite: true
          retention-days: 1
