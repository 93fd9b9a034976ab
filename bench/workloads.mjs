// Each workload's sizes, contract, commands and right answers. data.py writes its files.
//
// A workload is [small size, large size, unit, a function of the size]. The function gives:
//   jobs      each command, as its options and its right answers (see ANSWERS in contenders.mjs)
//   datasets  the contract, if there is one
//   data      the name that data.py knows, if it is another workload's
//   target    our speed as a multiple of the fastest peer's; `megabytes` is the target for memory
//   floor     how many files floor.cjs must read
// A job's `peers` are a question for peers.py, and each peer's right answer.
import { CONTRACT } from "./setup.mjs";

const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
const typed = (types) => Object.entries(types).map(([name, type]) => ({ name, type }));
const integers = (columns) => Object.entries(columns).map(([name, more]) => ({ name, type: "Int64", ...more }));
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

const padded = (n, digits) => String(Math.floor(n)).padStart(digits, "0");
const ask = (question, answers) => ({ question: question.split(" "), answers });
const all = (names, answer) => Object.fromEntries(names.map((name) => [name, answer]));

const job = (command, options, right, more) => ({ options: { command, ...options }, right, ...more });
const withContract = { contract: CONTRACT };
const withBase = { base: "HEAD~1" };
const check = (files, rows, peers) =>
  job("check", withContract, { code: Math.sign(rows.length), files, rows }, { peers });
const scan = (files, variants, drifting, types, peers) =>
  job(
    "scan",
    { files: ["."], recursive: true },
    { code: Math.sign(variants - 1), files, variants, drifting, types },
    { peers },
  );
const schema = (file, prints, peers) => job("schema", { files: [file] }, { prints }, { peers });
const diff = (ending, right, peers) =>
  job(
    "diff",
    { baseline: `before.${ending}`, target: `after.${ending}`, ...(right.values && { sample: true }) },
    right,
    { peers },
  );

/** Files that `scan` groups and `check` holds to a contract. The peers do the job of `scan`. */
const series = ({ files, pattern, columns, variants, drifting, types = {}, rows, peers, target }) => ({
  datasets: oneDataset(pattern, columns),
  jobs: [
    scan(files, variants, drifting, types, peers && ask(`schema ${pattern}`, peers)),
    check(files, rows, peers && ask(`schema ${pattern}`, peers)),
  ],
  ...(target && { target, megabytes: 150, floor: files }),
});

const pair = (ending, target) => (rows) => {
  const right = { values: ["key id 17", "label country JP JPN"], counts: { added: rows / 100 + 1, removed: 0 } };
  const peers = ask(`profile ${ending}`, all(["DuckDB", "polars"], { before: 0, after: 1 }));
  return { jobs: [diff(ending, right, peers)], target, megabytes: 200 };
};

/** The row diff of two tables in which, of each 400 rows, one is removed, one added and two changed. */
function rowDiff(ending, rows, peer) {
  const each = rows / 400;
  const counts = { added: each, removed: each, changed: 2 * each };
  const peers = ask(`join ${ending}`, { [peer]: { ...counts, customer: each, day: each } });
  return diff(ending, { rows: [], counts: { ...counts, customer: each, day: each } }, peers);
}

const edited = (ending, target) => (rows) => ({ jobs: [rowDiff(ending, rows, "DuckDB")], target, megabytes: 250 });

const WRONG_TOTAL = "abs(price * quantity - total) > 0.005";

/** `places` are those of the rows that it flags. */
const rule = (files, pattern, test, places) => ({
  datasets: {
    orders: {
      files: [pattern],
      columns: ORDERS,
      rules: [{ name: "sound orders", sql: `select * from data where ${test}` }],
    },
  },
  jobs: [
    check(
      files,
      places.map((place) => `RULE_VIOLATION null ${place}`),
      { question: ["rule", pattern, test], answers: { DuckDB: { flagged: places.length } } },
    ),
  ],
  target: 1,
});

const THREE = ["DuckDB", "pyarrow", "polars"];

// biome-ignore format: a table
const SPEED = {
  many: [100, 10_000, "Parquet files", (files) => {
    const part = (share) => `batch_${padded((files * share) / 1e6, 4)}/part-${padded((files * share) / 1e4, 6)}.parquet`;
    const rows = [`DATA_TYPE_MUTATION column_0 ${part(5678)}`, `DROPPED_COLUMN column_3 ${part(1234)}`, `NEW_COLUMN extra ${part(9012)}`];
    return series({ files, pattern: "**/*.parquet", columns: numbered(20), variants: 4, drifting: ["column_0", "column_3", "extra"], rows, peers: all(THREE, { variants: 4 }), target: 3 });
  }],
  wide: [4, 200, "Parquet files of 300 columns and 40 row groups", (files) => series({
    files, pattern: "*.parquet", columns: numbered(300), variants: 2, drifting: ["column_299"], target: 8,
    rows: [`DROPPED_COLUMN column_299 part-${padded(files * 0.75, 5)}.parquet`], peers: all(THREE, { variants: 2 }),
  })],
  big: [1000, 1_000_000, "rows in one CSV file", (rows) => series({
    files: 1, pattern: "*.csv", columns: ORDERS, variants: 1, drifting: [], types: { quantity: "Utf8", total: "Float64" }, target: 2,
    rows: [`DATA_TYPE_MUTATION quantity orders.csv:${rows + 1}`],
    peers: { DuckDB: { quantity: "VARCHAR" }, pyarrow: { quantity: "string" }, polars: { quantity: "String" } },
  })],
  // DuckDB gives only the union of the files' columns, and takes ten times as long as the others.
  csvs: [10, 2000, "CSV files of 200 rows", (files) => series({
    files, pattern: "*.csv", columns: ORDERS, variants: 2, drifting: ["id"], types: { quantity: "Int64" }, target: 3.5,
    rows: [`DROPPED_COLUMN id orders-${padded((files * 777) / 2000, 5)}.csv`],
    peers: { pyarrow: { variants: 2, quantity: "int64" }, polars: { variants: 2, quantity: "Int64" } },
  })],
  // pyarrow refuses a key whose type changes.
  jsonl: [500, 500_000, "nested records in one JSON Lines file", (records) => series({
    files: 1, pattern: "*.jsonl", columns: NESTED_ORDERS, variants: 1, drifting: [], types: { coupon: "Utf8", quantity: "Json", "items[]": "Struct" }, target: 2,
    rows: [`DATA_TYPE_MUTATION quantity orders.jsonl:${records}`, `NEW_COLUMN coupon orders.jsonl:${records}`],
    peers: { DuckDB: { coupon: "VARCHAR", quantity: "JSON" }, polars: { coupon: "String", quantity: "String" } },
  })],
  sheet: [200, 200_000, "rows in one workbook", () => ({
    jobs: [scan(1, 1, [], { amount: "Float64", note: "Utf8" }, ask("schema orders.xlsx", { fastexcel: { amount: "double" } }))], target: 1, megabytes: 200,
  })],
  yaml: [75, 75_000, "records in one YAML file", () => ({
    jobs: [schema("stops.yaml", /lat +Float64/, ask("schema stops.yaml", { PyYAML: { tags: "list" } }))], target: 2, megabytes: 300,
  })],
  "pair-csv": [1000, 1_000_000, "rows in each of two CSV files", pair("csv", 1.5)],
  "pair-parquet": [1000, 1_000_000, "rows in each of two Parquet files", pair("parquet", 1)],
  nested: [1000, 1_000_000, "nested rows in each of two Parquet files", () => ({
    jobs: [diff("parquet", { repeats: ["id"], counts: { added: 11, removed: 0 } }, ask("profile parquet", { polars: { before: 0, after: 1 } }))], target: 1, megabytes: 300,
  })],
  "rows-csv": [2000, 1_000_000, "rows in each of two CSV files", edited("csv", 2)],
  "rows-shuffled": [2000, 1_000_000, "rows in each of two CSV files, in another order", edited("csv", 1)],
  "rows-parquet": [2000, 1_000_000, "rows in each of two Parquet files", edited("parquet", 1)],
  constraints: [1000, 5_000_000, "CSV rows under `unique`, `min` and `references`", (rows) => ({
    datasets: {
      orders: { files: ["orders.csv"], columns: integers({ id: { unique: true }, customer_id: { references: "customers.id" }, cents: { min: 0 } }) },
      customers: { files: ["customers.csv"], columns: integers({ id: {}, visits: {} }) },
    },
    jobs: [check(2, ["id", "customer_id", "cents"].map((name) => `CONSTRAINT_VIOLATION ${name} orders.csv:${rows + 2}`), ask("constraints", { DuckDB: { repeated: 1, unknown: 1, low: 1 } }))],
    target: 1.5, megabytes: 300,
  })],
  rule: [1000, 1_000_000, "CSV rows under a SQL rule that flags none", () => rule(1, "*.csv", "price < 0 or quantity > 100", [])],
  "rule-broken": [1000, 1_000_000, "CSV rows under one that flags the last", (rows) => ({ ...rule(1, "*.csv", WRONG_TOTAL, [`orders.csv:${rows + 1}`]), data: "rule" })],
  rules: [10, 1000, "CSV files of 200 rows under one that flags a row", (files) => rule(files, "*/*.csv", WRONG_TOTAL, [`batch=${files / 2}/orders.csv:52`])],
};

/** `price` is the peer's name for that column's type. With no `joins`, driftgate reads none of the format's rows. */
const format = (ending, rows, peer, price, joins) => [
  `format-${ending}`,
  [
    400,
    rows,
    "rows",
    (size) => ({
      jobs: [
        schema(`before.${ending}`, /price +Float64/, ask(`schema before.${ending}`, { [peer]: { price } })),
        ...(joins ? [rowDiff(ending, size, joins)] : []),
      ],
      target: 2,
    }),
  ],
];

const FORMATS = Object.fromEntries([
  format("parquet", 100_000, "polars", "Float64", "DuckDB"),
  format("arrow", 100_000, "pyarrow", "double", "pyarrow"),
  format("avro", 100_000, "fastavro", "double", "polars"),
  format("orc", 100_000, "pyarrow", "double"),
  format("csv", 100_000, "pyarrow", "double", "DuckDB"),
  format("csv.gz", 100_000, "pyarrow", "double", "DuckDB"),
  format("json", 100_000, "DuckDB", "DOUBLE", "DuckDB"),
  format("jsonl", 100_000, "DuckDB", "DOUBLE", "DuckDB"),
  format("geojson", 100_000, "DuckDB", "DOUBLE", "DuckDB"),
  format("yaml", 10_000, "PyYAML", "float", "PyYAML"),
  format("xlsx", 10_000, "fastexcel", "double", "fastexcel"),
  format("sqlite", 100_000, "SQLite", "REAL", "SQLite"),
  format("duckdb", 100_000, "DuckDB", "DOUBLE", "DuckDB"),
  format("delta", 100_000, "deltalake", "double", "DuckDB"),
  format("iceberg", 100_000, "DuckDB", "DOUBLE", "DuckDB"),
]);

const tables = (count, columns = numbered(20)) =>
  Object.fromEntries(times(count, (i) => [`table_${i}`, { files: [`table_${i}/*.parquet`], columns }]));
const LOST_COLUMN = ["DROPPED_COLUMN column_3 table_1/part-19.parquet"];
const RENAME = ["DROPPED_COLUMN country data/orders.csv", "NEW_COLUMN country_code data/orders.csv"];
const WRITTEN = ".written.json";
const PLACES = { from: "in", "promote-to": "lake", "quarantine-to": "held", settle: 0, ...withContract };
const cleanChange = () => ({ jobs: [job("check", withBase, { rows: [], files: 2 })] });
const shard = (index) => ({ command: "check", ...withContract, shard: `${index}/2`, report: `.shard-${index}.json` });

// biome-ignore format: a table
const COMMANDS = {
  "pull-request": [1, 100, "changed CSV files of 200 rows", (files) => ({
    jobs: [job("check", withBase, { code: 1, rows: [`DROPPED_COLUMN id orders-${padded(files - 1, 5)}.csv`] })],
  })],
  repository: [10, 100_000, "CSV files in series of 1,000, and a clean change to two", cleanChange],
  "one-series": [10, 100_000, "CSV files in one series, and the same change", cleanChange],
  project: [20, 2000, "scripts, and a renamed column that a tenth of them use", (scripts) => ({
    jobs: [
      job("check", withBase, { code: 1, rows: RENAME, uses: scripts / 10 }),
      job("impact", { files: ["data/sales.csv"] }, { prints: /src\/report_11\.js:4/ }),
      job("accept", { ...withBase, reason: "Agreed" }, { writes: ["driftgate.json", /Agreed/] }, { resets: true }),
      job("fix", withBase, { writes: [`src/report_${scripts - 10}.js`, /row\.country_code/] }, { resets: true }),
    ],
  })],
  datasets: [2, 50, "datasets of 20 Parquet files", (count) => ({
    datasets: tables(count),
    jobs: [
      check(count * 20, LOST_COLUMN),
      job("init", { contract: WRITTEN }, { writes: [WRITTEN, /"column_19", "type": "Timestamp/] }),
      job("merge", { files: [1, 2].map((index) => shard(index).report) }, { code: 1, files: count * 20, rows: LOST_COLUMN }, { needs: [1, 2].map(shard) }),
      job("export", withContract, { prints: RegExp(`name: table_${count - 1}\\b`) }),
      job("import", { files: [".odcs.yaml"], contract: WRITTEN }, { writes: [WRITTEN, RegExp(`"table_${count - 1}"`)] }, { needs: [{ command: "export", ...withContract, stdout: ".odcs.yaml" }] }),
    ],
  })],
  update: [2, 50, "datasets that each gain a column", (count) => ({
    data: "datasets",
    datasets: tables(count, numbered(19).filter(({ name }) => name !== "column_3")),
    jobs: [job("update", withContract, { writes: [CONTRACT, RegExp(`"table_${count - 1}"[^]*"column_19"`)] })],
  })],
  arrivals: [10, 500, "CSV files of 50 rows, a tenth of them bad", (files) => ({
    datasets: oneDataset("lake/*.csv", ORDERS),
    jobs: [
      job("intake", PLACES, { code: 1, outcomes: { Promoted: files * 0.9, Blocked: files * 0.1 } }, { resets: true }),
      job("quarantine", PLACES, { prints: RegExp(`\\b${files * 0.1} files?\\b`) }, { needs: [{ command: "intake", ...PLACES }] }),
    ],
  })],
};

// biome-ignore format: a table
const SHAPES = {
  columns: [10, 1000, "columns in each of 100 Parquet files", (width) => series({
    files: 100, pattern: "*.parquet", columns: numbered(width), variants: 2, drifting: ["column_3"], rows: ["DROPPED_COLUMN column_3 part-99.parquet"],
  })],
  "csv-columns": [10, 1000, "columns in each of 10 CSV files", (width) => series({
    files: 10, pattern: "*.csv", columns: numbered(width, ["Int64"]), variants: 2, drifting: [`column_${width - 1}`],
    rows: [`DATA_TYPE_MUTATION column_${width - 1} part-9.csv:201`],
  })],
  variants: [4, 100, "variants of 10 files", (variants) => {
    const drifting = times(Math.ceil(Math.log2(variants)), (bit) => `column_${4 * bit}`);
    const rows = drifting.map((name, bit) => `DATA_TYPE_MUTATION ${name} variant_${2 ** bit}/part-0.parquet`);
    return series({ files: variants * 10, pattern: "**/*.parquet", columns: numbered(40), variants, drifting, rows });
  }],
  "own-columns": [10, 1000, "one-row CSV files, each with a column of its own", (files) => ({
    datasets: oneDataset("*.csv", typed({ id: "Int64" })),
    jobs: [job("scan", { files: ["."] }, { code: 1, prints: /own_1\b/ }), job("check", withContract, { findings: files })],
  })],
  beside: [10, 300, "unrelated CSV files, and a new one beside them", () => ({ jobs: [job("check", withBase, { findings: 1 })] })],
  envelope: [500, 500_000, "nested records inside one JSON document", (records) => ({
    datasets: oneDataset("*.json#orders", NESTED_ORDERS),
    jobs: [check(1, [`DATA_TYPE_MUTATION quantity orders.json#orders:${records}`, `NEW_COLUMN coupon orders.json#orders:${records}`])],
  })],
};

const START_UP = {
  small: [
    10,
    10,
    "small Parquet files",
    (files) => ({ datasets: oneDataset("*.parquet", numbered(20)), jobs: [check(files, [])] }),
  ],
};

const WORKLOADS = { ...SPEED, ...FORMATS, ...COMMANDS, ...SHAPES, ...START_UP };

export const NAMES = Object.fromEntries(
  Object.entries({ speed: SPEED, formats: FORMATS, commands: COMMANDS, shapes: SHAPES, startUp: START_UP }).map(
    ([group, table]) => [group, Object.keys(table)],
  ),
);

/** A workload at a multiple of its large size, in whole steps of its small one. So 0 gives the small one. */
export function workload(name, multiple) {
  const [small, large, unit, describe] = WORKLOADS[name];
  const size = small * Math.max(1, Math.round((large * multiple) / small));
  return { name, multiple, size, unit, data: name, ...describe(size) };
}
