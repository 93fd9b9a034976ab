# Checks a bucket against driftgate.json every night. The contract's patterns name the bucket, as in
# "files": ["s3://acme-lake/orders/**/*.parquet"]. A schedule has no base, so old drift fails too.
name: Audit the lake

on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:

permissions:
  contents: read
  id-token: write # to sign in to AWS
  issues: write # to keep an issue for each dataset that drifts

jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.LAKE_READER_ROLE }}
          aws-region: eu-west-1
      - id: audit
        uses: driftgate/driftgate@v2
        with:
          # Nobody watches a nightly run. The alert opens with the newest file, and the issue closes itself.
          slack-webhook: ${{ secrets.SLACK_WEBHOOK }}
          routes: | # datasets whose "owner" is payments go to that team instead
            payments: slack-webhook=${{ secrets.PAYMENTS_SLACK_WEBHOOK }}
          github-issues: true
      - name: Keep the report
        if: ${{ !cancelled() && steps.audit.outputs.report }}
        uses: actions/upload-artifact@v6
        with:
          name: audit-report
          path: ${{ steps.audit.outputs.report }}
