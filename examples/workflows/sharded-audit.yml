# Splits one large check over four runners, then joins their reports into one verdict.
name: Audit the lake in shards

on:
  schedule:
    - cron: "31 4 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: check
        uses: driftgate/driftgate@v2
        with:
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          fail-on: never # the verdict is the next job's
      - if: ${{ !cancelled() && steps.check.outputs.report }}
        uses: actions/upload-artifact@v6
        with:
          name: shard-${{ matrix.shard }}
          path: ${{ steps.check.outputs.report }}
          overwrite: true # for a job that is run again

  # Make this job the required check. It runs whatever became of the shards, as GitHub counts a skipped job as passed.
  verdict:
    needs: shard
    if: ${{ always() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
      - uses: driftgate/driftgate@v2
        with:
          command: merge
          files: shards/**/*.json
