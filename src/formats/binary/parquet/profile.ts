import type { BatchColumn } from "../../../model/batch.js";
import { type ColumnProfile, PROFILE_LIMITS, type Profile } from "../../../model/profile.js";
import { isNumber } from "../../../model/types.js";
import { profiledColumns } from "../../profile/index.js";
import { storageOf } from "./batches.js";
import type { Chunk } from "./chunks.js";
import { decodeValues } from "./encodings.js";
import type { SchemaNode } from "./layout.js";
import type { ParquetFile } from "./open.js";

const BOUND_BYTES: Record<string, number> = { INT32: 4, INT64: 8, FLOAT: 4, DOUBLE: 8 };

const isPlain = ({ isRepeated, path }: BatchColumn): boolean => !isRepeated && !path.at(-1)?.fields;

/** The footer gives the rows, and often nulls and ranges. */
export function footerProfile(file: ParquetFile): Profile {
  const plain = profiledColumns({ format: "parquet", columns: file.tree.columns }).filter(isPlain);
  const columns = plain.slice(0, PROFILE_LIMITS.columns).map((column) => fromFooter(column, file));
  const rows = file.groups.reduce((sum, group) => sum + group.rows, 0);
  return { rows, columns, keys: [], sampledRows: [], coverage: "footer" };
}

function fromFooter(column: BatchColumn, { tree, groups }: ParquetFile): ColumnProfile {
  const { name, type } = column;
  const { element, level, firstLeaf } = (storageOf(tree, column) as { leaf: SchemaNode }).leaf;
  const width = isNumber(type) || /^(Date|Timestamp)/.test(type) ? BOUND_BYTES[element.type ?? ""] : undefined;
  const numberIn = (bound?: Buffer) =>
    width && bound?.length === width
      ? (decodeValues(bound, "PLAIN", 1, element, type)().numbers[0] as number)
      : Number.NaN;
  let [nulls, min, max] = [0, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const { rows, chunks } of groups) {
    const chunk = chunks[firstLeaf] as Chunk;
    nulls += type === "Null" ? rows : level === 0 ? 0 : (chunk.nulls ?? Number.NaN);
    if (chunk.nulls !== rows) [min, max] = [Math.min(min, numberIn(chunk.min)), Math.max(max, numberIn(chunk.max))];
  }
  const profile: ColumnProfile = { name, type, nulls: Number.isNaN(nulls) ? undefined : nulls };
  if (Number.isFinite(min) && Number.isFinite(max)) profile.range = [min, max];
  return profile;
}
