// Each workload's contract and right answers. data.py writes its files, under the same name and size.
//
// `scan` is the number of variants, the drifting columns, and types that only reading every value can give.
// `check` is the report's rows, each as its status, column and first place.
// `diff` is the two files, and the report's rows as their aspect, column and value. `counts` are of changed rows.
// `runs` are other commands, each with its exit code and its number of rows.
import { CONTRACT } from "./setup.mjs";

const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
const typed = (types) => Object.entries(types).map(([name, type]) => ({ name, type }));
const numbered = (n, types = ["Int64", "Float64", "Utf8", "Timestamp(us)"]) =>
  times(n, (i) => ({ name: `column_${i}`, type: types[i % types.length] }));
const oneDataset = (pattern, columns) => ({ orders: { files: [pattern], columns } });

const ORDERS = typed({
  id: "Int64",
  customer: "Utf8",
  country: "Utf8",
  price: "Float64",
  quantity: "Int64",
  total: "Float64",
  paid: "Boolean",
  day: "Date32",
  created: "Timestamp(us)",
  note: "Utf8",
});

const NESTED_ORDERS = [
  ...typed({ id: "Int64", quantity: "Int64", paid: "Boolean", created: "Timestamp(us, UTC)", note: "Utf8" }),
  { name: "customer", type: "Struct", fields: typed({ name: "Utf8", country: "Utf8" }) },
  {
    name: "items",
    type: "List",
    fields: [{ name: "item", type: "Struct", fields: typed({ sku: "Utf8", price: "Float64" }) }],
  },
];

const pair = (ending, format) => (rows) => ({
  unit: `rows in each of two ${format} files`,
  datasets: {},
  diff: {
    sides: [`before.${ending}`, `after.${ending}`],
    rows: ["key id 17", "label country JP JPN"],
    counts: { added: rows / 100 + 1, removed: 0 },
  },
  // How many rows repeat an id.
  peers: { kind: `pair-${ending}`, duckdb: { before: 0, after: 1 }, polars: { before: 0, after: 1 } },
});

const edited = (ending, what) => (rows) => {
  const each = rows / 400;
  const counts = { added: each, removed: each, changed: 2 * each, customer: each, day: each };
  return {
    unit: `rows in each of two ${what}`,
    datasets: {},
    diff: { sides: [`before.${ending}`, `after.${ending}`], rows: [], counts },
    peers: { kind: `rows-${ending}`, duckdb: counts },
  };
};

const WORKLOADS = {
  "rows-csv": edited("csv", "CSV files"),
  "rows-shuffled": edited("csv", "CSV files, in another order"),
  "rows-parquet": edited("parquet", "Parquet files"),
  "pair-csv": pair("csv", "CSV"),
  "pair-parquet": pair("parquet", "Parquet"),
  many: (files) => ({
    unit: "Parquet files",
    files,
    datasets: oneDataset("**/*.parquet", numbered(20)),
    scan: { variants: 4, drifting: ["column_0", "column_3", "extra"] },
    check: [
      "DATA_TYPE_MUTATION column_0 batch_0056/part-005678.parquet",
      "DROPPED_COLUMN column_3 batch_0012/part-001234.parquet",
      "NEW_COLUMN extra batch_0090/part-009012.parquet",
    ],
    peers: { kind: "parquet", duckdb: { variants: 4 }, pyarrow: { variants: 4 }, polars: { variants: 4 } },
  }),
  wide: (files) => ({
    unit: "Parquet files of 300 columns and 40 row groups",
    files,
    datasets: oneDataset("*.parquet", numbered(300)),
    scan: { variants: 2, drifting: ["column_299"] },
    check: ["DROPPED_COLUMN column_299 part-00150.parquet"],
    peers: { kind: "parquet", duckdb: { variants: 2 }, pyarrow: { variants: 2 }, polars: { variants: 2 } },
  }),
  big: (rows) => ({
    unit: "rows in one CSV file",
    files: 1,
    datasets: oneDataset("*.csv", ORDERS),
    scan: { variants: 1, drifting: [], types: { quantity: "Utf8", total: "Float64" } },
    check: [`DATA_TYPE_MUTATION quantity orders.csv:${rows + 1}`],
    peers: {
      kind: "csv",
      duckdb: { quantity: "VARCHAR", total: "DOUBLE" },
      pyarrow: { quantity: "string", total: "double" },
      polars: { quantity: "String", total: "Float64" },
    },
  }),
  csvs: (files) => ({
    unit: "CSV files of 200 rows",
    files,
    datasets: oneDataset("*.csv", ORDERS),
    scan: { variants: 2, drifting: ["id"], types: { quantity: "Int64" } },
    check: ["DROPPED_COLUMN id orders-00777.csv"],
    // DuckDB gives the union of the files' columns, so it cannot say that one differs.
    peers: {
      kind: "csv",
      duckdb: { id: "BIGINT", quantity: "BIGINT" },
      pyarrow: { variants: 2, quantity: "int64" },
      polars: { variants: 2, quantity: "Int64" },
    },
  }),
  rules: (files) => ({
    unit: "CSV files of 200 rows",
    files,
    datasets: {
      orders: {
        files: ["*/*.csv"],
        columns: ORDERS,
        rules: [{ name: "totals add up", sql: "select * from data where price * quantity != total" }],
      },
    },
    check: ["RULE_VIOLATION null batch=777/orders.csv:52"],
  }),
  envelope: (records) => ({
    unit: "nested records inside one JSON document",
    files: 1,
    datasets: oneDataset("*.json#orders", NESTED_ORDERS),
    check: [
      `DATA_TYPE_MUTATION quantity orders.json#orders:${records}`,
      `NEW_COLUMN coupon orders.json#orders:${records}`,
    ],
  }),
  jsonl: (records) => ({
    unit: "nested records in one JSON Lines file",
    files: 1,
    datasets: oneDataset("*.jsonl", NESTED_ORDERS),
    scan: { variants: 1, drifting: [], types: { coupon: "Utf8", quantity: "Json", "items[]": "Struct" } },
    check: [`DATA_TYPE_MUTATION quantity orders.jsonl:${records}`, `NEW_COLUMN coupon orders.jsonl:${records}`],
    // pyarrow refuses a key whose type changes.
    peers: {
      kind: "jsonl",
      duckdb: { coupon: "VARCHAR", quantity: "JSON" },
      polars: { coupon: "String", quantity: "String" },
    },
  }),
  "own-columns": (files) => ({
    unit: "one-row CSV files, each with a column of its own",
    datasets: oneDataset("*.csv", typed({ id: "Int64" })),
    runs: {
      scan: { args: ["scan", "."], code: 1 },
      check: { args: ["check", "--contract", CONTRACT, "-f", "json"], rows: files },
    },
  }),
  beside: () => ({
    unit: "unrelated CSV files, and a new one beside them",
    runs: { check: { args: ["check", "--base", "HEAD~1", "-f", "json"], rows: 1 } },
  }),
  "pull-request": () => ({
    unit: "changed CSV files of 200 rows",
    runs: { check: { args: ["check", "--base", "HEAD~1", "-f", "json"], rows: 1, code: 1 } },
  }),
  small: (files) => ({
    unit: "small Parquet files",
    files,
    datasets: oneDataset("*.parquet", numbered(20)),
    check: [],
  }),
  columns: (width) => ({
    unit: "columns in each of 100 Parquet files",
    files: 100,
    datasets: oneDataset("*.parquet", numbered(width)),
    scan: { variants: 2, drifting: ["column_3"] },
    check: ["DROPPED_COLUMN column_3 part-99.parquet"],
  }),
  "csv-columns": (width) => ({
    unit: "columns in each of 10 CSV files",
    files: 10,
    datasets: oneDataset("*.csv", numbered(width, ["Int64"])),
    scan: { variants: 2, drifting: [`column_${width - 1}`] },
    check: [`DATA_TYPE_MUTATION column_${width - 1} part-9.csv:201`],
  }),
  variants(variants) {
    const bits = Math.ceil(Math.log2(variants));
    return {
      unit: "variants of 10 files",
      files: variants * 10,
      datasets: oneDataset("**/*.parquet", numbered(40)),
      scan: { variants, drifting: times(bits, (bit) => `column_${4 * bit}`) },
      check: times(bits, (bit) => `DATA_TYPE_MUTATION column_${4 * bit} variant_${2 ** bit}/part-0.parquet`),
    };
  },
  datasets: (datasets) => ({
    unit: "datasets of 20 files",
    files: datasets * 20,
    datasets: Object.fromEntries(
      times(datasets, (i) => [`table_${i}`, { files: [`table_${i}/*.parquet`], columns: numbered(20) }]),
    ),
    check: ["DROPPED_COLUMN column_3 table_7/part-19.parquet"],
  }),
};

const SIZES = {
  many: 10_000,
  wide: 200,
  big: 1_000_000,
  csvs: 2000,
  rules: 1000,
  jsonl: 500_000,
  envelope: 500_000,
  small: 10,
  "own-columns": 1000,
  beside: 300,
  "pull-request": 100,
  columns: 1000,
  "csv-columns": 1000,
  variants: 100,
  datasets: 50,
  "pair-csv": 1_000_000,
  "pair-parquet": 1_000_000,
  "rows-csv": 1_000_000,
  "rows-shuffled": 1_000_000,
  "rows-parquet": 1_000_000,
};

export function workload(name, scale = 1) {
  const size = SIZES[name] * scale;
  return { name, size, folder: scale === 1 ? name : `${name}-x${scale}`, ...WORKLOADS[name](size) };
}
