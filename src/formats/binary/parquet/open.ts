import type { ByteSource } from "../../../support/bytes.js";
import { type RowGroup, readRowGroups } from "./chunks.js";
import { Footer, pastTheEnd } from "./footer.js";
import type { KnownSchema } from "./known.js";
import type { ColumnTree } from "./layout.js";

/** A file whose whole footer has been read. */
export interface ParquetFile {
  source: ByteSource;
  tree: ColumnTree;
  /** Those that have rows. */
  groups: RowGroup[];
}

export async function openParquet(source: ByteSource): Promise<ParquetFile> {
  const footer = new Footer(source, await source.tail(source.readAhead));
  if (!footer.isWhole) await footer.fetch();
  const schema = footer.schema() as KnownSchema;
  const groups = readRowGroups(footer.rowGroups(schema), schema.layout.leaves.length);
  const end = await footer.offset();
  if (groups.some(({ chunks }) => chunks.some(({ pages }) => pages && !(pages.start + pages.bytes <= end)))) {
    throw pastTheEnd();
  }
  return { source, tree: schema.layout, groups };
}
