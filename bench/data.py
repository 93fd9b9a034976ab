"""Writes one benchmark data set. The same arguments give the same data.

usage: data.py NAME SIZE FOLDER

NAME is a function below, or `format-` and a key of WRITERS in formats.py.
"""

import datetime
import functools
import io
import json
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq
from formats import WRITERS

HEADER = "id,customer,country,price,quantity,total,paid,day,created,note\n"


def table(columns: int, rows: int, seed: int) -> pa.Table:
    rng = np.random.default_rng(seed)
    kinds = [
        lambda: pa.array(rng.integers(0, 10**9, rows)),
        lambda: pa.array(rng.random(rows)),
        lambda: pa.array(rng.integers(0, 999, rows)).cast(pa.string()),
        lambda: pa.array(rng.integers(0, 10**15, rows)).cast(pa.timestamp("us")),
    ]
    return pa.table({f"column_{i}": kinds[i % 4]() for i in range(columns)})


def parquet(data: pa.Table, **options: int) -> bytes:
    sink = io.BytesIO()
    pq.write_table(data, sink, **options)
    return sink.getvalue()


def as_text(data: pa.Table, column: int) -> pa.Table:
    return data.set_column(column, f"column_{column}", data[column].cast(pa.string()))


def write(path: Path, body: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(body)


def day(rng: random.Random) -> str:
    return f"2026-{rng.randrange(1, 13):02}-{rng.randrange(1, 29):02}"


def csv_row(i: int, rng: random.Random) -> str:
    cents, quantity, date = rng.randrange(100, 99_999), rng.randrange(1, 50), day(rng)
    note = rng.choice(["", "gift wrap", '"call first, then ring"', "leave at door"])
    return (
        f"{i},customer_{rng.randrange(10**5)},{rng.choice(['DE', 'US', 'JP'])},{cents / 100:.2f},{quantity},"
        f"{cents * quantity / 100:.2f},{rng.choice(['true', 'false'])},{date},{date}T{i % 24:02}:{i % 60:02}:00,{note}\n"
    )


def many(out: Path, files: int) -> None:
    """Parquet files of 20 columns. Three drift, each its own way."""
    drifts = {
        files * 1234 // 10_000: lambda data: data.drop_columns("column_3"),
        files * 5678 // 10_000: lambda data: as_text(data, 0),
        files * 9012 // 10_000: lambda data: data.append_column("extra", data["column_1"]),
    }
    sound = functools.cache(lambda seed: parquet(table(20, 20 + seed % 50, seed)))
    for i in range(files):
        body = parquet(drifts[i](table(20, 20 + i % 50, i))) if i in drifts else sound(i % 10_000)
        write(out / f"batch_{i // 100:04}" / f"part-{i:06}.parquet", body)


def wide(out: Path, files: int) -> None:
    """Parquet files of 300 columns and 40 row groups. One lacks the last column."""
    bodies = [parquet(table(300, 80, seed), row_group_size=2) for seed in range(10)]
    for i in range(files):
        write(out / f"part-{i:05}.parquet", bodies[i % 10])
    write(out / f"part-{files * 3 // 4:05}.parquet", parquet(table(299, 80, 0), row_group_size=2))


def big(out: Path, rows: int) -> None:
    """One CSV file. Only its last row makes `quantity` text."""
    rng = random.Random(1)
    lines = [csv_row(i, rng) for i in range(min(rows, 1_000_000))]
    with open(out / "orders.csv", "w") as file:
        file.write(HEADER)
        file.writelines(lines[i % len(lines)] for i in range(rows - 1))
        file.write("0,customer_1,DE,1.00,twelve,12.00,true,2026-01-01,2026-01-01T00:00:00,\n")


def csvs(out: Path, files: int) -> None:
    """CSV files of 200 rows. One lacks `id`."""
    rng = random.Random(2)
    for i in range(files):
        lines = [HEADER, *(csv_row(row, rng) for row in range(200))]
        if i == files * 777 // 2000:
            lines = [line.split(",", 1)[1] for line in lines]
        (out / f"orders-{i:05}.csv").write_text("".join(lines))


def rules(out: Path, files: int) -> None:
    """CSV files of 200 rows. In the middle one, the total on line 52 is wrong."""
    rng = random.Random(2)
    for i in range(files):
        lines = [HEADER, *(csv_row(row, rng) for row in range(200))]
        if i == files // 2:
            cells = lines[51].split(",")
            lines[51] = ",".join([*cells[:5], "0.01", *cells[6:]])
        write(out / f"batch={i}" / "orders.csv", "".join(lines).encode())


def rule(out: Path, rows: int) -> None:
    """One CSV file. Only its last row has a wrong total."""
    big(out, rows)
    path = out / "orders.csv"
    path.write_bytes(path.read_bytes().replace(b",twelve,", b",11,"))


def constraints(out: Path, rows: int) -> None:
    """Orders and their customers. One more order repeats an id, has no customer and costs less than nothing."""
    n, customers = np.arange(rows), np.arange(50_000)
    orders = pa.table({"id": n, "customer_id": n * 7919 % len(customers), "cents": n * 31 % 99_999})
    wrong = pa.table({"id": [17], "customer_id": [len(customers)], "cents": [-1]})
    pyarrow.csv.write_csv(pa.concat_tables([orders, wrong]), out / "orders.csv")
    pyarrow.csv.write_csv(pa.table({"id": customers, "visits": customers % 9}), out / "customers.csv")


def nested(out: Path, rows: int) -> None:
    """Text keys, a struct and a list, in zstd. `after` gains ten rows and repeats one."""
    rng, n = random.Random(6), np.arange(rows)
    labels = lambda prefix, count: pa.array([f"{prefix}{k}" for k in range(count)]).take(n % count)
    item = pa.StructArray.from_arrays([labels("s", 777), n / 7], ["sku", "price"])
    data = pa.table({
        "id": [f"{rng.getrandbits(128):032x}" for _ in range(rows)],
        "kind": pa.array(list("abc")).take(n % 3),
        "address": pa.StructArray.from_arrays([labels("c", 999), n % 9999], ["city", "zip"]),
        "items": pa.ListArray.from_arrays(np.append(0, np.cumsum(1 + n % 2)), item.take(np.repeat(n, 1 + n % 2))),
    })
    pq.write_table(data.slice(0, rows - 10), out / "before.parquet", compression="zstd")
    pq.write_table(data.take(np.append(n, 17)), out / "after.parquet", compression="zstd")


def sheet(out: Path, rows: int) -> None:
    n = np.arange(rows)
    towns, notes = np.where(n % 2, "Corby", "Alden"), [f"note {i}" for i in range(rows)]
    data = {"id": n, "town": towns, "amount": n % 999 + 0.25, "quantity": n % 7, "note": notes, "customer": n * 7 % 5000}
    WRITERS["xlsx"](pa.table(data), out / "orders.xlsx")


def yaml(out: Path, records: int) -> None:
    with open(out / "stops.yaml", "w") as file:
        for i in range(records):
            file.write(f'- id: {i}\n  name: "Stop {i}"\n  town: Alden\n')
            file.write(f"  tags:\n    - a\n    - b\n  geo:\n    lat: {i % 90}.5\n")


def jsonl(out: Path, records: int) -> None:
    """Nested records. Only the last has `coupon`, and makes `quantity` text."""
    rng = random.Random(3)
    with open(out / "orders.jsonl", "w") as file:
        for i in range(records):
            date = day(rng)
            record = {
                "id": i,
                "customer": {"name": f"customer_{rng.randrange(10**5)}", "country": rng.choice(["DE", "US", "JP"])},
                "quantity": rng.randrange(1, 50),
                "paid": rng.random() < 0.5,
                "created": f"{date}T{i % 24:02}:{i % 60:02}:00Z",
                "items": [
                    {"sku": f"S{rng.randrange(9999)}", "price": rng.randrange(100, 99_999) / 100}
                    for _ in range(rng.randrange(4))
                ],
                "note": rng.choice([None, "gift wrap", 'call "first"', "leave at door"]),
            }
            if i == records - 1:
                record |= {"quantity": "twelve", "coupon": "LAST"}
            file.write(json.dumps(record, separators=(",", ":")) + "\n")


def own_columns(out: Path, files: int) -> None:
    for i in range(files):
        (out / f"row-{i}.csv").write_text(f"id,own_{i}\n1,2\n")


def commit(out: Path) -> None:
    git = ["git", "-C", str(out), "-c", "user.name=Bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"]
    # Every file goes straight into a pack, as in a clone.
    add = ["-c", "core.bigFileThreshold=1", "add", "."]
    for command in (["init", "-q"], add, ["commit", "-qm", "Data"]):
        subprocess.run([*git, *command], check=True)


def beside(out: Path, files: int) -> None:
    """Files that share only `id` and `name`. The last commit adds one more."""
    for i in range(files + 1):
        if i == files:
            commit(out)
        (out / f"table{word(i)}.csv").write_text(f"id,name,{word(i)}_a,{word(i)}_b\n1,x,2,3\n")
    commit(out)


def orders_text(rows: int, rng: random.Random) -> str:
    return HEADER + "".join(csv_row(row, rng) for row in range(rows))


def pull_request(out: Path, files: int) -> None:
    """The last commit adds a row to every file, and takes `id` from the last."""
    rng = random.Random(5)
    texts = {out / f"orders-{i:05}.csv": orders_text(200, rng) for i in range(files)}
    for path, text in texts.items():
        path.write_text(text)
    commit(out)
    for i, (path, text) in enumerate(texts.items()):
        lines = (text + csv_row(200, rng)).splitlines(keepends=True)
        path.write_text("".join(line.split(",", 1)[1] if i == files - 1 else line for line in lines))
    commit(out)


def word(n: int) -> str:
    return "".join(chr(ord("k") + int(digit)) for digit in str(n))


def repository(out: Path, files: int, name=word) -> None:
    """Daily series of up to 1,000 files. The last commit adds a day to one, and a row to its first day."""
    path = lambda series, n: out / f"data/feed_{name(series)}/{datetime.date(2024, 1, 1) + datetime.timedelta(n)}.csv"
    body = lambda i: f"id,town,amount\n{2 * i},Alden,1.5\n{2 * i + 1},Corby,2.5\n".encode()
    for i in range(files):
        write(path(*divmod(i, 1000)), body(i))
    commit(out)
    write(path(0, 0), body(0) + b"-1,Alden,2.0\n")
    write(path(0, min(files, 1000)), body(files))
    commit(out)


def one_series(out: Path, files: int) -> None:
    """Folders that differ only in a number make one series of all the files."""
    repository(out, files, str)


def project(out: Path, scripts: int) -> None:
    """Ten tables, and Python and JavaScript that read them. The last commit renames a column of the first."""
    rng = random.Random(8)
    tables = [f"data/{name}.csv" for name in "orders sales refunds quotes carts gifts loans bids fees tips".split()]
    for name in tables:
        write(out / name, orders_text(200, rng).encode())
    code = {
        "py": 'import pandas as pd\n\nrows = pd.read_csv("%s")\nprint(rows.groupby("country")["total"].sum(), %d)\n',
        "js": 'import { csv } from "d3";\n\nconst rows = await csv("%s");\nconsole.log(rows.map((row) => row.country), %d);\n',
    }
    for i in range(scripts):
        ending = ["py", "js"][i // 10 % 2]
        write(out / f"src/report_{i}.{ending}", (code[ending] % (tables[i % 10], i)).encode())
    commit(out)
    write(out / tables[0], (out / tables[0]).read_bytes().replace(b"country", b"country_code"))
    commit(out)


def arrivals(out: Path, files: int) -> None:
    """CSV files of 50 rows. One in ten lacks `id`."""
    rng = random.Random(9)
    for i in range(files):
        lines = [HEADER, *(csv_row(50 * i + row, rng) for row in range(50))]
        write(out / f"in/orders-{i:05}.csv", "".join(line.split(",", 1)[1] if i % 10 == 9 else line for line in lines).encode())
    commit(out)


def small(out: Path, files: int) -> None:
    """Parquet files of 20 columns that all agree."""
    for i in range(files):
        write(out / f"part-{i}.parquet", parquet(table(20, 20, i)))


def columns(out: Path, width: int) -> None:
    """100 Parquet files. The last lacks `column_3`."""
    data = table(width, 5, 0)
    sound = parquet(data)
    for i in range(99):
        write(out / f"part-{i}.parquet", sound)
    write(out / "part-99.parquet", parquet(data.drop_columns("column_3")))


def csv_columns(out: Path, width: int) -> None:
    """Ten CSV files of 200 rows of whole numbers. The last file's last value is text."""
    rng = random.Random(4)
    header = ",".join(f"column_{i}" for i in range(width))
    text = "\n".join([header, *(",".join(str(rng.randrange(10**4)) for _ in range(width)) for _ in range(200))])
    for i in range(10):
        (out / f"part-{i}.csv").write_text(text + ("x\n" if i == 9 else "\n"))


def variants(out: Path, count: int) -> None:
    """Ten Parquet files for each variant. Bit N of a variant's number makes column 4N text."""
    for variant in range(count):
        data = table(40, 20, variant)
        for bit in range(variant.bit_length()):
            if variant >> bit & 1:
                data = as_text(data, 4 * bit)
        body = parquet(data)
        for i in range(10):
            write(out / f"variant_{variant}" / f"part-{i}.parquet", body)


def datasets(out: Path, count: int) -> None:
    """Folders of 20 Parquet files. One file of `table_1` lacks `column_3`."""
    data = table(20, 20, 0)
    sound = parquet(data)
    for dataset in range(count):
        for i in range(20):
            write(out / f"table_{dataset}" / f"part-{i}.parquet", sound)
    write(out / "table_1" / "part-19.parquet", parquet(data.drop_columns("column_3")))


def pair_csv(out: Path, rows: int) -> None:
    """A table before and after. `after` gains 1%, repeats one id and renames one country."""
    rng = random.Random(3)
    with open(out / "before.csv", "w") as before, open(out / "after.csv", "w") as after:
        before.write(HEADER)
        after.write(HEADER)
        for i in range(rows):
            row = csv_row(i, rng)
            if i < rows * 99 // 100:
                before.write(row)
            row = row.replace(",JP,", ",JPN,")
            after.write(row)
            if i == 17:
                repeated = row
        after.write(repeated)


def to_parquet(out: Path) -> None:
    for path in list(out.glob("*.csv")):
        pq.write_table(pyarrow.csv.read_csv(path), path.with_suffix(".parquet"))
        path.unlink()


def pair_parquet(out: Path, rows: int) -> None:
    pair_csv(out, rows)
    to_parquet(out)


def rows_csv(out: Path, rows: int, shuffled: bool = False) -> None:
    """A table before and after. Of each 400 rows, one is removed, one added and two changed."""
    rng = random.Random(4)
    before = [csv_row(i, rng) for i in range(rows)]
    edits = {11: (",customer_", ",client_"), 13: (",2026-", ",2025-")}
    after = [row.replace(*edits[i % 400], 1) if i % 400 in edits else row for i, row in enumerate(before) if i % 400 != 7]
    after += [csv_row(rows + i, rng) for i in range(rows // 400)]
    if shuffled:
        random.Random(5).shuffle(after)
    for side, lines in {"before": before, "after": after}.items():
        with open(out / f"{side}.csv", "w") as file:
            file.write(HEADER)
            file.writelines(lines)


def rows_shuffled(out: Path, rows: int) -> None:
    rows_csv(out, rows, shuffled=True)


def rows_parquet(out: Path, rows: int) -> None:
    rows_csv(out, rows)
    to_parquet(out)


def envelope(out: Path, records: int) -> None:
    """The records of `jsonl`, as a list inside a JSON document."""
    jsonl(out, records)
    lines = (out / "orders.jsonl").read_text().splitlines()
    (out / "orders.json").write_text('{"orders":[' + ",\n".join(lines) + "]}")
    (out / "orders.jsonl").unlink()


def in_format(ending: str, out: Path, rows: int) -> None:
    """The tables of `rows_csv`, with dates as text, which every format can hold."""
    rows_csv(out, rows)
    options = pyarrow.csv.ConvertOptions(column_types={"day": pa.string(), "created": pa.string()})
    for path in list(out.glob("*.csv")):
        data = pyarrow.csv.read_csv(path, convert_options=options)
        path.unlink()
        WRITERS[ending](data, out / f"{path.stem}.{ending}")


if __name__ == "__main__":
    name, size, folder = sys.argv[1:]
    ending = name.removeprefix("format-")
    writer = functools.partial(in_format, ending) if ending != name else globals()[name.replace("-", "_")]
    writer(Path(folder), int(size))
