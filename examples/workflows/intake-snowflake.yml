# Every hour: gates what has landed in an Azure container, and loads the promoted files into Snowflake. A corrected file
# replaces the old one, in the lake and in the table. Run it by hand with "retry" to judge the quarantined files again.
# It expects a stage LAKE at the container's root, and a table ORDERS with a text column SOURCE_FILE.
name: Load Snowflake

on:
  schedule:
    - cron: "7 * * * *"
  workflow_dispatch:
    inputs:
      retry:
        description: Judge the quarantined files again
        type: boolean

permissions:
  contents: read
  id-token: write # to sign in to Azure
  issues: write # to keep an issue open while a file is held

concurrency: load-snowflake # two versions of one file must be loaded in order

jobs:
  intake:
    runs-on: ubuntu-latest
    env:
      AZURE_STORAGE_ACCOUNT: acmelake
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: azure/login@v3
        with:
          client-id: ${{ vars.AZURE_CLIENT_ID }}
          tenant-id: ${{ vars.AZURE_TENANT_ID }}
          subscription-id: ${{ vars.AZURE_SUBSCRIPTION_ID }}
      - id: intake
        uses: driftgate/driftgate@v2
        with:
          command: ${{ inputs.retry && 'quarantine' || 'intake' }}
          retry: ${{ inputs.retry }}
          from: az://lake/landing
          promote-to: az://lake/clean
          quarantine-to: az://lake/quarantine
          report: ${{ runner.temp }}/intake.json # the next step loads from it, so one run can take any number of files
          on-collision: replace
          github-issues: true

      # A blocked file fails the step above. The good files are listed only once, so load them all the same.
      - name: Load Snowflake
        if: ${{ always() && steps.intake.outputs.promoted && steps.intake.outputs.promoted != '[]' }}
        env:
          REPORT: ${{ steps.intake.outputs.report }}
          SNOWFLAKE_ACCOUNT: ${{ vars.SNOWFLAKE_ACCOUNT }}
          SNOWFLAKE_PRIVATE_KEY: ${{ secrets.SNOWFLAKE_PRIVATE_KEY }}
        run: |
          python3 -m venv "$RUNNER_TEMP/venv"
          "$RUNNER_TEMP/venv/bin/pip" install --quiet snowflake-connector-python
          "$RUNNER_TEMP/venv/bin/python" - <<'PYTHON'
          import json, os, snowflake.connector
          from cryptography.hazmat.primitives.serialization import load_pem_private_key
          with open(os.environ["REPORT"]) as report:
              moved = json.load(report)["intake"]["files"]
          files = [
              file["destination"].removeprefix("az://lake/")
              for file in moved
              if file["outcome"] == "Promoted" and file["dataset"] == "orders" and not file.get("duplicate")
          ]
          key = load_pem_private_key(os.environ["SNOWFLAKE_PRIVATE_KEY"].encode(), None)
          with snowflake.connector.connect(
              account=os.environ["SNOWFLAKE_ACCOUNT"], user="LOADER", private_key=key,
              warehouse="LOADING", database="ANALYTICS", schema="RAW", autocommit=False,
          ) as db:
              for at in range(0, len(files), 1000):  # the most that FILES takes
                  names = {"files": files[at:at + 1000]}  # uploaders choose these: bind them, never paste them
                  db.cursor().execute("delete from orders where source_file in (%(files)s)", names)
                  db.cursor().execute(
                      """copy into orders from @lake files = (%(files)s) file_format = (type = parquet)
                      match_by_column_name = case_insensitive include_metadata = (source_file = metadata$filename)
                      force = true""",
                      names,
                  )
              db.commit()
          PYTHON
