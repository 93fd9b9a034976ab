"""Asks a peer the benchmark's question about the files in the current folder, and prints its answer as JSON.

usage: peers.py duckdb|pyarrow|polars parquet|csv|jsonl
       peers.py duckdb|polars pair-csv|pair-parquet

Each peer is imported only where it is used, so that neither pays for the other.
"""

import json
import sys
from glob import glob


def duckdb_answer(kind: str) -> dict:
    import duckdb

    duckdb.execute("set enable_progress_bar = false")
    if kind == "parquet":
        query = """select count(distinct columns) from (
            select list_sort(list((name, type, converted_type))) as columns
            from parquet_schema('**/*.parquet') group by file_name)"""
        return {"variants": duckdb.execute(query).fetchone()[0]}
    source = {
        "csv": "read_csv('*.csv', sample_size=-1, union_by_name=true)",
        "jsonl": "read_json('*.jsonl', format='newline_delimited', sample_size=-1)",
    }[kind]
    return {name: type_ for name, type_, *_ in duckdb.execute(f"describe from {source}").fetchall()}


def pyarrow_answer(kind: str) -> dict:
    if kind == "parquet":
        from pyarrow.parquet import read_schema

        schemas = map(read_schema, glob("**/*.parquet", recursive=True))
    else:
        from pyarrow.csv import read_csv

        schemas = (read_csv(path).schema for path in glob("*.csv"))
    variants = []
    for schema in schemas:
        if schema not in variants:
            variants.append(schema)
    return {"variants": len(variants)} | {field.name: str(field.type) for field in variants[0]}


def polars_answer(kind: str) -> dict:
    import polars as pl

    if kind == "parquet":
        schemas = map(pl.read_parquet_schema, glob("**/*.parquet", recursive=True))
    else:
        scan, pattern = {"csv": (pl.scan_csv, "*.csv"), "jsonl": (pl.scan_ndjson, "*.jsonl")}[kind]
        schemas = (scan(path, infer_schema_length=None).collect_schema() for path in glob(pattern))
    variants = []
    for schema in schemas:
        if schema not in variants:
            variants.append(schema)
    return {"variants": len(variants)} | {name: str(type_) for name, type_ in variants[0].items()}


def duckdb_profile(path: str) -> dict:
    import duckdb

    duckdb.execute("set enable_progress_bar = false")
    figures = "min(columns(*)), max(columns(*)), count(*) - count(columns(*)), count(distinct columns(*)) as 'distinct \\0'"
    result = duckdb.execute(f"select count(*) as rows, {figures} from '{path}'")
    return dict(zip((name for name, *_ in result.description), result.fetchone()))


def polars_profile(path: str) -> dict:
    import polars as pl

    every = pl.all()
    figures = {"min": every.min(), "max": every.max(), "nulls": every.null_count(), "distinct": every.n_unique()}
    table = pl.scan_csv(path) if path.endswith(".csv") else pl.scan_parquet(path)
    named = (figure.name.prefix(f"{name} ") for name, figure in figures.items())
    return table.select(pl.len().alias("rows"), *named).collect().row(0, named=True)


def pair_answer(peer: str, ending: str) -> dict:
    """The minimum, maximum, nulls and distinct count of each column of both files."""
    profile = {"duckdb": duckdb_profile, "polars": polars_profile}[peer]
    sides = {side: profile(f"{side}.{ending}") for side in ("before", "after")}
    return {side: figures["rows"] - figures["distinct id"] for side, figures in sides.items()}


def join_answer(ending: str) -> dict:
    """A full join, given the key: the rows that were added, removed and changed, and the changes in each column."""
    import duckdb

    duckdb.execute("set enable_progress_bar = false")
    names = ["customer", "country", "price", "quantity", "total", "paid", "day", "created", "note"]
    differs = {name: f"a.id = b.id and a.{name} is distinct from b.{name}" for name in names}
    tests = {"added": "a.id is null", "removed": "b.id is null", "changed": " or ".join(differs.values())} | differs
    counts = ", ".join(f"count(*) filter ({test})" for test in tests.values())
    query = f"select {counts} from 'before.{ending}' a full join 'after.{ending}' b on a.id = b.id"
    return dict(zip(tests, duckdb.execute(query).fetchone()))


if __name__ == "__main__":
    peer, kind = sys.argv[1:]
    if kind.startswith("rows-"):
        print(json.dumps(join_answer(kind.removeprefix("rows-"))))
    elif kind.startswith("pair-"):
        print(json.dumps(pair_answer(peer, kind.removeprefix("pair-"))))
    else:
        print(json.dumps({"duckdb": duckdb_answer, "pyarrow": pyarrow_answer, "polars": polars_answer}[peer](kind)))
