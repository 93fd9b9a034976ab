import { type Batch, type BatchColumn, type CodedVector, isContainer, type TablePart } from "../../../model/batch.js";
import type { Column } from "../../../model/types.js";
import { obtain } from "../../../support/collections.js";
import { VectorBuilder } from "../../batch/builder.js";
import { batchOf, batchRows } from "../../batch/cells.js";
import { nullVector } from "../../batch/stored.js";
import { UnreadableRowsError } from "../columns.js";
import { ChunkCursor } from "./chunk-cursor.js";
import type { Chunk, RowGroup } from "./chunks.js";
import type { ColumnTree, SchemaNode } from "./layout.js";
import type { Levels } from "./levels.js";
import type { ParquetFile } from "./open.js";
import { pagesOf } from "./pages.js";

const DIGEST_READ_BYTES = 1024 * 1024;
/** With fewer than one row in this many picked, the others are not made into cells. */
const FEW_ROWS = 16;

const columnAt = (tree: ColumnTree, places: number[]): Column =>
  places.reduce((parent, place) => parent.fields?.[place] as Column, { fields: tree.columns } as Column);

/** The leaf that a column is read from, and how. Nothing for a struct with no fields. */
export function storageOf(
  tree: ColumnTree,
  { places }: Pick<BatchColumn, "places">,
): { leaf: SchemaNode; levels: Levels } | undefined {
  const column = columnAt(tree, places);
  if (column.type === "Null" && !tree.nodes.has(column)) {
    // A map that stores only keys has a null for each.
    const key = storageOf(tree, { places: places.with(-1, 0) });
    return key && { leaf: key.leaf, levels: { ...key.levels, present: Number.POSITIVE_INFINITY, kind: "struct" } };
  }
  const own = tree.nodes.get(column);
  // A repeated field outside a LIST is its own item, so the list has no node.
  const item = !own && column.type === "List" ? tree.nodes.get(column.fields?.[0] as Column) : undefined;
  const node = own ?? item?.parent;
  const { firstLeaf = 0, endLeaf = 0 } = own ?? item ?? {};
  if (!node || firstLeaf === endLeaf) return undefined;
  let repeated: SchemaNode | undefined = node;
  while (repeated && repeated.element.repetition_type !== "REPEATED") repeated = repeated.parent;
  const kind = column.type === "Struct" ? "struct" : isContainer(column) ? "list" : "leaf";
  const levels: Levels = {
    depth: node.depth,
    cell: node.depth > 0 ? (repeated?.level ?? 0) : 0,
    present: node.level,
    kind,
  };
  return { leaf: tree.leaves[firstLeaf] as SchemaNode, levels };
}

const chunkOf = ({ chunks }: RowGroup, leaf: SchemaNode): Chunk => chunks[leaf.firstLeaf] as Chunk;

export async function* readBatches(
  { source, tree, groups }: ParquetFile,
  columns: readonly BatchColumn[],
  parts?: readonly number[],
): AsyncGenerator<Batch> {
  const stored = columns.map((column) => storageOf(tree, column));
  if (columns.some(({ places }) => columnAt(tree, places).type === "Variant")) {
    throw new UnreadableRowsError("The values of a Variant column cannot be read. Check another column.");
  }
  const builders = columns.map(() => new VectorBuilder());
  const wanted = parts && new Set(parts);
  for (const [place, group] of groups.entries()) {
    if (wanted && !wanted.has(place)) continue;
    const cursors = new Map<SchemaNode, ChunkCursor>();
    for (const { leaf } of stored.filter((each) => each !== undefined)) {
      const chunk = chunkOf(group, leaf);
      const pages = () => pagesOf(source, chunk, leaf.depth > 0 ? chunk.entries : group.rows, leaf);
      obtain(cursors, leaf, () => new ChunkCursor(pages(), leaf));
    }
    for (let done = 0; done < group.rows; ) {
      let rows = Math.min(batchRows(columns.length), group.rows - done);
      for (const cursor of cursors.values()) rows = await cursor.ready(rows);
      if (rows <= 0) throw new Error("a column has fewer rows than its row group");
      for (const cursor of cursors.values()) cursor.take(rows);
      const batch = batchOf(rows, group.firstRow + done, (index) => {
        const { leaf, levels } = stored[index] ?? {};
        if (leaf && levels) return (cursors.get(leaf) as ChunkCursor).vector(levels, builders[index] as VectorBuilder);
        return columns[index]?.isRepeated ? { ...nullVector(0), offsets: new Uint32Array(rows + 1) } : nullVector(rows);
      });
      const column: Batch["column"] = (index, picked) => {
        const { leaf, levels } = stored[index] ?? {};
        const isFew =
          picked && picked.length * FEW_ROWS < rows && picked.every((row, at) => row >= (picked[at - 1] ?? 0));
        if (!isFew || !leaf || levels?.kind !== "leaf" || leaf.depth > 0) return batch.column(index, picked);
        return (cursors.get(leaf) as ChunkCursor).pick(levels, picked);
      };
      const codes: (CodedVector | undefined)[] = [];
      const coded: Batch["coded"] = (index) => {
        const { leaf, levels } = stored[index] ?? {};
        if (leaf && levels?.kind === "leaf") codes[index] ??= (cursors.get(leaf) as ChunkCursor).coded(levels);
        return codes[index];
      };
      yield { ...batch, column, coded };
      done += rows;
    }
    for (const cursor of cursors.values()) await cursor.close();
  }
}

export function partsOf({ source, tree, groups }: ParquetFile): TablePart[] {
  return groups.map((group) => ({
    rows: group.rows,
    bytes(column) {
      const { leaf } = storageOf(tree, column) ?? {};
      return (leaf && chunkOf(group, leaf).pages?.bytes) ?? 0;
    },
    async digest(column) {
      const { createHash, randomUUID } = process.getBuiltinModule("node:crypto");
      const { leaf, levels } = storageOf(tree, column) ?? {};
      const { codec, pages } = leaf ? chunkOf(group, leaf) : { codec: 0, pages: undefined };
      const hash = createHash("sha1").update(
        JSON.stringify([column.type, leaf?.element.type, levels, codec, group.rows]),
      );
      const end = pages ? pages.start + pages.bytes : 0;
      for (let at = pages?.start ?? 0; at < end; at += DIGEST_READ_BYTES) {
        hash.update(await source.read(at, Math.min(DIGEST_READ_BYTES, end - at)));
      }
      // What cannot be read equals nothing.
      return leaf && !pages ? randomUUID() : hash.digest("base64");
    },
  }));
}
