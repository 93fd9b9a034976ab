#!/usr/bin/env python3
"""Write the before/after pairs. Needs pyarrow, duckdb, polars, pandas, fastparquet, fastavro and deltalake.

`expected.json` holds the findings of `diff before after`. Where `init` on before and `check` on after should find
something else, that is in `expected-check.json`. A `contract-` pair is two commits of a repository with a contract, and
its findings are those of `check --base`. All are written here, never recorded from driftgate's output.
"""
import datetime as dt
import gzip
import io
import json
import shutil
import tempfile
from decimal import Decimal
from pathlib import Path

import duckdb
import fastavro
import fastparquet
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
from deltalake import write_deltalake
from pyarrow import orc

HERE = Path(__file__).resolve().parent
MOMENT = dt.datetime(2026, 3, 1, 12, 30)


def written(name, write):
    """One side of a pair: its files, by path."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "file"
        write(str(path))
        return {name: path.read_bytes()}


def table(columns):
    return columns if isinstance(columns, pa.Table) else pa.table({"id": [1, 2], **columns})


def parquet(columns, name="orders.parquet", **options):
    return written(name, lambda path: pq.write_table(table(columns), path, **options))


def arrow(columns):
    def write(path):
        with pa.ipc.new_file(path, table(columns).schema) as writer:
            writer.write_table(table(columns))

    return written("orders.arrow", write)


def orc_file(columns):
    return written("orders.orc", lambda path: orc.write_table(table(columns), path))


def avro(fields, rows=()):
    fields = [{"name": name, "type": kind} for name, kind in {"id": "long", **fields}.items()]
    sink = io.BytesIO()
    fastavro.writer(sink, {"type": "record", "name": "order", "fields": fields}, rows, sync_marker=b"0123456789abcdef")
    return {"orders.avro": sink.getvalue()}


def by_duckdb(columns):
    return written("orders.parquet", lambda path: duckdb.from_arrow(table(columns)).write_parquet(path))


def by_polars(columns):
    return written("orders.parquet", lambda path: pl.from_arrow(table(columns)).write_parquet(path))


def by_fastparquet(columns, **options):
    frame = table(columns).to_pandas()
    return written("orders.parquet", lambda path: fastparquet.write(path, frame, write_index=False, **options))


def delta(columns):
    with tempfile.TemporaryDirectory() as scratch:
        write_deltalake(scratch, table(columns))
        name = f"_delta_log/{0:020}.json"
        return {name: (Path(scratch) / name).read_bytes().replace(scratch.encode(), b"/orders")}


def csv(text, encoding="utf-8"):
    return {"orders.csv": text.encode(encoding)}


def jsonl(*records):
    return {"orders.jsonl": "".join(json.dumps(record) + "\n" for record in records).encode()}


def two_level(side):
    """No writer here can be told to write an old list, so this gives the repeated group the name that marks one."""
    ((name, data),) = side.items()
    edited = data.replace(b"\x04list", b"\x05array")
    footer_length = int.from_bytes(data[-8:-4], "little") + len(edited) - len(data)
    return {name: edited[:-8] + footer_length.to_bytes(4, "little") + b"PAR1"}


def required(name, values):
    return pa.table({"id": [1, 2]}).append_column(pa.field(name, pa.int64(), nullable=False), [values])


def finding(column, status, severity, expected, actual):
    return dict(column_name=column, drift_status=status, severity=severity, expected_type=expected, actual_type=actual)


def dropped(column, was):
    return finding(column, "DROPPED_COLUMN", "breaking", was, None)


def added(column, now):
    return finding(column, "NEW_COLUMN", "additive", None, now)


def retyped(column, was, now, severity="breaking"):
    return finding(column, "DATA_TYPE_MUTATION", severity, was, now)


def pair(name, before, after, *findings, check=None):
    for side, files in {"before": before, "after": after}.items():
        for path, data in files.items():
            (HERE / name / side / path).parent.mkdir(parents=True, exist_ok=True)
            (HERE / name / side / path).write_bytes(data)
    for file, rows in {"expected.json": findings, "expected-check.json": check}.items():
        if rows is not None:
            (HERE / name / file).write_text(json.dumps(list(rows), indent=2) + "\n")


def typed(values, kind):
    return {"x": pa.array(values, kind)}


def storage_differences():
    text, data, lists = ["a", "b"], [b"a", b"b"], [[1], [2, 3]]
    pair("same-large-string", arrow({"x": text}), arrow(typed(text, pa.large_string())))
    pair("same-string-view", arrow({"x": text}), arrow(typed(text, pa.string_view())))
    pair("same-large-binary", arrow({"x": data}), arrow(typed(data, pa.large_binary())))
    pair("same-binary-view", arrow({"x": data}), arrow(typed(data, pa.binary_view())))
    pair("same-large-list", arrow({"x": lists}), arrow(typed(lists, pa.large_list(pa.int64()))))
    pair("same-list-view", arrow({"x": lists}), arrow(typed(lists, pa.list_view(pa.int64()))))
    pair("same-dictionary-encoding", arrow({"x": text}), arrow({"x": pa.array(text).dictionary_encode()}))
    pair("same-run-end-encoding", arrow({"x": text}), arrow({"x": pa.RunEndEncodedArray.from_arrays([1, 2], text)}))
    standard = parquet({"x": lists}, store_schema=False)
    pair("same-list-child-item", standard, parquet({"x": lists}, use_compliant_nested_type=False))
    pair("same-list-child-bag", standard, arrow(typed(lists, pa.list_(pa.field("bag", pa.int64())))))
    boxed = typed([[{"element": 1}], [{"element": 2}]], pa.list_(pa.struct({"element": pa.int64()})))
    pair("same-two-level-list", parquet(boxed), two_level(standard))
    at = lambda unit, zone=None: typed([MOMENT] * 2, pa.timestamp(unit, zone))
    pair("same-utc-spelling", arrow(at("us", "UTC")), arrow(at("us", "+00:00")))
    pair("same-int96-becomes-timestamp", by_fastparquet(at("ns"), times="int96"), parquet(at("us", "UTC")))
    pair("same-timestamp-becomes-int96", parquet(at("ms")), parquet(at("ms"), use_deprecated_int96_timestamps=True))
    pair("same-struct-field-order", parquet({"x": [{"a": 1, "b": "c"}] * 2}), parquet({"x": [{"b": "c", "a": 1}] * 2}))
    pair("same-column-order", parquet({"a": text, "b": data}), parquet({"b": data, "a": text}))
    pair("same-required-becomes-optional", parquet(required("x", [1, 2])), parquet({"x": [1, 2]}))
    pair("same-optional-becomes-required", parquet({"x": [1, 2]}), parquet(required("x", [1, 2])))
    untyped = finding("x", "UNTYPED_COLUMN", "notice", "Null", None)
    pair("same-null-column-gets-a-type", parquet({"x": pa.nulls(2)}), parquet({"x": text}), check=[untyped])
    pair("same-column-becomes-null-type", parquet({"x": text}), parquet({"x": pa.nulls(2)}))
    pair("same-list-of-null", parquet({"x": lists}), parquet({"x": [[], []]}))
    pair("same-compression-and-row-groups", parquet({"x": text}), parquet({"x": text}, compression="zstd", row_group_size=1))
    in_path = parquet({}, "country=NO/orders.parquet")
    in_both = parquet({"country": ["NO"] * 2}, "country=NO/orders.parquet")
    pair("same-partition-moves-to-path", parquet({"country": ["NO"] * 2}), in_path)
    pair("same-partition-in-path-and-file", in_path, in_both)
    litter = {name: b"" for name in ["_SUCCESS", "_metadata", "_common_metadata", ".orders.parquet.crc", ".x.parquet"]}
    pair("same-marker-files", parquet({}), {**parquet({}), **litter})


def text_differences():
    clean = "id,name,price\n1,Zoë,1.5\n2,Bo,2.25\n"
    resaved = lambda column=None: finding(column, "FORMAT_CHANGED", "warning", None, None)
    pair("same-csv-dialect", csv(clean), csv('"id";"name";"price"\n1;"Zoë";1,5\n2;"Bo";2,25\n'), resaved(), resaved("price"))
    pair("same-csv-utf-16", csv(clean), csv(clean, "utf-16"), resaved())
    pair("same-csv-windows-1252", csv(clean), csv(clean, "cp1252"), resaved())
    pair("same-csv-bom", csv(clean), csv(clean, "utf-8-sig"), resaved())
    pair("same-csv-line-ends", csv(clean), csv(clean.replace("\n", "\r\n")))
    pair("same-csv-gzipped", csv(clean), {"orders.csv.gz": gzip.compress(clean.encode(), mtime=0)})
    pair("same-csv-whole-numbers-in-float", csv(clean), csv("id,name,price\n1,Zoë,1\n2,Bo,2\n"))
    order = finding("id", "COLUMN_ORDER", "warning", None, None)
    pair("csv-column-order", csv(clean), csv("name,id,price\nZoë,1,1.5\nBo,2,2.25\n"), order)
    pair("csv-number-becomes-text", csv(clean), csv(clean + "3,Cy,free\n"), retyped("price", "Float64", "Utf8"))
    pair("csv-whole-numbers-gain-fractions", csv(clean), csv(clean + "3.5,Cy,1\n"),
         retyped("id", "Int64", "Float64", "warning"), check=[retyped("id", "Int64", "Float64")])
    pair("csv-text-becomes-numbers", csv(clean), csv("id,name,price\n1,7,1.5\n2,8,2.25\n"),
         retyped("name", "Utf8", "Int64", "warning"), check=[])
    pair("csv-column-emptied", csv(clean), csv("id,name,price\n1,,1.5\n2,,2.25\n"),
         finding("name", "EMPTY_COLUMN", "warning", "Utf8", "Null"), check=[])


def other_writers():
    columns = {
        "name": ["a", None],
        "total": pa.array([Decimal("1.50")] * 2, pa.decimal128(10, 2)),
        "day": [MOMENT.date()] * 2,
        "items": [[{"price": 1.5}], []],
    }
    item = {"type": "record", "name": "item", "fields": [{"name": "price", "type": "double"}]}
    as_avro = avro({
        "name": ["null", "string"],
        "total": {"type": "bytes", "logicalType": "decimal", "precision": 10, "scale": 2},
        "day": {"type": "int", "logicalType": "date"},
        "items": {"type": "array", "items": item},
    }, table(columns).to_pylist())
    pair("same-written-by-duckdb", parquet(columns), by_duckdb(columns))
    pair("same-written-by-polars", parquet(columns), by_polars(columns))
    pair("same-parquet-to-arrow", parquet(columns), arrow(columns))
    pair("same-parquet-to-avro", parquet(columns), as_avro)
    pair("same-avro-to-orc", as_avro, orc_file(columns))
    pair("same-parquet-to-delta", parquet(columns), delta(columns))
    rows = [{"id": 1, "name": "a", "total": 1.5, "day": "2026-03-01", "items": [{"price": 1.5}]}]
    pair("same-parquet-to-json-lines", parquet(columns), jsonl(*rows))
    pair("same-csv-to-parquet", csv("id,name\n1,a\n2,b\n"), parquet({"name": ["a", "b"]}))
    pair("parquet-to-csv-misfit", parquet({"x": [1, 2]}), csv("id,x\n1,1\n2,two\n"), retyped("x", "Int64", "Utf8"))
    pair("parquet-to-avro-narrowed", parquet({"x": [1, 2]}), avro({"x": "int"}, [{"id": 1, "x": 1}, {"id": 2, "x": 2}]), retyped("x", "Int64", "Int32"))
    pair("orc-to-arrow-dropped", orc_file({"x": [1, 2]}), arrow({}), dropped("x", "Int64"))
    pair("delta-column-retyped", delta({"x": [1, 2]}), delta({"x": ["a", "b"]}), retyped("x", "Int64", "Utf8"))


def findings():
    numbers, text = {"x": [1, 2]}, {"x": ["a", "b"]}
    pair("column-dropped", parquet(text), parquet({}), dropped("x", "Utf8"))
    pair("column-added", parquet({}), parquet(text), added("x", "Utf8"))
    pair("column-renamed", parquet(text), parquet({"y": ["a", "b"]}), dropped("x", "Utf8"), added("y", "Utf8"))
    pair("column-case-changed", parquet(text), parquet({"X": ["a", "b"]}), dropped("x", "Utf8"), added("X", "Utf8"))
    pair("number-becomes-text", parquet(numbers), parquet(text), retyped("x", "Int64", "Utf8"))
    pair("integer-widened", parquet(typed([1, 2], pa.int32())), parquet(numbers), retyped("x", "Int32", "Int64"))
    money = lambda scale: parquet(typed([1, 2], pa.decimal128(10, scale)))
    pair("decimal-rescaled", money(2), money(3), retyped("x", "Decimal(10, 2)", "Decimal(10, 3)"))
    at = lambda unit, zone=None: parquet(typed([MOMENT] * 2, pa.timestamp(unit, zone)))
    pair("timestamp-unit-changed", at("us"), at("ns"), retyped("x", "Timestamp(us)", "Timestamp(ns)"))
    pair("timestamp-loses-zone", at("us", "UTC"), at("us"), retyped("x", "Timestamp(us, UTC)", "Timestamp(us)"))
    null = finding("x", "NULL_IN_REQUIRED_COLUMN", "breaking", "Int64", "Int64")
    for name, write in {"parquet": parquet, "arrow": arrow, "orc": orc_file}.items():
        pair(f"null-in-required-column-{name}", parquet(required("x", [1, 2])), write({"x": [1, None]}), null)
    pair("column-emptied", parquet(text), parquet(typed([None, None], pa.string())),
         finding("x", "EMPTY_COLUMN", "warning", "Utf8", "Utf8"), check=[])
    indexed = pa.Table.from_pandas(pd.DataFrame({"id": [1, 2]}, index=[7, 3]), preserve_index=True)
    pair("stray-pandas-index", parquet({}), parquet(indexed),
         finding("__index_level_0__", "STRAY_INDEX", "notice", None, "Int64"))


def nested_findings():
    address = lambda **fields: parquet({"address": [fields] * 2})
    items = lambda price: parquet({"items": [[{"price": price}]] * 2})
    scores = lambda kind: parquet({"scores": pa.array([[("a", 1)]] * 2, pa.map_(pa.string(), kind))})
    pair("struct-field-dropped", address(city="a", zip="b"), address(zip="b"), dropped("address.city", "Utf8"))
    pair("struct-field-added", address(zip="b"), address(city="a", zip="b"), added("address.city", "Utf8"))
    pair("list-item-field-retyped", items(1.5), items("a"), retyped("items[].price", "Float64", "Utf8"))
    pair("map-value-retyped", scores(pa.int64()), scores(pa.float64()), retyped("scores.value", "Int64", "Float64"))
    pair("struct-becomes-text", address(city="a"), parquet({"address": ["a", "b"]}), retyped("address", "Struct", "Utf8"))
    strict = pa.struct([pa.field("a", pa.int64(), nullable=False)])
    before = parquet(typed([{"a": 1}, {"a": 2}], strict))
    pair("same-null-parent-of-required-field", before, parquet({"x": [{"a": 1}, None]}))
    pair("null-in-required-field", before, parquet({"x": [{"a": 1}, {"a": None}]}),
         finding("x.a", "NULL_IN_REQUIRED_COLUMN", "breaking", "Int64", "Int64"))
    before = parquet(typed([[1], [2]], pa.list_(pa.field("item", pa.int64(), nullable=False))))
    pair("same-empty-list-of-required-items", before, parquet({"x": [[1], []]}))


def contract_findings():
    def repository(data, column=None, **settings):
        columns = [{"name": "id", "type": "Int64"}, {"name": "x", "type": "Int32", **(column or {})}]
        datasets = {"orders": {"files": ["orders.*"], "columns": columns, **settings}, **others}
        return {**data, "ids.csv": b"id\n1\n", **contract(datasets)}

    def contract(datasets):
        return {"driftgate.json": (json.dumps({"version": 1, "datasets": datasets}, indent=2) + "\n").encode()}

    def data_change(name, before, after, *findings, **settings):
        pair(f"contract-{name}", repository(before, **settings), repository(after, **settings), *findings)

    others = {"ids": {"files": ["ids.csv"], "columns": [{"name": "id", "type": "Int64"}]}}
    narrow, wide = parquet(typed([1, 2], pa.int32())), parquet({"x": [1, 2]})
    for engine in ("iceberg", "delta", "avro"):
        data_change(f"allows-{engine}-widening", narrow, wide, retyped("x", "Int32", "Int64", "additive"),
                    policy={"widening": engine})
    data_change("forbids-new-columns", narrow, parquet({**typed([1, 2], pa.int32()), "y": [1, 2]}),
                finding("y", "NEW_COLUMN", "breaking", None, "Int64"), policy={"newColumns": "fail"})
    data_change("rule-violated", csv("id,x\n1,1\n"), csv("id,x\n1,-1\n"),
                finding(None, "RULE_VIOLATION", "breaking", None, None),
                rules=[{"name": "x is positive", "sql": "select * from data where x <= 0"}])
    pair("contract-required-removed", repository(narrow, {"required": True}), repository(narrow),
         finding("x", "CONTRACT_WEAKENED", "breaking", None, None))
    pair("contract-edited-to-fit", repository(narrow), repository(wide, {"type": "Int64"}), retyped("x", "Int32", "Int64"))
    pair("contract-dataset-dropped", repository(narrow), {"ids.csv": b"id\n1\n", **contract(others)},
         finding(None, "DROPPED_DATASET", "breaking", None, None))


for old in HERE.iterdir():
    if old.is_dir():
        shutil.rmtree(old)
for write_pairs in (storage_differences, text_differences, other_writers, findings, nested_findings, contract_findings):
    write_pairs()
