// Each statement costs DuckDB a few milliseconds, so like files are staged together and read by one.
import type { Batch, TableRows } from "../../model/batch.js";
import { groupBy } from "../../support/collections.js";
import { selectList, spoiltFloats } from "./columns.js";
import type { Sandbox } from "./sandbox.js";
import { type Staged, stageBatches, stageParquet } from "./stage.js";
import { columnsFor, type RuleTable, rowsOf, type TableColumns } from "./table.js";

export interface Member extends TableColumns {
  table: RuleTable;
}

/** Tables whose rows are staged, and which one select list types. With several, rows have a `FILE_COLUMN`. */
export interface StagedGroup extends TableColumns {
  members: Member[];
  staged: Staged;
}

const MOST_MEMBERS = 500;
/** A group takes no further file once it holds this much. */
const ENOUGH_BYTES = 16 * 1024 * 1024;

export const memberOf = (table: RuleTable): Member => ({ table, ...columnsFor(table) });

/** Equal for tables that can share a group. One that needs care of its own equals no other. */
function likeness(member: Member): string | Member {
  const { table, layout, unusable, ambiguities } = member;
  const { format, columns, headerOnly } = table.schema;
  const isText = format !== "parquet";
  const hidesFileIndex = !isText && columns.some(({ name }) => name.toLowerCase() === "file_index");
  if (table.liveFiles || headerOnly || hidesFileIndex || ambiguities.size + spoiltFloats(layout).length > 0)
    return member;
  const shape = isText ? "" : JSON.stringify(columns, ["name", "type", "fields"]);
  return [table.datasetName, format, shape, unusable, selectList(layout, { isText, members: [] }, "exact")].join("\0");
}

/** Whether a column may be named in one of the table's rules. */
export function namedInRules({ dataset }: RuleTable): (name: string) => boolean {
  const text = (dataset.rules ?? []).map(({ sql }) => sql.toLowerCase().replaceAll('""', '"').replaceAll("''", "'"));
  return (name) => text.some((sql) => sql.includes(name.toLowerCase()));
}

/**
 * Stages the first of `alike`, and as many of the others as make a group. It replaces the group before. Columns that
 * are not needed may be left out.
 */
export async function stage(
  sandbox: Sandbox,
  alike: [Member, ...Member[]],
  isNeeded: (name: string) => boolean = () => true,
): Promise<StagedGroup> {
  const [first] = alike;
  const { schema } = first.table;
  const members: Member[] = [];
  const next = (stagedBytes: number): Member | undefined => {
    const member = stagedBytes < ENOUGH_BYTES && members.length < MOST_MEMBERS ? alike[members.length] : undefined;
    if (member) members.push(member);
    return member;
  };
  const withRows = async ({ table, layout }: Member) => ({ layout, rows: await rowsOf(table) });
  const staged =
    schema.format === "parquet"
      ? await stageParquet(sandbox.path("rows"), schema.columns.length, (bytes) => next(bytes)?.table.open())
      : await stageBatches(sandbox.path("rows.parquet"), first.layout, isNeeded, (bytes) => {
          const member = next(bytes);
          return member && withRows(member);
        });
  if (members.length > 1) staged.members = members.map(({ layout }) => layout);
  return { ...first, members, staged };
}

async function* onLines(batches: AsyncIterable<Batch>, lines: Set<number>): AsyncGenerator<Batch> {
  for await (const batch of batches) {
    const lineOf = (row: number): number => batch.lineOf?.(row) ?? 0;
    const picked = Uint32Array.from({ length: batch.rows }, (_, row) => row).filter((row) => lines.has(lineOf(row)));
    if (picked.length === 0) continue;
    const column = (index: number) => batch.column(index, picked);
    yield { rows: picked.length, firstRow: 0, column, lineOf: (at) => lineOf(picked[at] as number) };
  }
}

/** Stages every column of the rows on some lines of a text file or a sheet. The group before stays as it is. */
export async function stageLines(sandbox: Sandbox, member: Member, lines: Float64Array): Promise<StagedGroup> {
  const all = await rowsOf(member.table);
  const rows: TableRows = {
    ...all,
    batches: (columns) => onLines(all.batches(columns, undefined, lines && { lines }), new Set(lines)),
  };
  const tables = [Promise.resolve({ layout: member.layout, rows })];
  const staged = await stageBatches(
    sandbox.path("picked.parquet"),
    member.layout,
    () => true,
    () => tables.pop(),
  );
  return { ...member, members: [member], staged };
}

/**
 * Hands every table to `use` once, in a group. Where staging or `use` fails for a group of several, each of its tables
 * is tried alone, so that `failed` hears only of the one at fault.
 */
export async function forEachGroup(
  sandbox: Sandbox,
  tables: RuleTable[],
  use: (group: StagedGroup) => Promise<void>,
  failed: (table: RuleTable, error: unknown) => void,
  neededIn?: (table: RuleTable) => (name: string) => boolean,
): Promise<void> {
  const all = tables.map(memberOf);
  for (const alike of all.length > 1 ? groupBy(all, likeness).values() : [all]) {
    let alone = 0;
    for (let first = alike[0]; first; first = alike[0]) {
      const offered = alone-- > 0 ? [] : alike.slice(1, MOST_MEMBERS);
      // Several files are staged whole, so that any rule can run on all of them at once.
      const isNeeded = offered.length === 0 ? neededIn?.(first.table) : undefined;
      let taken = 1 + offered.length;
      try {
        const group = await stage(sandbox, [first, ...offered], isNeeded);
        taken = group.members.length;
        await use(group);
      } catch (error) {
        if (taken > 1) [alone, taken] = [taken, 0];
        else failed(first.table, error);
      }
      alike.splice(0, taken);
    }
  }
}
