// A Parquet file's profile. Its footer gives rows, nulls and ranges; pages are decoded only while they can tell more.
import { type ColumnProfile, isNumberType, PROFILE_LIMITS, type Profile, UNREAD } from "../../schema/profile.js";
import type { ByteSource } from "../../support/bytes.js";
import { GateError } from "../../support/errors.js";
import { BATCH_ROWS, keyCandidates } from "../profile/keys.js";
import { type Leaf, leavesOf } from "../profile/leaves.js";
import { Profiler } from "../profile/profiler.js";
import { type RowGroup, readRowGroups } from "./chunks.js";
import { Footer } from "./footer.js";
import type { SchemaNode as Node } from "./layout.js";
import { LeafCursor, numberOf } from "./leaf-cursor.js";

/** Numbers are sampled among this many first rows, which most writers put in one page. */
const SAMPLED_ROWS = 16_384;

interface StoredLeaf extends Leaf {
  node: Node;
}

const BOUNDS: Record<string, { bytes: number; read(bound: Buffer): number | bigint }> = {
  INT32: { bytes: 4, read: (bound) => bound.readInt32LE() },
  INT64: { bytes: 8, read: (bound) => bound.readBigInt64LE() },
  FLOAT: { bytes: 4, read: (bound) => bound.readFloatLE() },
  DOUBLE: { bytes: 8, read: (bound) => bound.readDoubleLE() },
};

export async function profileParquet(source: ByteSource, mayReadPages: boolean): Promise<Profile> {
  const found = await readFooter(source);
  if (!found) return UNREAD;
  const { leaves, groups, isTooWide } = found;
  const rows = groups.reduce((sum, group) => sum + group.rows, 0);
  const columns = leaves.map((leaf) => fromFooter(leaf, groups));
  const footerOnly: Profile = { rows, columns, keys: [], sampledRows: [], coverage: "footer" };
  if (!mayReadPages) return footerOnly;
  try {
    const parts = await readPages(source, leaves, groups, rows);
    const learnt = new Map(parts.flatMap((part) => part.columns.map((column) => [column.name, column])));
    const profile: Profile = {
      rows,
      columns: columns.map((column) => ({ ...learnt.get(column.name), ...column })),
      keys: parts.flatMap((part) => part.keys),
      sampledRows: parts.find((part) => part.sampledRows.length > 0)?.sampledRows ?? [],
    };
    return isTooWide || parts.some((part) => part.coverage) ? { ...profile, coverage: "sampled" } : profile;
  } catch (error) {
    if (error instanceof GateError) throw error;
    // Encrypted columns, or an encoding newer than hyparquet, are no fault of the file.
    return footerOnly;
  }
}

async function readFooter(source: ByteSource) {
  const footer = new Footer(source, await source.tail(source.readAhead));
  if (!footer.isWhole) await footer.fetch();
  const schema = footer.schema();
  if (!schema) return undefined;
  const all = leavesOf(schema.layout.columns).flatMap((leaf): StoredLeaf[] => {
    const node = leaf.path.map((column) => schema.layout.nodes.get(column)).at(-1);
    return node && node.children.length === 0 ? [{ ...leaf, node }] : [];
  });
  const leaves = all.slice(0, PROFILE_LIMITS.columns);
  const groups = readRowGroups(footer.rowGroups(schema), schema.layout.leaves.length);
  return { leaves, groups, isTooWide: all.length > leaves.length };
}

function fromFooter({ name, type, node }: StoredLeaf, groups: RowGroup[]): ColumnProfile {
  const bound = isNumberType(type) ? BOUNDS[node.element.type ?? ""] : undefined;
  const numberIn = (bytes?: Buffer) =>
    bound && bytes?.length === bound.bytes ? numberOf(bound.read(bytes), type) : Number.NaN;
  let [nulls, min, max] = [0, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const { rows, chunks } of groups) {
    const chunk = chunks[node.firstLeaf];
    nulls += type === "Null" ? rows : node.level === 0 ? 0 : (chunk?.nulls ?? Number.NaN);
    if (chunk?.nulls !== rows) [min, max] = [Math.min(min, numberIn(chunk?.min)), Math.max(max, numberIn(chunk?.max))];
  }
  // The pages that were decoded are only some, so their count of nulls must never stand in for this one.
  const column: ColumnProfile = { name, type, nulls: Number.isNaN(nulls) ? undefined : nulls };
  if (Number.isFinite(min) && Number.isFinite(max)) column.range = [min, max];
  return column;
}

/** Key candidates are read side by side, for their pairs. Every other column is read alone, so width costs no memory. */
async function readPages(source: ByteSource, leaves: StoredLeaf[], groups: RowGroup[], rows: number) {
  const { pagesOf } = await import("./profile-pages.js");
  const keys = keyCandidates(leaves).flatMap((index) => leaves[index] ?? []);
  const others = leaves.filter((leaf) => !keys.includes(leaf) && (leaf.type === "Utf8" || isNumberType(leaf.type)));
  const parts: Profile[] = [];
  for (const together of [keys, ...others.map((leaf) => [leaf])].filter((some) => some.length > 0)) {
    const profiler = new Profiler(together, { isBinary: true, watchesKeys: together === keys });
    const cursors = together.map(({ node, type }) => new LeafCursor(pagesOf(source, groups, node), type));
    while (profiler.rows < rows) {
      const isSampled = profiler.rows < SAMPLED_ROWS;
      const active = [...cursors.entries()].filter(([column]) => isSampled || profiler.wants(column));
      if (active.length === 0) break;
      let batch = isSampled ? SAMPLED_ROWS - profiler.rows : BATCH_ROWS;
      for (const [, cursor] of active) batch = Math.min(batch, await cursor.ready());
      profiler.startBatch(batch, undefined, isSampled);
      for (const [column, cursor] of active) cursor.feed(profiler, column, batch);
      profiler.endBatch();
    }
    parts.push(profiler.finish(together));
  }
  return parts;
}
