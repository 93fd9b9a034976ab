import type { Scan } from "../../../model/scan.js";
import type { Column } from "../../../model/types.js";
import { obtain } from "../../../support/collections.js";
import type { ReadOptions } from "../../reader.js";
import { sharedSchema } from "../columns.js";
import { type Nulls, nullsOf, wantingNulls, withNulls } from "../nulls.js";
import { type Container, Header, NODE_BYTES, nodesOf } from "./container.js";

/** Each batch may cost a read, which only a required column is worth without end. */
const BATCHES_FOR_STATISTICS = 16;

interface NullCounts {
  rows: number;
  nulls: number;
  /** The nulls that no null parent can account for. */
  own: number;
}

/** The scan, with `nulls` on the columns that are asked about, from the counts in each batch's header. */
export async function withStatistics({ layout, messages }: Container, options: ReadOptions): Promise<[Scan]> {
  const asked = wantingNulls(layout.columns, options);
  if (asked.length === 0) return sharedSchema("arrow", layout.columns);
  const isRequired = wantingNulls(layout.columns, { expected: options.expected }).length > 0;
  let batchesLeft = isRequired ? Number.POSITIVE_INFINITY : BATCHES_FOR_STATISTICS;
  const columnStats = new Map<Column, NullCounts>();

  /** Up to `hidden` of the column's slots lie under a null parent, where a writer may put anything. */
  const count = (column: Column, nodes: Buffer, hidden: number): void => {
    const node = layout.nodes.get(column);
    if (node === undefined) return;
    const rows = Number(nodes.readBigInt64LE(node * NODE_BYTES));
    const nulls = column.type === "Null" ? rows : Number(nodes.readBigInt64LE(node * NODE_BYTES + 8));
    const sum = obtain(columnStats, column, () => ({ rows: 0, nulls: 0, own: 0 }));
    sum.rows += rows;
    sum.nulls += nulls;
    sum.own += Math.max(0, nulls - hidden);
    const isOneToOne = column.type === "Struct" || hidden + nulls === 0;
    for (const field of column.fields ?? [])
      count(field, nodes, isOneToOne ? hidden + nulls : Number.POSITIVE_INFINITY);
  };
  for await (const { header } of messages(Header.RECORD_BATCH)) {
    if (--batchesLeft < 0) break;
    const nodes = nodesOf(header);
    for (const column of asked) count(column, nodes, 0);
  }
  const columns = withNulls(layout.columns, (column) => verdict(columnStats.get(column), batchesLeft >= 0));
  const scans = sharedSchema("arrow", columns);
  const isEmpty = batchesLeft >= 0 && [...columnStats.values()].every(({ rows }) => rows === 0);
  return isEmpty ? [{ ...scans[0], isEmpty }] : scans;
}

function verdict(stats: NullCounts | undefined, isComplete: boolean): Nulls {
  if (!stats || (stats.nulls > 0 && stats.own === 0)) return undefined;
  const nulls = nullsOf(stats.own, stats.rows - stats.nulls);
  // Batches left unread cannot undo only this: that there are both nulls and values.
  return isComplete || nulls === "some" ? nulls : undefined;
}
