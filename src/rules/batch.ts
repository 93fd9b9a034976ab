// Each statement costs DuckDB a few milliseconds, so like files are staged together and read by one.
import { groupBy } from "../support/collections.js";
import { GateError } from "../support/errors.js";
import { retyped, selectList, spoiltFloats } from "./columns.js";
import type { Sandbox } from "./sandbox.js";
import { type Staged, stagedDialect, stageParquet, stageRecords } from "./stage.js";
import { columnsFor, type RuleTable, type TableColumns } from "./table.js";

export interface Member extends TableColumns {
  table: RuleTable;
}

/** Tables whose rows are staged, and which one select list types. With several, rows have a `FILE_COLUMN`. */
export interface Batch extends TableColumns {
  members: Member[];
  staged: Staged;
}

const MOST_MEMBERS = 500;
/** A batch takes no further file once it holds this much. */
const ENOUGH_BYTES = 16 * 1024 * 1024;

export const memberOf = (table: RuleTable): Member => ({ table, ...columnsFor(table) });

/** Equal for tables that can share a batch. One that needs care of its own equals no other. */
function likeness(member: Member): string | Member {
  const { table, layout, unusable, ambiguities } = member;
  const { format, columns, headerOnly } = table.schema;
  const isText = format !== "parquet";
  const hidesFileIndex = !isText && columns.some(({ name }) => name.toLowerCase() === "file_index");
  if (table.liveFiles || headerOnly || hidesFileIndex || ambiguities.size + spoiltFloats(layout).length > 0)
    return member;
  const shape = isText
    ? table.readOptions.expectedLayout?.delimiter
    : JSON.stringify(columns, ["name", "type", "fields"]);
  return [table.datasetName, format, shape, unusable, selectList(layout, { isText, members: [] }, "exact")].join("\0");
}

/** Stages the first of `alike`, and as many of the others as make a batch. It replaces the batch before. */
export async function stage(sandbox: Sandbox, alike: [Member, ...Member[]]): Promise<Batch> {
  const [first] = alike;
  const { schema, liveFiles } = first.table;
  if (schema.headerOnly) {
    throw new GateError(
      "Rules and constraints need the rows, but headerOnly reads only the names. Turn it off, or remove them.",
    );
  }
  if (liveFiles) {
    const { stageLiveFiles } = await import("./live-files.js");
    return { ...first, members: [first], staged: await stageLiveFiles(sandbox, await liveFiles()) };
  }
  const members: Member[] = [];
  const next = (stagedBytes: number): Member | undefined => {
    const member = stagedBytes < ENOUGH_BYTES && members.length < MOST_MEMBERS ? alike[members.length] : undefined;
    if (member) members.push(member);
    return member;
  };
  const width = schema.columns.length;
  const dialect = stagedDialect(first.table.readOptions.expectedLayout?.delimiter);
  const recordsOf = async ({ table, layout }: Member) => {
    const batches = await table.records(retyped(layout), { ...table.readOptions, verbatim: dialect });
    if (batches) return batches();
    throw new GateError(
      `Rules and constraints cannot read the ${schema.format} format. Remove them from the dataset, or store it as Parquet.`,
    );
  };
  const staged =
    schema.format === "parquet"
      ? await stageParquet(sandbox.path("rows"), width, (bytes) => next(bytes)?.table.open())
      : await stageRecords(sandbox.path("rows.csv"), width, dialect, spoiltFloats(first.layout), (bytes) => {
          const member = next(bytes);
          return member && recordsOf(member);
        });
  if (members.length > 1) staged.members = members.map(({ layout }) => layout);
  return { ...first, members, staged };
}

/**
 * Hands every table to `use` once, in a batch. Where staging or `use` fails for a batch of several, each of its tables
 * is tried alone, so that `failed` hears only of the one at fault.
 */
export async function forEachBatch(
  sandbox: Sandbox,
  tables: RuleTable[],
  use: (batch: Batch) => Promise<void>,
  failed: (table: RuleTable, error: unknown) => void,
): Promise<void> {
  const all = tables.map(memberOf);
  for (const alike of all.length > 1 ? groupBy(all, likeness).values() : [all]) {
    let alone = 0;
    for (let first = alike[0]; first; first = alike[0]) {
      const offered = alone-- > 0 ? [] : alike.slice(1, MOST_MEMBERS);
      let taken = 1 + offered.length;
      try {
        const batch = await stage(sandbox, [first, ...offered]);
        taken = batch.members.length;
        await use(batch);
      } catch (error) {
        if (taken > 1) [alone, taken] = [taken, 0];
        else failed(first.table, error);
      }
      alike.splice(0, taken);
    }
  }
}
