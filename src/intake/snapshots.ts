// In a series of snapshots, each file holds the whole table, so a quiet day gives the same bytes. In a series of
// increments, the same bytes are the same rows again.
import { seriesOf } from "../discover/templates.js";
import { readOptionsFor } from "../engine/read-options.js";
import { UnreadableRowsError } from "../formats/declared/columns.js";
import { naturalOrder } from "../schema/order.js";
import { isNamedAsKey } from "../schema/profile.js";
import { BadFileError } from "../support/errors.js";
import type { Decision } from "./decision.js";
import type { Lake, LakeFile } from "./lake.js";
import { stepOf } from "./names.js";

/** How many of the newest promoted files are looked through for two that differ. */
const RECENT = 8;

/** The same for the files of one region or other lasting partition, on any day. */
const streamOf = (path: string): string => path.replace(/[\da-f-]*\d[\da-f-]*/gi, "");

/** `copy` is the promoted file that has the arrival's bytes. Gives nothing where the lake does not show. */
export async function isUnchangedSnapshot(
  lake: Lake,
  { arrival, verdict }: Decision,
  copy: string,
): Promise<boolean | undefined> {
  const { path } = arrival;
  if (seriesOf(path).key !== seriesOf(copy).key || stepOf(path) === stepOf(copy)) return false;
  const all = await lake.filesOf(verdict.dataset ?? "");
  const stream = all.filter(({ name }) => streamOf(name) === streamOf(path));
  const [newest, ...before] = stream.sort((a, b) => naturalOrder(b.name, a.name)).slice(0, RECENT);
  const promoted = lake.places["promote-to"];
  const hash = newest && (await promoted.hashOf(newest.entry));
  const older = before.filter(({ name }) => stepOf(name) !== stepOf(newest?.name ?? ""));
  for (const file of older) {
    if ((await promoted.hashOf(file.entry)) !== hash)
      return shareMostKeys(lake, file, newest as LakeFile).catch(unlessUnreadable);
  }
  // Every earlier step was the same too.
  return older.length > 0 || undefined;
}

/** Nothing if the files have no key, or their format gives no rows. */
async function shareMostKeys(lake: Lake, older: LakeFile, newer: LakeFile): Promise<boolean | undefined> {
  const { KeySet } = await import("../rows/diff/key-set.js");
  const [before, after] = [await rowsOf(lake, older), await rowsOf(lake, newer)];
  if (!before || !after) return undefined;
  const shared = before.columns.filter(
    ({ name, isRepeated }) => !isRepeated && after.columns.some((each) => each.name === name),
  );
  // Failing a column that tells the rows apart, whole rows do.
  const choices = [
    ...shared.filter(({ name }, at) => at === 0 || isNamedAsKey(name)).map((column) => [column]),
    shared,
  ];
  for (const columns of choices) {
    const keys = new KeySet();
    if (columns.length === 0 || !(await keys.addUnique(before, columns))) continue;
    const theirs = columns.flatMap(({ name }) => after.columns.find((each) => each.name === name) ?? []);
    const [kept, added] = [await keys.find("inside", after, theirs), await keys.find("outside", after, theirs)];
    return kept.rows + added.rows === 0 ? undefined : kept.rows >= added.rows;
  }
  return undefined;
}

async function rowsOf({ run }: Lake, file: LakeFile) {
  const options = readOptionsFor(run.settings);
  const [table] = await run.reader.tables(file, options);
  return table && run.reader.rows(file, table.schema, options);
}

function unlessUnreadable(error: unknown): undefined {
  if (!(error instanceof BadFileError || error instanceof UnreadableRowsError)) throw error;
}
