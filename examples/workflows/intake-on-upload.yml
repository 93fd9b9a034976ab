# Gates one file as soon as it lands, and loads it into BigQuery. Have the bucket's upload event send this to
# POST /repos/OWNER/REPO/dispatches:
#   {"event_type": "file-landed", "client_payload": {"file": "gs://acme-lake/landing/orders/2027-01-05.parquet"}}
# Runs may overlap, and an event may come twice. Do not add a concurrency group: it cancels waiting runs.
# An empty file waits for its bytes. To hear of one that never gets any, also run intake on a schedule.
name: Take in one file

on:
  repository_dispatch:
    types: [file-landed]

permissions:
  contents: read
  id-token: write # to sign in to Google Cloud

jobs:
  intake:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: google-github-actions/auth@v3
        with:
          workload_identity_provider: ${{ vars.WORKLOAD_IDENTITY_PROVIDER }}
          service_account: ${{ vars.INTAKE_SERVICE_ACCOUNT }}
      - id: intake
        uses: driftgate/driftgate@v2
        with:
          command: intake
          files: ${{ github.event.client_payload.file }}
          from: gs://acme-lake/landing
          promote-to: gs://acme-lake/clean
          quarantine-to: gs://acme-lake/quarantine
          teams-webhook: ${{ secrets.TEAMS_WEBHOOK }}

      # The list can also hold files that a killed run promoted, so load it even if this file was blocked.
      - if: ${{ always() && steps.intake.outputs.promoted && steps.intake.outputs.promoted != '[]' }}
        uses: google-github-actions/setup-gcloud@v3
      - name: Load BigQuery
        if: ${{ always() && steps.intake.outputs.promoted && steps.intake.outputs.promoted != '[]' }}
        env:
          REPORT: ${{ steps.intake.outputs.report }} # uploaders choose file names: never paste them into a script
        run: |
          jq -r '.intake.files[] | select(.outcome == "Promoted" and .dataset == "orders" and (.duplicate | not))
            | .destination' "$REPORT" | while IFS= read -r file; do
            bq load --source_format=PARQUET analytics.orders "$file" </dev/null
          done
