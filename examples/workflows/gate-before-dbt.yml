# Builds the dbt models only if their input files fit driftgate.json. For Spark, run spark-submit in the last step.
name: Build the models

on:
  schedule:
    - cron: "43 6 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: driftgate/driftgate@v2
        with:
          base: none # on a push too, the load fails on old drift as it does on new
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install dbt-duckdb
      - run: dbt build
