import { changeOf } from "../checks/index.js";
import type { Change } from "../report/change.js";
import type { Batch } from "../rules/batch.js";
import { FILE_COLUMN } from "../rules/columns.js";
import { fingerprintsOf, rowHash } from "../rules/fingerprints.js";
import { exportFlagged, flaggedName, sampleOf } from "../rules/flagged.js";
import { columnsOf, LINE_COLUMN } from "../rules/lines.js";
import type { Sandbox } from "../rules/sandbox.js";
import { sqlName } from "../support/sql.js";
import { shorten, someOf } from "../support/text.js";
import { type Constraint, columnOf } from "./declared.js";
import type { Offence } from "./keys.js";
import { overRows } from "./tally.js";

const LINE = "driftgate_line";
/** Past this many bad rows in a file, only the very same set counts as what the base had. */
const MOST_COMPARED = 100_000;

/** It quotes the contract, and never the data. */
function demandOf({ name, columns }: Constraint): string {
  const { values = [], min, max, pattern = "", references } = columns[0] ?? {};
  return {
    unique: "A value must not repeat.",
    key: `The key (${columns.map((column) => column.name).join(", ")}) must not repeat or hold a null.`,
    values: `A value must be one of ${someOf(
      values.map((value) => shorten(JSON.stringify(value), 40)),
      8,
    )}.`,
    min: `A value must be at least ${min}.`,
    max: `A value must be at most ${max}.`,
    pattern: `A value must match ${shorten(pattern, 120)}.`,
    references: `A value must be in ${references}.`,
    minRows: "",
  }[name];
}

/** Writes out the rows of one staged file that break a constraint, and gives the finding. */
export async function flag(
  sandbox: Sandbox,
  batch: Batch,
  constraint: Constraint,
  offence: Offence,
  isCompared = false,
) {
  const engine = await sandbox.engine();
  const { lines } = batch.staged;
  const { file, where, firstIsSound, twin } = offence;
  const numbered = lines
    ? `POSITIONAL JOIN (SELECT line AS ${LINE} FROM (${lines}))`
    : `, (SELECT NULL::BIGINT AS ${LINE})`;
  await overRows(
    engine,
    batch,
    (rows) =>
      `CREATE OR REPLACE TABLE picked AS SELECT * EXCLUDE (${FILE_COLUMN}) FROM ${rows} ${numbered} WHERE ${where}`,
  );
  const names = (await columnsOf(engine, "picked")).slice(0, -1).map(({ name }) => name);
  // Rows that have no line are told apart by their values, so that every run blames the same one.
  const order = lines ? LINE : rowHash(names);
  const notFirst = firstIsSound
    ? `QUALIFY row_number() OVER (PARTITION BY ${firstIsSound.key} ORDER BY ${order}) > 1 OR (${firstIsSound.when}) IS NOT TRUE`
    : "";
  const shown = [...names.map(sqlName), ...(lines ? [`${LINE} AS ${LINE_COLUMN}`] : [])].join(", ");
  const [[rows, line] = []] = await engine.query(`
    CREATE OR REPLACE TABLE picked AS FROM picked ${notFirst};
    CREATE OR REPLACE TABLE flagged AS SELECT ${shown} FROM picked ORDER BY ${order};
    SELECT count(*), min(${LINE}) FROM picked`);
  await exportFlagged(engine, sandbox.draft);
  const column = columnOf(constraint);
  const { datasetName, path } = file.table;
  const name = [column, constraint.name].filter(Boolean).join(" ");
  const details = [
    demandOf(constraint),
    twin && `Some of these are in ${twin} too.`,
    sandbox.options.sample && `The first of them: ${await sampleOf(engine)}`,
  ];
  const found: Change = changeOf("CONSTRAINT_VIOLATION", {
    column_name: column,
    constraint: constraint.name,
    key_columns: constraint.name === "key" ? constraint.columns.map((each) => each.name) : undefined,
    violations: Number(rows),
    line: line ? Number(line) : undefined,
    flagged_files: [sandbox.keepDraft(flaggedName(datasetName, path, { name, sql: "" }))],
    fingerprints: await fingerprintsOf(engine, names, Number(rows)),
    detail: details.filter(Boolean).join(" "),
  });
  const own = constraint.columns.map((each) => each.name);
  const values = isCompared ? await fingerprintsOf(engine, own, Number(rows), MOST_COMPARED) : [];
  return { change: found, size: Number(rows), values };
}
