"""Asks a peer one question about the files in the current folder, and prints its answer as JSON.

usage: peers.py PEER QUESTION [ARGUMENT ...]

Each peer is imported only where it is used, so that none pays for another.
"""

import json
import sys
from glob import glob

COMPARED = ["customer", "country", "price", "quantity", "total", "paid", "day", "created", "note"]


def query(sql: str) -> list:
    import duckdb

    duckdb.execute("set enable_progress_bar = false")
    result = duckdb.execute(sql)
    return [dict(zip((name for name, *_ in result.description), row)) for row in result.fetchall()]


def relation(path: str) -> str:
    """A file as DuckDB's SQL names it. Of a lake table it gets the Parquet files, and is spared the log."""
    name, ending = path.split(".", 1)
    if ending == "duckdb":
        query(f"attach '{path}' as {name}_file (read_only)")
    features = f"select unnest(features) as feature from read_json('{path}', maximum_object_size=1000000000)"
    return {
        "duckdb": f"{name}_file.orders",
        "geojson": f"(select unnest(feature.properties) from ({features}))",
        "delta": f"'{path}/*.parquet'",
        "iceberg": f"'{path}/data/*.parquet'",
    }.get(ending, f"'{path}'")


def load(peer: str, path: str):
    """All of a file, as an Arrow table."""
    if peer == "fastexcel":
        import fastexcel
        import pyarrow

        return pyarrow.table(fastexcel.read_excel(path).load_sheet(0).to_arrow())
    if peer == "PyYAML":
        import pyarrow

        return pyarrow.Table.from_pylist(records(path))
    if peer == "polars":
        import polars

        return polars.read_avro(path).to_arrow()
    from pyarrow.ipc import open_file

    return open_file(path).read_all()


def records(path: str) -> list:
    import yaml

    with open(path, "rb") as file:
        return yaml.load(file, yaml.CSafeLoader)


def types(peer: str, path: str) -> dict:
    """A file's columns. A text file's types are those of all its values."""
    ending = path.split(".", 1)[1]
    if peer == "DuckDB":
        source = {
            "csv": f"read_csv('{path}', sample_size=-1, union_by_name=true)",
            "jsonl": f"read_json('{path}', format='newline_delimited', sample_size=-1)",
            "json": f"read_json('{path}', sample_size=-1)",
        }.get(ending) or relation(path)
        return {row["column_name"]: row["column_type"] for row in query(f"describe from {source}")}
    if peer == "polars":
        import polars

        if ending == "parquet":
            return polars.read_parquet_schema(path)
        scan = polars.scan_ndjson if ending == "jsonl" else polars.scan_csv
        return scan(path, infer_schema_length=None).collect_schema()
    if peer == "pyarrow":
        return arrow_schema(path, ending)
    if peer == "fastavro":
        import fastavro

        with open(path, "rb") as file:
            return {field["name"]: field["type"] for field in fastavro.reader(file).writer_schema["fields"]}
    if peer == "SQLite":
        import sqlite3

        return dict(sqlite3.connect(path).execute("select name, type from pragma_table_info('orders')"))
    if peer == "deltalake":
        from deltalake import DeltaTable

        return {field.name: field.type.type for field in DeltaTable(path).schema().fields}
    if peer == "PyYAML":
        return {name: type(value).__name__ for name, value in records(path)[-1].items()}
    return load(peer, path).schema


def arrow_schema(path: str, ending: str):
    if ending == "parquet":
        from pyarrow.parquet import read_schema

        return read_schema(path)
    if ending == "orc":
        from pyarrow.orc import ORCFile

        return ORCFile(path).schema
    if ending == "arrow":
        from pyarrow.ipc import open_file

        return open_file(path).schema
    from pyarrow.csv import read_csv

    return read_csv(path).schema


def schema(peer: str, pattern: str) -> dict:
    """How many different schemas the files have, and the types of the first."""
    if peer == "DuckDB" and pattern.endswith("*.parquet"):
        lists = f"select list_sort(list((name, type, converted_type))) as columns from parquet_schema('{pattern}') group by file_name"
        return query(f"select count(distinct columns) as variants from ({lists})")[0]
    variants = []
    for path in [pattern] if peer == "DuckDB" else glob(pattern, recursive=True):
        found = types(peer, path)
        if found not in variants:
            variants.append(found)
    first = variants[0]
    pairs = first.items() if isinstance(first, dict) else zip(first.names, first.types)
    return {"variants": len(variants)} | {name: str(type_) for name, type_ in pairs}


def figures(peer: str, path: str) -> dict:
    if peer == "DuckDB":
        each = "min(columns(*)), max(columns(*)), count(*) - count(columns(*)), count(distinct columns(*)) as 'distinct \\0'"
        return query(f"select count(*) as rows, {each} from '{path}'")[0]
    import polars as pl

    every = pl.all()
    each = {"min": every.min(), "max": every.max(), "nulls": every.null_count(), "distinct": every.n_unique()}
    table = pl.scan_csv(path) if path.endswith(".csv") else pl.scan_parquet(path)
    if path.endswith(".parquet") and any(type_.is_nested() for type_ in table.collect_schema().values()):
        del each["min"], each["max"]
    named = (figure.name.prefix(f"{name} ") for name, figure in each.items())
    return table.select(pl.len().alias("rows"), *named).collect().row(0, named=True)


def profile(peer: str, ending: str) -> dict:
    """Finds each column's nulls and distinct count, and a flat table's ranges. Gives how many rows repeat an id."""
    sides = {side: figures(peer, f"{side}.{ending}") for side in ("before", "after")}
    return {side: found["rows"] - found["distinct id"] for side, found in sides.items()}


def join(peer: str, ending: str) -> dict:
    """A full join, given the key: the rows that were added, removed and changed, and the changes in each column."""
    paths = [f"before.{ending}", f"after.{ending}"]
    if peer not in ("DuckDB", "SQLite"):
        return arrow_join(*(load(peer, path) for path in paths))
    differs = {name: f"a.id = b.id and a.{name} is distinct from b.{name}" for name in COMPARED}
    tests = {"added": "a.id is null", "removed": "b.id is null", "changed": " or ".join(differs.values())} | differs
    counts = ", ".join(f"count(*) filter (where {test}) as {name}" for name, test in tests.items())
    sql = f"select {counts} from {{}} a full join {{}} b on a.id = b.id"
    if peer == "DuckDB":
        return query(sql.format(*map(relation, paths)))[0]
    import sqlite3

    database = sqlite3.connect(paths[0])
    database.execute(f"attach '{paths[1]}' as new")
    return dict(zip(tests, database.execute(sql.format("main.orders", "new.orders")).fetchone()))


def arrow_join(before, after) -> dict:
    from functools import reduce

    import pyarrow.compute as pc

    both = before.join(after, "id", join_type="inner", right_suffix=" after")
    differs = {name: pc.not_equal(both[name], both[f"{name} after"]) for name in COMPARED}
    differs["changed"] = reduce(pc.or_kleene, differs.values())
    counts = {name: pc.sum(flags).as_py() for name, flags in differs.items()}
    return counts | {"added": len(after) - len(both), "removed": len(before) - len(both)}


def constraints(_peer: str) -> dict:
    faults = "count(*) - count(distinct o.id) as repeated, count(*) filter (c.id is null) as unknown, count(*) filter (cents < 0) as low"
    return query(f"select {faults} from 'orders.csv' o left join 'customers.csv' c on o.customer_id = c.id")[0]


def rule(_peer: str, pattern: str, test: str) -> dict:
    return query(f"select count(*) as flagged from '{pattern}' where {test}")[0]


if __name__ == "__main__":
    peer, question, *rest = sys.argv[1:]
    print(json.dumps({each.__name__: each for each in (schema, profile, join, constraints, rule)}[question](peer, *rest)))
