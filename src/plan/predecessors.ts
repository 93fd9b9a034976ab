// Turns older files into what newer ones are held to.

import { type EffectivePolicy, type Expectation, expectTable, specsOf } from "../checks/expectation.js";
import { recordedLayout } from "../contract/layout.js";
import { consensusOf } from "../contract/propose.js";
import type { DataFile } from "../discover/find.js";
import { seriesOf } from "../discover/templates.js";
import type { Predecessor } from "../engine/job.js";
import { forComparison, type Needs, readOptionsFor } from "../engine/read-options.js";
import type { Run } from "../engine/run.js";
import { foundInOlder } from "../excuses/existing.js";
import type { FileError } from "../report/report.js";
import { byName, columnsOf } from "../schema/columns.js";
import { usualPartitions } from "../schema/partitions.js";
import type { TableScan } from "../schema/scan.js";
import type { Column } from "../schema/types.js";
import { obtain } from "../support/collections.js";
import { BadFileError, NotDataError } from "../support/errors.js";

/** How many of a series' files before a new one say what its values should look like. */
export const HISTORY_LENGTH = 6;

export interface OlderFile {
  tables: TableScan[];
  /** It may have held data, but could not be read. */
  wasUnreadable: boolean;
}

/**
 * Reads an older file. A damaged one has no tables, as the change that repairs or deletes it must be able to pass;
 * with `errors` it is an error all the same, and its bad sheets go there.
 */
export async function readOlder(
  file: DataFile,
  { reader, settings }: Run,
  { needs, expected, errors }: { needs: Needs; expected?: Expectation; errors?: FileError[] | undefined },
): Promise<OlderFile> {
  const options = { ...readOptionsFor(settings, expected), ...forComparison(file, settings, needs) };
  const badSheets = errors ?? [];
  try {
    const tables = await reader.tables(file, options, {
      errors: badSheets,
      strict: errors !== undefined,
      onPassedOver() {},
    });
    return { tables, wasUnreadable: tables.length === 0 && badSheets.length > 0 };
  } catch (error) {
    if (errors || !(error instanceof BadFileError)) throw error;
    return { tables: [], wasUnreadable: !(error instanceof NotDataError) };
  }
}

/** The last few of a dataset's older tables again, with their profiles, if some check will look at those. */
export async function readHistory(older: { file: DataFile; scan: TableScan }[], run: Run): Promise<TableScan[]> {
  const recent = older.slice(-HISTORY_LENGTH);
  if (run.settings.values === "off") return recent.map(({ scan }) => scan);
  const history: TableScan[] = [];
  for (const { file, scan } of recent) {
    const { tables } = await readOlder(file, run, { needs: "profile" });
    history.push(...tables.filter(({ path }) => path === scan.path));
  }
  return history;
}

/** Code finds a series' files by a pattern, so a new name within the pattern is no move. */
export function isMove(from: string, to: string): boolean {
  if (from === to) return false;
  const [before, after] = [seriesOf(from), seriesOf(to)];
  return !before.isSeries || before.pattern !== after.pattern;
}

/** A table's own older version. */
export function baseVersion(table: TableScan, policy: EffectivePolicy, more: Partial<Expectation> = {}): Predecessor {
  const expectation = { ...expectTable(table, policy), ...more };
  return { table, expectation, wasThere: foundInOlder([table], expectation) };
}

/** A new file should be written as the latest few are. */
const LAYOUT_HISTORY = 5;

/** Adds the columns that a series' last two tables both have. Code may read them by now, whatever the older ones lack. */
function withRecentColumns(usual: Column[], tables: TableScan[], ignoreCase: boolean): Column[] {
  const [before, newest] = tables.slice(-2).map(({ schema }) => byName(columnsOf(schema), ignoreCase));
  const known = byName(usual, ignoreCase);
  const following = new Map<Column | undefined, Column[]>();
  let previous: Column | undefined;
  for (const [key, column] of newest ?? []) {
    if (known.has(key)) previous = known.get(key);
    else if (before?.has(key)) obtain(following, previous, () => []).push(column);
  }
  return [
    ...(following.get(undefined) ?? []),
    ...usual.flatMap((column) => [column, ...(following.get(column) ?? [])]),
  ];
}

/** What a dataset's older tables, in natural order, agree on. `history` are the last of them, with their profiles. */
export function siblings(tables: TableScan[], policy: EffectivePolicy, more: Partial<Expectation> = {}): Predecessor {
  const table = tables.at(-1) as TableScan;
  const { isSeries } = seriesOf(table.path);
  const { columns } = consensusOf(tables, policy.ignoreCase);
  const expectation: Expectation = {
    ...expectTable(table, policy),
    origin: "siblings",
    layout: recordedLayout(tables.slice(-LAYOUT_HISTORY)),
    columns: specsOf(isSeries ? withRecentColumns(columns, tables, policy.ignoreCase) : columns),
    partitions: usualPartitions(tables.map(({ path }) => path)),
    history: undefined,
    ...more,
  };
  return { table, expectation, wasThere: foundInOlder(tables, expectation, isSeries) };
}
