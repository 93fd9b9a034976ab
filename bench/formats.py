"""Writes one table in each format. A library is imported only for the format that needs it."""

import gzip
import json
import sqlite3
from pathlib import Path

import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq

# Avro and Iceberg have the same names for these.
TYPES = {"int64": "long", "double": "double", "string": "string", "bool": "boolean"}


def write_avro(path: Path, fields: dict, records: list, codec: str = "null") -> None:
    import fastavro

    with open(path, "wb") as file:
        fastavro.writer(file, avro_record("row", fields), records, codec=codec)


def avro_record(name: str, fields: dict) -> dict:
    return {"type": "record", "name": name, "fields": [{"name": key, "type": type_} for key, type_ in fields.items()]}


def avro(data: pa.Table, path: Path) -> None:
    write_avro(path, {field.name: TYPES[str(field.type)] for field in data.schema}, data.to_pylist(), "deflate")


def arrow(data: pa.Table, path: Path) -> None:
    with pa.ipc.new_file(path, data.schema, options=pa.ipc.IpcWriteOptions(compression="lz4")) as file:
        file.write_table(data, 65_536)


def orc(data: pa.Table, path: Path) -> None:
    import pyarrow.orc

    pyarrow.orc.write_table(data, path, compression="zlib")


def csv_gz(data: pa.Table, path: Path) -> None:
    with gzip.open(path, "wb", 6) as file:
        pyarrow.csv.write_csv(data, file)


def geojson(data: pa.Table, path: Path) -> None:
    point = lambda n: {"type": "Point", "coordinates": [n % 179 + 0.25, n % 89 + 0.5]}
    features = [{"type": "Feature", "properties": row, "geometry": point(row["id"])} for row in data.to_pylist()]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))


def yaml(data: pa.Table, path: Path) -> None:
    from yaml import CSafeDumper, dump

    path.write_text(dump(data.to_pylist(), Dumper=CSafeDumper, sort_keys=False))


def xlsx(data: pa.Table, path: Path) -> None:
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Orders")
    for row in [data.column_names, *zip(*data.to_pydict().values())]:
        sheet.append(row)
    book.save(path)


def sqlite(data: pa.Table, path: Path) -> None:
    types = {"int64": "integer", "double": "real", "string": "text", "bool": "boolean"}
    columns = ", ".join(f"{field.name} {types[str(field.type)]}" for field in data.schema)
    with sqlite3.connect(path) as database:
        database.execute(f"create table orders ({columns}, primary key (id))")
        marks = ", ".join("?" * data.num_columns)
        database.executemany(f"insert into orders values ({marks})", zip(*data.to_pydict().values()))


def duckdb(data: pa.Table, path: Path) -> None:
    from duckdb import connect

    with connect(path) as database:
        database.from_arrow(data).create("orders")


def delta(data: pa.Table, path: Path) -> None:
    from deltalake import write_deltalake

    write_deltalake(path, data)


def iceberg(data: pa.Table, path: Path) -> None:
    """One snapshot of one file, with only the fields that a reader needs."""
    for folder in ("data", "metadata"):
        (path / folder).mkdir(parents=True)
    location, numbered = f"file:///{path.name}", list(enumerate(data.schema, 1))
    with_ids = pa.schema(field.with_metadata({"PARQUET:field_id": str(n)}) for n, field in numbered)
    pq.write_table(data.cast(with_ids), path / "data/0.parquet")
    size = (path / "data/0.parquet").stat().st_size
    types = {"content": "int", "file_path": "string", "file_format": "string", "record_count": "long", "file_size_in_bytes": "long"}
    file = dict(zip(types, [0, f"{location}/data/0.parquet", "PARQUET", data.num_rows, size]))
    write_avro(path / "metadata/files.avro", {"status": "int", "data_file": avro_record("file", types)}, [{"status": 1, "data_file": file}])
    types = {"manifest_path": "string", "content": "int", "partition_spec_id": "int", "sequence_number": "long"}
    write_avro(path / "metadata/list.avro", types, [dict(zip(types, [f"{location}/metadata/files.avro", 0, 0, 1]))])
    fields = [{"id": n, "name": field.name, "required": False, "type": TYPES[str(field.type)]} for n, field in numbered]
    metadata = {
        "format-version": 2,
        "location": location,
        "current-schema-id": 0,
        "schemas": [{"schema-id": 0, "type": "struct", "fields": fields}],
        "partition-specs": [{"spec-id": 0, "fields": []}],
        "current-snapshot-id": 1,
        "snapshots": [{"snapshot-id": 1, "schema-id": 0, "manifest-list": f"{location}/metadata/list.avro"}],
    }
    (path / "metadata/v1.metadata.json").write_text(json.dumps(metadata))


WRITERS = {
    "parquet": pq.write_table,
    "csv": pyarrow.csv.write_csv,
    "csv.gz": csv_gz,
    "json": lambda data, path: path.write_text(json.dumps(data.to_pylist())),
    "jsonl": lambda data, path: path.write_text("".join(json.dumps(row) + "\n" for row in data.to_pylist())),
} | {writer.__name__: writer for writer in (arrow, avro, orc, geojson, yaml, xlsx, sqlite, duckdb, delta, iceberg)}
