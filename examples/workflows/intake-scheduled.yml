# Every 15 minutes: moves what has landed in a bucket to "clean" or "quarantine", alerts Slack, and loads the
# promoted files into MotherDuck. The contract's patterns name the promoted place, as in
# "files": ["s3://acme-lake/clean/orders/**/*.parquet"].
name: Take in landed files

on:
  schedule:
    - cron: "*/15 * * * *"
  workflow_dispatch:

permissions:
  contents: read
  id-token: write # to sign in to AWS

jobs:
  intake:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.LAKE_INTAKE_ROLE }}
          aws-region: eu-west-1
      - id: intake
        uses: driftgate/driftgate@v2
        with:
          command: intake
          from: s3://acme-lake/landing
          promote-to: s3://acme-lake/clean
          quarantine-to: s3://acme-lake/quarantine
          report: ${{ runner.temp }}/intake.json # the next step loads from it, so one run can take any number of files
          slack-webhook: ${{ secrets.SLACK_WEBHOOK }}

      # A blocked file fails the step above. The good files are listed only once, so load them all the same.
      # A "duplicate" has been listed before.
      - name: Load MotherDuck
        if: ${{ always() && steps.intake.outputs.promoted && steps.intake.outputs.promoted != '[]' }}
        env:
          REPORT: ${{ steps.intake.outputs.report }}
          motherduck_token: ${{ secrets.MOTHERDUCK_TOKEN }}
        run: |
          python3 -m venv "$RUNNER_TEMP/venv"
          "$RUNNER_TEMP/venv/bin/pip" install --quiet duckdb
          "$RUNNER_TEMP/venv/bin/python" - <<'PYTHON'
          import glob, json, os, duckdb
          with open(os.environ["REPORT"]) as report:
              moved = json.load(report)["intake"]["files"]
          files = [
              glob.escape(file["destination"])
              for file in moved
              if file["outcome"] == "Promoted" and file["dataset"] == "orders" and not file.get("duplicate")
          ]
          if files:
              db = duckdb.connect("md:analytics")
              db.execute("create temporary secret (type s3, provider credential_chain)")
              db.execute("insert into orders by name from read_parquet(?, union_by_name = true)", [files])
          PYTHON

      # Anyone can download a public repository's artifacts. The rows are also kept beside each file's audit record.
      - name: Keep the flagged rows
        if: ${{ !cancelled() && github.event.repository.private && steps.intake.outputs.flagged-rows && steps.intake.outputs.flagged-rows != '[]' }}
        uses: actions/upload-artifact@v6
        with:
          name: flagged-rows
          path: .driftgate/flagged/*.csv
          include-hidden-files: true
