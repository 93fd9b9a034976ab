// Constraints that every row already meets, and that are unlikely to hold only by chance. docs/reference/constraints.md lists the tests.
import { rangeText } from "../../formats/batch/cells.js";
import { Tag, type Vector } from "../../model/batch.js";
import type { ContractColumn, Dataset } from "../../model/contract.js";
import { holdsIdentifier, letters } from "../../model/report/posing-names.js";
import type { Context } from "../../support/context.js";
import { GateError } from "../../support/errors.js";
import { someOf } from "../../support/text.js";
import type { RuleOptions } from "../rules/sandbox.js";
import type { RuleTable } from "../rules/table.js";
import { ConstraintChecker } from "./checker.js";
import { columnOf, comparedAs, constraintsOf } from "./declared.js";
import { type TypedColumn, TypedTable } from "./typed-table.js";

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

/** What one pass shows of a column's values. */
class ColumnSummary {
  filled = 0;
  hasNegatives = false;
  /** Each text with its count of rows, until there are too many. */
  readonly labels = new Map<string, number>();
  /** What every text looks like, as in `AA-999`; null once two differ. */
  shape: string | null | undefined;

  constructor(readonly column: ContractColumn) {}

  add(vector: Vector): void {
    const { length, tags, numbers } = vector;
    const isText = this.column.type === "Utf8";
    for (let cell = 0; cell < length; cell++) {
      if (tags[cell] === Tag.NULL) continue;
      this.filled++;
      if (!isText) this.hasNegatives ||= (numbers[cell] as number) < 0;
      else if (this.labels.size <= MOST_LABELS || this.shape !== null) this.addText(rangeText(vector, cell));
    }
  }

  private addText(text: string): void {
    const copies = this.labels.get(text) ?? 0;
    if (this.labels.size <= MOST_LABELS) this.labels.set(text, copies + 1);
    if (copies > 0 || this.shape === null) return;
    const shape = text.replace(/[A-Z]/g, "A").replace(/\d/g, "9");
    this.shape = shape === (this.shape ?? shape) ? shape : null;
  }
}

interface Summary {
  name: string;
  dataset: Dataset;
  tables: RuleTable[];
  rows: number;
  /** Those that every table has. */
  columns: ColumnSummary[];
}

/** Whether every row would meet these constraints, were they the only ones. */
type Trial = (
  summary: Summary,
  constraints: Record<string, Partial<ContractColumn>>,
  more?: { key?: string[]; target?: Summary },
) => Promise<boolean>;

/** Adds constraints to the datasets, and says what it added. `tables` are each dataset's files. */
export async function proposeConstraints(
  datasets: Record<string, Dataset>,
  tables: Map<string, RuleTable[]>,
  options: RuleOptions,
  context: Context,
): Promise<string[]> {
  const holds: Trial = async (summary, constraints, { key, target } = {}) => {
    const involved = target ? [summary, target] : [summary];
    const trial = involved.map(({ name, dataset }) => {
      const own = name === summary.name;
      const columns = dataset.columns.map(({ name, type }) => ({
        name,
        type,
        ...(own && Object.hasOwn(constraints, name) && constraints[name]),
      }));
      return [name, { files: [], columns, key: own ? key : undefined }];
    });
    const checker = new ConstraintChecker(Object.fromEntries(trial), options, context);
    try {
      for (const each of involved) checker.add(each.name, each.tables);
      return (await checker.metBy(summary.name)).length > 0;
    } finally {
      checker.close();
    }
  };
  const [summaries, notes]: [Summary[], string[]] = [[], []];
  for (const [name, dataset] of Object.entries(datasets)) {
    try {
      const summary = await summarise(name, dataset, tables.get(name) ?? []);
      if (summary) await proposeKeys(summary, holds);
      if (summary) summaries.push(summary);
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
      notes.push(`${name}: no constraint was proposed. ${error.message}`);
    }
  }
  for (const summary of summaries) {
    await proposeReferences(summary, summaries, holds);
    for (const column of summary.columns) if (!column.column.references) proposeDomain(column);
  }
  const proposed = summaries.flatMap(({ name, dataset }) => {
    const names = constraintsOf(dataset).map((each) => [each.name, columnOf(each)].filter(Boolean).join(" on "));
    return names.length > 0 ? `${name}: proposed, for review: ${someOf(names, 12)}` : [];
  });
  return [...proposed, ...notes];
}

async function summarise(name: string, dataset: Dataset, tables: RuleTable[]): Promise<Summary | undefined> {
  const plain = dataset.columns
    .filter(({ type }) => type !== "Null" && comparedAs(type) !== "nested")
    .slice(0, MOST_COLUMNS);
  if (plain.length === 0) return undefined;
  const typed = tables.map((table) => new TypedTable(table));
  const usable = plain.filter((column) => typed.every((table) => table.find(column) && !table.ambiguityOf(column)));
  const summary = { name, dataset, tables, rows: 0, columns: usable.map((column) => new ColumnSummary(column)) };
  for (const table of typed) {
    const columns = usable.map((column) => table.find(column) as TypedColumn);
    for await (const batch of table.batches(columns)) {
      summary.rows += batch.batch.rows;
      for (const [at, column] of columns.entries()) summary.columns[at]?.add(batch.cells(column));
    }
  }
  return summary;
}

async function proposeKeys(summary: Summary, holds: Trial): Promise<void> {
  const { dataset, rows, columns } = summary;
  const mayIdentify = columns.filter(({ column }) => !/^(Float|Decimal|Boolean)/.test(column.type));
  for (const { column, filled } of mayIdentify) {
    const isNamedSo = KEY_NAME.test(column.name.replace(/([a-z])([A-Z])/g, "$1_$2"));
    if ((!isNamedSo && column !== dataset.columns[0]) || filled < rows) continue;
    const isEnough = rows >= (isNamedSo ? 2 : ENOUGH_FOR_FIRST_COLUMN);
    if (isEnough && (await holds(summary, { [column.name]: { unique: true } }))) column.unique = true;
  }
  for (const width of rows < ENOUGH_ROWS || columns.some(({ column }) => column.unique) ? [] : [2, 3]) {
    const leading = mayIdentify.slice(0, width);
    if (leading.at(-1)?.column !== dataset.columns[width - 1] || dataset.columns.length <= width) break;
    const key = leading.map(({ column }) => column.name);
    if (!(await holds(summary, {}, { key }))) continue;
    dataset.key = key;
    break;
  }
  if (rows > 0) dataset.minRows = 1;
}

/** `town` or `town_name` may refer to `towns.name`, and `sku` to `products.sku`. */
function namesFor(dataset: string, column: string): string[] {
  const table = letters(dataset.replace(/.*\//s, ""));
  const stems = [table, table.replace(/s$/, ""), table.replace(/es$/, ""), table.replace(/ies$/, "y")];
  const own = /^(id|key|code|name|date|day|year|time)$/.test(letters(column)) ? [] : [letters(column)];
  return [...stems, ...stems.map((stem) => stem + letters(column)), ...own];
}

async function proposeReferences(summary: Summary, all: Summary[], holds: Trial): Promise<void> {
  const targets = all.flatMap((target) =>
    target === summary ? [] : target.columns.filter(({ column }) => column.unique).map((key) => ({ target, key })),
  );
  for (const { column } of summary.columns.filter((each) => each.filled > 0 && !each.column.unique)) {
    for (const { target, key } of targets) {
      if (column.references || !namesFor(target.name, key.column.name).includes(letters(column.name))) continue;
      const references = `${target.name}.${key.column.name}`;
      if (await holds(summary, { [column.name]: { references } }, { target })) column.references = references;
    }
  }
}

function proposeDomain({ column, filled, hasNegatives, labels: counts, shape }: ColumnSummary): void {
  if (comparedAs(column.type) === "number" && !column.unique && filled >= ENOUGH_ROWS && !hasNegatives) column.min = 0;
  const labels = [...counts.keys()].sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  const isSettled = [...counts].every(
    ([label, copies]) => label.length <= LONGEST_LABEL && !label.includes("\0") && copies > 1,
  );
  // A contract is committed, so a list of people would publish them.
  const isPersonal =
    PERSONAL_NAME.test(column.name.replace(/([a-z])([A-Z])/g, "$1_$2")) ||
    labels.some((label) => holdsIdentifier(label) || LINK_OR_TOKEN.test(label));
  const isFew = labels.length > 1 && labels.length <= MOST_LABELS && filled >= ROWS_FOR_EACH_LABEL * labels.length;
  if (isSettled && isFew && !isPersonal) column.values = labels;
  else if (labels.length >= ENOUGH_ROWS && !column.zeroPadded && shape && /^[A9_/-]{2,40}$/.test(shape)) {
    column.pattern = `^${shape.replace(/A+|9+/g, (run) => `[${run[0] === "A" ? "A-Z" : "0-9"}]{${run.length}}`)}$`;
  }
}
