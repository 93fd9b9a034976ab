// Constraints that every row already meets, and that are unlikely to hold only by chance. docs/reference/constraints.md lists the tests.
import { holdsIdentifier } from "../report/posing-names.js";
import { forEachBatch } from "../rules/batch.js";
import type { Engine } from "../rules/engine.js";
import { type RuleOptions, reasonFor, Sandbox } from "../rules/sandbox.js";
import type { RuleTable } from "../rules/table.js";
import type { ContractColumn, Dataset } from "../schema/contract.js";
import type { Context } from "../support/context.js";
import { GateError, messageOf } from "../support/errors.js";
import { someOf } from "../support/text.js";
import { columnOf, constraintsOf, familyOf } from "./declared.js";
import { keyOf } from "./sql.js";
import { overRows, usableIn } from "./tally.js";

/** With fewer values, a sign, a shape or a key of several columns says little. */
const ENOUGH_ROWS = 20;
const ENOUGH_FOR_FIRST_COLUMN = 5;
const MOST_LABELS = 20;
const ROWS_FOR_EACH_LABEL = 5;
const LONGEST_LABEL = 40;
const MOST_COLUMNS = 200;
const PERSONAL_NAME =
  /^(full.?)?name$|(^|[^a-z])((first|last|middle|given|family|sur|user|full).?name|e?.?mail|phone|mobile|ssn|iban|address|street|passw(or)?d|secret|token|login|user|owner|author|assignee|customer|client|employee|patient|manager|contact|agent|by)(.?(name|id|no|number))?$/i;
const LINK_OR_TOKEN = /:\/\/|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}/i;
const KEY_NAME = /(^|[^a-z])(id|key|code|uuid|guid|sku)$/i;

/** A dataset's values as text in the DuckDB table `table`, each column under the name `c<position>`. */
interface Sample {
  name: string;
  dataset: Dataset;
  table: string;
  columns: { column: ContractColumn; sql: string }[];
}

/** Adds constraints to the datasets, and says what it added. `tables` are each dataset's files. */
export async function proposeConstraints(
  datasets: Record<string, Dataset>,
  tables: Map<string, RuleTable[]>,
  options: RuleOptions,
  context: Context,
): Promise<string[]> {
  const sandbox = new Sandbox(options, context);
  const [samples, notes]: [Sample[], string[]] = [[], []];
  try {
    const engine = await sandbox.engine();
    for (const [name, dataset] of Object.entries(datasets)) {
      try {
        const sample = await load(sandbox, name, dataset, tables.get(name) ?? [], `sample_${samples.length}`);
        if (sample) await proposeKeys(engine, sample);
        if (sample) samples.push(sample);
      } catch (error) {
        if (!engine.isRunning) throw error;
        notes.push(
          `${name}: no constraint was proposed. ${error instanceof GateError ? messageOf(error) : reasonFor(error)}`,
        );
      }
    }
    for (const sample of samples) {
      await proposeReferences(engine, sample, samples);
      await proposeDomains(engine, sample);
    }
  } finally {
    await sandbox.close();
  }
  const proposed = samples.flatMap(({ name, dataset }) => {
    const names = constraintsOf(dataset).map((each) => [each.name, columnOf(each)].filter(Boolean).join(" on "));
    return names.length > 0 ? `${name}: proposed, for review: ${someOf(names, 12)}` : [];
  });
  return [...proposed, ...notes];
}

async function load(
  sandbox: Sandbox,
  name: string,
  dataset: Dataset,
  tables: RuleTable[],
  table: string,
): Promise<Sample | undefined> {
  const engine = await sandbox.engine();
  const columns = dataset.columns
    .filter(({ type }) => type !== "Null" && familyOf(type) !== "nested")
    .slice(0, MOST_COLUMNS)
    .map((column, at) => ({ column, sql: `c${at}` }));
  if (columns.length === 0) return undefined;
  await engine.query(`CREATE OR REPLACE TABLE ${table} (${columns.map(({ sql }) => `${sql} VARCHAR`).join(", ")})`);
  const unusable = new Set<ContractColumn>();
  await forEachBatch(
    sandbox,
    tables,
    async (batch) => {
      const isUsable = usableIn(batch);
      for (const { column } of columns) if (!isUsable(column)) unusable.add(column);
      const list = columns.map(({ column }) => (isUsable(column) ? keyOf([column]) : "NULL"));
      await overRows(engine, batch, (rows) => `INSERT INTO ${table} SELECT ${list.join(", ")} FROM ${rows}`);
    },
    (_, error) => {
      throw error;
    },
  );
  return { name, dataset, table, columns: columns.filter(({ column }) => !unusable.has(column)) };
}

const holds = async (engine: Engine, sql: string): Promise<boolean> => (await engine.query(sql))[0]?.[0] === "true";

async function proposeKeys(engine: Engine, { dataset, table, columns }: Sample): Promise<void> {
  const identifies = (names: string[], least: number) =>
    holds(
      engine,
      `SELECT count(*) >= ${least} AND count(*) = count(DISTINCT [${names}]) FILTER (${names.map((name) => `${name} IS NOT NULL`).join(" AND ")}) FROM ${table}`,
    );
  const mayIdentify = columns.filter(({ column }) => !/^(Float|Decimal|Boolean)/.test(column.type));
  for (const { column, sql } of mayIdentify) {
    const isNamedSo = KEY_NAME.test(column.name.replace(/([a-z])([A-Z])/g, "$1_$2"));
    if (!isNamedSo && column !== dataset.columns[0]) continue;
    if (await identifies([sql], isNamedSo ? 2 : ENOUGH_FOR_FIRST_COLUMN)) column.unique = true;
  }
  for (const width of columns.some(({ column }) => column.unique) ? [] : [2, 3]) {
    const leading = mayIdentify.slice(0, width);
    if (leading.at(-1)?.column !== dataset.columns[width - 1] || dataset.columns.length <= width) break;
    if (
      !(await identifies(
        leading.map(({ sql }) => sql),
        ENOUGH_ROWS,
      ))
    )
      continue;
    dataset.key = leading.map(({ column }) => column.name);
    break;
  }
  if (await holds(engine, `SELECT count(*) > 0 FROM ${table}`)) dataset.minRows = 1;
}

const letters = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** `town` or `town_name` may refer to `towns.name`, and `sku` to `products.sku`. */
function namesFor(dataset: string, column: string): string[] {
  const table = letters(dataset.replace(/.*\//s, ""));
  const stems = [table, table.replace(/s$/, ""), table.replace(/es$/, ""), table.replace(/ies$/, "y")];
  const own = /^(id|key|code|name|date|day|year|time)$/.test(letters(column)) ? [] : [letters(column)];
  return [...stems, ...stems.map((stem) => stem + letters(column)), ...own];
}

async function proposeReferences(engine: Engine, sample: Sample, all: Sample[]): Promise<void> {
  const targets = all.flatMap((other) =>
    other === sample ? [] : other.columns.filter(({ column }) => column.unique).map((key) => ({ other, key })),
  );
  for (const { column, sql } of sample.columns.filter((each) => !each.column.unique)) {
    for (const { other, key } of targets) {
      if (column.references || !namesFor(other.name, key.column.name).includes(letters(column.name))) continue;
      if (
        await holds(
          engine,
          `SELECT bool_and(${sql} IN (SELECT ${key.sql} FROM ${other.table})) FROM ${sample.table} WHERE ${sql} IS NOT NULL`,
        )
      )
        column.references = `${other.name}.${key.column.name}`;
    }
  }
}

async function proposeDomains(engine: Engine, { table, columns }: Sample): Promise<void> {
  for (const { column, sql } of columns.filter((each) => !each.column.references)) {
    const filled = `FROM ${table} WHERE ${sql} IS NOT NULL`;
    if (familyOf(column.type) === "number" && !column.unique) {
      if (await holds(engine, `SELECT count(*) >= ${ENOUGH_ROWS} AND NOT bool_or(starts_with(${sql}, '-')) ${filled}`))
        column.min = 0;
    }
    if (column.type !== "Utf8") continue;
    const counted = (value: string) =>
      engine.query(`SELECT ${value}, count(*) ${filled} GROUP BY 1 ORDER BY 1 LIMIT ${MOST_LABELS + 1}`);
    const labels = await counted(sql);
    const rows = labels.reduce((sum, [, copies]) => sum + Number(copies), 0);
    const isSettled = labels.every(
      ([label, copies]) => `${label}`.length <= LONGEST_LABEL && !`${label}`.includes("\0") && Number(copies) > 1,
    );
    // A contract is committed, so a list of people would publish them.
    const isPersonal =
      PERSONAL_NAME.test(column.name.replace(/([a-z])([A-Z])/g, "$1_$2")) ||
      labels.some(([label]) => holdsIdentifier(`${label}`) || LINK_OR_TOKEN.test(`${label}`));
    if (
      isSettled &&
      !isPersonal &&
      labels.length > 1 &&
      labels.length <= MOST_LABELS &&
      rows >= ROWS_FOR_EACH_LABEL * labels.length
    ) {
      column.values = labels.map(([label]) => `${label}`);
    } else if (labels.length >= ENOUGH_ROWS && !column.zeroPadded) {
      const [[shape] = [], other] = await counted(
        `regexp_replace(regexp_replace(${sql}, '[A-Z]', 'A', 'g'), '[0-9]', '9', 'g')`,
      );
      if (!other && shape && /^[A9_/-]{2,40}$/.test(shape))
        column.pattern = `^${shape.replace(/A+|9+/g, (run) => `[${run[0] === "A" ? "A-Z" : "0-9"}]{${run.length}}`)}$`;
    }
  }
}
