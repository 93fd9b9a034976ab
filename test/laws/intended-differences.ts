const none = (...pairs) => Object.fromEntries(pairs.map((name) => [name, []]));
const each = (finding, ...pairs) => Object.fromEntries(pairs.map((name) => [name, [finding]]));

const RESAVED = ["same-csv-bom", "same-csv-utf-16", "same-csv-windows-1252"];
const CONVERTED = [
  ...["null-in-required-column-arrow", "null-in-required-column-orc", "orc-to-arrow-dropped"],
  ...["parquet-to-avro-narrowed", "parquet-to-csv-misfit", "same-avro-to-orc", "same-csv-gzipped"],
  ...["same-csv-to-parquet", "same-list-child-bag", "same-parquet-to-arrow", "same-parquet-to-avro"],
  ...["same-parquet-to-delta", "same-parquet-to-json-lines"],
];

/**
 * Every way in which one change gets other findings by another route, as "level ID column". `findings` take the place
 * of a pair's own, and `adds` join them. An entry that makes no difference fails the test, and so does a difference
 * without an entry.
 */
export const INTENDED = [
  {
    routes: ["edit", "contract with base"],
    reason: "Only a pull request knows that the file's old path is gone.",
    adds: each("warning DATASET_MOVED", ...CONVERTED),
  },
  {
    routes: ["edit"],
    reason: "The same, for a file that moves into a partition.",
    adds: each("warning DATASET_MOVED", "same-partition-moves-to-path"),
  },
  {
    routes: ["contract with base"],
    reason:
      "There the contract's pattern ties the two files together, and the old one is a file that its dataset lost.",
    adds: each("warning DROPPED_DATASET", "same-partition-moves-to-path"),
  },
  {
    routes: ["new file"],
    reason: "A Delta table beside a day's Parquet file is a dataset of its own.",
    adds: each("notice NEW_DATASET", "same-parquet-to-delta"),
  },
  {
    routes: ["contract", "contract with base", "intake"],
    reason: "A guess warns and a declaration fails: a contract declares Int64, while an older file only suggests it.",
    findings: each("breaking DATA_TYPE_MUTATION id", "csv-whole-numbers-gain-fractions"),
  },
  {
    routes: ["contract"],
    reason: "A contract alone knows no older values.",
    findings: none("column-emptied", "csv-column-emptied", "csv-text-becomes-numbers"),
  },
  {
    routes: ["scan"],
    reason: "scan does not know which side is the older, so a column that only one side has is missing from the other.",
    findings: {
      "column-added": ["breaking NEW_COLUMN x"],
      "column-case-changed": ["breaking DROPPED_COLUMN x", "breaking NEW_COLUMN X"],
      "column-renamed": ["breaking DROPPED_COLUMN x", "breaking NEW_COLUMN y"],
      "struct-field-added": ["breaking NEW_COLUMN address.city"],
    },
  },
  {
    routes: ["scan"],
    reason: "For the same reason, text that is now numbers may as well be numbers that are now text.",
    findings: each("breaking DATA_TYPE_MUTATION name", "csv-text-becomes-numbers"),
  },
  {
    routes: ["scan"],
    reason: "scan asks only whether one set of names and types holds every file. No side promises more than that.",
    findings: none(
      ...["null-in-required-column-arrow", "null-in-required-column-orc", "null-in-required-column-parquet"],
      ...["null-in-required-field", "column-emptied", "csv-column-emptied", "csv-column-order"],
      ...["csv-whole-numbers-gain-fractions", "same-csv-dialect", ...RESAVED],
    ),
  },
  {
    routes: ["intake"],
    reason: "A lake's loaders are fixed on one layout and one column order.",
    findings: {
      ...each("breaking FORMAT_CHANGED", ...RESAVED),
      "same-csv-dialect": ["breaking FORMAT_CHANGED", "breaking FORMAT_CHANGED price"],
      "csv-column-order": ["breaking COLUMN_ORDER id"],
    },
  },
  {
    routes: ["intake"],
    reason: "Intake moves single files. A table's log is no arrival, and stays where it is.",
    findings: none("delta-column-retyped"),
  },
  {
    routes: ["intake"],
    reason: "Only intake loads a file, so only there do the same bytes on two days matter.",
    adds: each("warning DUPLICATE_FILE", "same-marker-files"),
  },
];
