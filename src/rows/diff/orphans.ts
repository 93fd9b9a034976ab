// A column that always lay within the key of another file in its folder, and now does not.
import { type Drift, FEWEST_ROWS } from "../../gate/checks/value-drift/comparison.js";
import { isNamedAsKey } from "../../model/profile.js";
import type { TableScan } from "../../model/scan.js";
import { count } from "../../support/text.js";
import { KeySet, type RowsFound } from "./key-set.js";
import { excerpt } from "./patterns/pattern.js";
import type { RowDiff } from "./row-diff.js";
import type { Side } from "./selection.js";
import { summaryOf } from "./series.js";
import { type BothSides, bothSides } from "./table-pair.js";
import { columnsNamed, type OtherFile, type TableVersion, versionOf } from "./version.js";

/** A file in the same folder, as it was and as it is. */
export type Neighbour = BothSides<OtherFile>;

const MOST_KEYS = 8_000_000;

const wordsOf = (name: string): string[] =>
  (
    name
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).map((word) => word.replace(/ies$/, "y").replace(/(?<=ss|x|ch|sh|us)es$|(?<![su])s$/, ""));

/** `raw_customers.csv` and `book.xlsx#Customers` hold customers. */
const subjectOf = (path: string): string | undefined =>
  wordsOf(path.includes("#") ? path.replace(/.*#/, "") : path.replace(/.*\//, "").replace(/\..*/, "")).at(-1);

/** The column of `parent` that one of this name would refer to: `route_id` means `route_id`, or `id` in `routes`. */
function keyReferredTo(name: string, { path, schema }: TableScan): string | undefined {
  const names = schema.columns.map((column) => column.name);
  const words = wordsOf(name);
  const [subject, suffix] = isNamedAsKey(name) ? words.slice(-2) : words.slice(-1);
  if (subject === undefined || /^[a-z\d]$/.test(subject) || (suffix === undefined && isNamedAsKey(name)))
    return undefined;
  if (subject !== subjectOf(path)) return suffix !== undefined && names[0] === name ? name : undefined;
  return (
    names.find((each) => each === name) ?? names.find((each) => each.toLowerCase() === (suffix ?? "id")) ?? names[0]
  );
}

interface Reference {
  child: BothSides<() => Promise<TableVersion | undefined>>;
  column: string;
  parent: BothSides<() => Promise<TableVersion | undefined>>;
  key: string;
}

/** Nothing if the key is none, or the column is too empty to show anything. */
async function orphansOn(side: Side, { child, column, parent, key }: Reference): Promise<RowsFound | undefined> {
  const [from, to] = [await child[side](), await parent[side]()];
  const [referring, referred] = [from && columnsNamed(from, [column]), to && columnsNamed(to, [key])];
  if (!from || !to || !referring || !referred || to.profile.rows > MOST_KEYS) return undefined;
  const nulls = from.profile.columns.find(({ name }) => name === column)?.nulls ?? 0;
  if (from.profile.rows - nulls < FEWEST_ROWS) return undefined;
  // Where either holds text, `007` is not 7.
  const isText = [...referring, ...referred].some(({ type }) => type === "Utf8");
  const read = (columns: typeof referring, { scan }: TableVersion) =>
    isText && scan.layout ? columns.map((each) => ({ ...each, type: "Utf8" })) : columns;
  const keys = new KeySet();
  return (await keys.addUnique(to.rows, read(referred, to)))
    ? keys.find("outside", from.rows, read(referring, from))
    : undefined;
}

async function newOrphans(reference: Reference): Promise<RowsFound | undefined> {
  const found = await orphansOn("after", reference);
  return found?.rows && (await orphansOn("before", reference))?.rows === 0 ? found : undefined;
}

async function isUnchanged(table: Reference["child"]): Promise<boolean> {
  const [before, after] = [await table.before(), await table.after()];
  return before !== undefined && after !== undefined && summaryOf(before.scan) === summaryOf(after.scan);
}

/** Both ways: this table's columns may refer to a neighbour, and an unchanged neighbour's to this table's key. */
export async function orphansAround({ pair, rows, tally, key }: RowDiff, neighbours: Neighbour[]): Promise<Drift[]> {
  const own = bothSides((side) => async () => pair[side]);
  const names = pair.columns.after.slice(0, pair.shared).map(({ name }) => name);
  const hasLostKeys = rows.removed > 0 || key.some((index) => tally.columns[index]?.changed);
  const drifts: Drift[] = [];
  const add = (column_name: string, { rows, line, value }: RowsFound, detail: string): void => {
    if (drifts.some((each) => each.column_name === column_name)) return;
    drifts.push({ aspect: "orphans", column_name, detail, affected_rows: rows, line, value: excerpt(value) });
  };
  for (const neighbour of neighbours) {
    const subject = subjectOf(neighbour.after.path);
    const mayReferTo = (name: string) =>
      wordsOf(name).at(-1) === subject || (isNamedAsKey(name) && wordsOf(name).length > 1);
    const mayBeReferredTo = hasLostKeys && key.length === 1;
    if (!mayBeReferredTo && !names.some(mayReferTo)) continue;
    for (const table of await neighbour.after.readNames()) {
      const other = bothSides((side) => async () => {
        const same = (await neighbour[side].read()).find(({ schema }) => schema.table === table.schema.table);
        return same && versionOf(same);
      });
      const shown = `"${table.path.replace(/^[^#]*\//, "")}"`;
      // Tables with the same columns are two lists of one kind, and neither refers to the other.
      if (table.schema.columns.every(({ name }) => names.includes(name))) continue;
      for (const column of names) {
        const referred = keyReferredTo(column, table);
        const isOwnKey = key.length === 1 && names[key[0] as number] === column;
        const found =
          referred !== undefined &&
          !isOwnKey &&
          (await newOrphans({ child: own, column, parent: other, key: referred }));
        if (found)
          add(
            column,
            found,
            `Every value was in "${referred}" of ${shown}; in ${count(found.rows, "row")} it no longer is.`,
          );
      }
      for (const { name: column } of mayBeReferredTo ? table.schema.columns : []) {
        const referred = keyReferredTo(column, pair.after.scan);
        const found =
          referred === names[key[0] as number] &&
          referred !== undefined &&
          (await newOrphans({ child: other, column, parent: own, key: referred }));
        // A neighbour that has changed too says so itself.
        if (found && (await isUnchanged(other)))
          add(
            referred,
            { ...found, line: undefined },
            `It held every value of "${column}" in ${shown}, and now lacks those of ${count(found.rows, "row")} there.`,
          );
      }
    }
  }
  return drifts;
}
