"""Writes the databases in this folder, and beside each what SQLite itself says they hold."""
import json
import pathlib
import shutil
import sqlite3

HERE = pathlib.Path(__file__).parent

TYPES = """
create table types (
  a integer primary key autoincrement, b unsigned big int not null, c varchar(20), d double precision, e blob, f,
  g boolean, h date, i datetime, j timestamp with time zone, k time, l decimal(10, 2), m numeric(5), n numeric,
  o uuid, p json, q floating point
);
insert into types (b, d, e, g, h, i, j, l) values
  (-9223372036854775808, 1.5, x'00ff', 1, '2024-02-29', '2024-02-29 10:00:00', 1709200800, 12.5),
  (9223372036854775807, 2, null, 0, 2460369.5, 1709200800500, null, 3);
create table derived (a int, b int generated always as (a * 2) virtual, c text as (a || ',') stored not null);
create virtual table notes using fts5(title, body unindexed, tokenize = 'porter');
create virtual table old_notes using fts4(tokenize porter);
create virtual table boxes using rtree(id, low, high);
create table sales_data (id int);
create table copied_types as select a, c, g, h from types;
create view totals as select sum(b) from types;
create index by_b on types (b);
"""

SYNTAX = """
create table "odd ""name"" (1)" ( -- a comment, with (brackets
  [first, name] text /* not null */ check ([first, name] is not null), `se``cond` text default 'a,b)''c',
  'third' text collate nocase not null on conflict ignore default '', "check" text, größe text, __proto__ text,
  parent int references pairs (a) on delete set default not deferrable,
  constraint one unique ("check", größe) foreign key (parent) references pairs (a)
);
insert into "odd ""name"" (1)" ([first, name], größe) values ('Zoë 🙂', '');
create table pairs (note text, a int, b text, primary key (B desc, "a")) without rowid;
create table keyed_late (name text, id integer, primary key (id desc));
insert into keyed_late values ('low', -5), ('high', 4611686018427387904);
create table not_a_rowid (id integer primary key desc, name text);
insert into not_a_rowid values (40, 'x'), (null, 'y');
create table strict_key (code text primary key, twice int as (length(code) * 2) stored, anything any) strict;
insert into strict_key values ('abc', 1.25);
create table grown (id int);
insert into grown values (0), (1), (-200), (70000), (2147483647), (140737488355327);
alter table grown add column label text not null default 'it''s';
alter table grown add column rate real default -1.5e-3;
alter table grown add column mask int default (0x1F);
alter table grown add column plain text;
insert into grown values (7, 'new', null, 1, 'p');
create table long_rows (id integer primary key, body text);
with recursive n(i) as (select 1 union all select i + 1 from n where i < 40)
insert into long_rows select i, substr(replace(hex(zeroblob(400)), '00', i || 'é'), 1, i * i % 401) from n;
insert into pairs select substr(body, 1, 200), id, 'key' || (id % 7) from long_rows;
create table copied as select id, id * 1.25 as more, body from long_rows where id < 3;
"""


def create(name, script):
    (HERE / name).unlink(missing_ok=True)
    db = sqlite3.connect(HERE / name, isolation_level=None)
    db.executescript("pragma page_size = 512;" + script)
    return db


def describe(db):
    for (table,) in db.execute("select name from sqlite_schema where type = 'table'").fetchall():
        quoted = '"' + table.replace('"', '""') + '"'
        info = db.execute(f"pragma table_xinfo({quoted})").fetchall()
        rows = [[None if v is None else str(v) for v in row] for row in db.execute(f"select * from {quoted} not indexed")]
        yield {"table": table, "names": [column[1] for column in info], "rows": rows}


create("types.db", TYPES).close()
for encoding in ["UTF-8", "UTF-16le", "UTF-16be"]:
    db = create(f"{encoding.lower()}.db", f"pragma encoding = '{encoding}';" + SYNTAX)
(HERE / "expected.json").write_text(json.dumps(list(describe(db)), ensure_ascii=False) + "\n")
create("one-table.db", "pragma page_size = 512; create table orders (id integer);").close()
for name, unit in {"prices.db": "", "prices-as-text.db": " EUR"}.items():
    rows = ", ".join(f"({i}, '{i}{unit}')" if unit and i % 2 == 0 else f"({i}, {i}.5)" for i in range(10))
    create(name, f"pragma page_size = 512; create table prices (id integer primary key, price real); insert into prices values {rows};").close()
create("no-tables.db", "create table t (a); drop table t;").close()

# Copied while open: one change is committed to the log only, and a later one has spilled into it uncommitted.
live = create("live.tmp", """
  pragma journal_mode = wal; create table orders (id integer, fax text); insert into orders values (1, 'f');
  pragma wal_checkpoint(truncate); alter table orders drop column fax; insert into orders values (2);
  pragma cache_size = 1; begin; create table unfinished (a); insert into unfinished values (zeroblob(9000));
""")
for suffix in ["", "-wal"]:
    shutil.copy(HERE / f"live.tmp{suffix}", HERE / f"logged.db{suffix}")
live.close()
(HERE / "live.tmp").unlink()
