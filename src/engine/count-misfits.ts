// The scanners stop looking at a column once it is text, so misfits are counted by reading a failing file's rows again.
import { HEAD_BYTES, signsOf } from "../formats/signs.js";
import { type Classifier, classifierFor } from "../formats/text/classify.js";
import type { Change } from "../report/change.js";
import { type BatchColumn, batchColumns, Tag } from "../schema/batch.js";
import type { TableScan } from "../schema/scan.js";
import { familyOf } from "../schema/unify.js";
import { fits } from "../schema/values.js";
import { isUri } from "../storage/locations.js";
import type { Job } from "./job.js";
import { readOptionsOf } from "./read-options.js";
import type { Run } from "./run.js";

/** Each value is classified, many times slower than the scan, so a larger file's finding goes without a count. */
const MOST_BYTES = 2_000_000;

/** By each of the two ways to read `1,234` and `01/02/2024`: does the value fit? `isString` is for JSON. */
function verdicts(classifier: Classifier, type: string, text: string, isString?: boolean): boolean[] {
  const isNative = familyOf(type) === "number" || type === "Boolean";
  if (isString === isNative) return [false, false];
  return ([0, 1] as const).map((convention) => fits(classifier.classify(text, convention), type));
}

/** For each type finding of a small, local text file or sheet, the number of values that do not fit. */
export async function countMisfits(
  changes: Change[],
  { schema }: TableScan,
  job: Job,
  { reader, settings }: Run,
): Promise<Map<Change, number>> {
  const { file } = job;
  const counted = changes.flatMap((change) => {
    const at = schema.columns.findIndex(({ name }) => name === change.column_path?.join("\0"));
    const isScalar = !/^(Struct|List|Map)$/.test(change.expected_type ?? "");
    return isScalar && at >= 0 ? [{ change, at, misfits: [0, 0] }] : [];
  });
  if (counted.length === 0 || !(await isSmall(file))) return new Map();

  const options = readOptionsOf(job, settings);
  const isJson = !schema.positional;
  // Read as `Json`, a value keeps its kind, which tells "1" from 1.
  const own = batchColumns(schema.columns).filter(({ path }) => path.length === 1);
  const columns = counted.map(({ at }) => ({ ...(own[at] as BatchColumn), type: isJson ? "Json" : "Utf8" }));
  const rows = await reader.rows(file, schema, options);
  const classifier = classifierFor(options);
  const { cellText, rangeText } = await import("../formats/batch/cells.js");
  for await (const batch of rows?.batches(columns) ?? []) {
    for (const [index, { change, misfits }] of counted.entries()) {
      const vector = batch.column(index);
      for (let row = 0; row < batch.rows; row++) {
        const tag = vector.tags[row];
        const text = tag === Tag.NESTED ? "[]" : tag && (rangeText(vector, row) || cellText(vector, row, "Json"));
        if (!text) continue;
        const [first, second] = verdicts(
          classifier,
          change.expected_type ?? "",
          text,
          isJson ? tag === Tag.TEXT : undefined,
        );
        misfits[0] = (misfits[0] ?? 0) + Number(!first);
        misfits[1] = (misfits[1] ?? 0) + Number(!second);
      }
    }
  }
  return new Map(counted.map(({ change, misfits }) => [change, Math.min(...misfits) || Math.max(...misfits)]));
}

async function isSmall({ store, entry }: Job["file"]): Promise<boolean> {
  if (isUri(entry.location)) return false;
  const source = store.open(entry);
  try {
    const [size, head] = [await source.size(), await source.read(0, HEAD_BYTES)];
    // A pointer or an archive says little of how much lies behind it.
    const { isLfsPointer, codec, binary } = signsOf(head);
    return !isLfsPointer && size * (codec || binary ? 10 : 1) <= MOST_BYTES;
  } finally {
    source.close();
  }
}
