// In a series of snapshots, each file holds the whole table, so a quiet day gives the same bytes. In a series of
// increments, the same bytes are the same rows again.

import { UnreadableRowsError } from "../formats/binary/columns.js";
import type { DataFile } from "../gate/discover/find.js";
import { seriesOf } from "../gate/discover/templates.js";
import { readOptionsFor } from "../gate/engine/read-options.js";
import { naturalOrder } from "../model/order.js";
import { isNamedAsKey } from "../model/profile.js";
import { obtain } from "../support/collections.js";
import { BadFileError } from "../support/errors.js";
import type { Decision } from "./decision.js";
import type { Lake } from "./lake.js";
import { stepOf } from "./names.js";

type Version = DataFile & { sha256: string };

/** How many of the newest files are looked through for two that differ. */
const RECENT = 8;

/** The same for the files of one region or other lasting partition, on any day. */
const streamOf = (path: string): string => path.replace(/[\da-f-]*\d[\da-f-]*/gi, "");

export class SnapshotSeries {
  private readonly streams = new Map<string, Promise<boolean | undefined>>();

  constructor(private readonly lake: Lake) {}

  /** Is the arrival a later snapshot of the table in `copy`, which has its bytes? Nothing where the files do not show. */
  async isUnchanged({ arrival: { path }, verdict: { dataset } }: Decision, copy: string): Promise<boolean | undefined> {
    if (seriesOf(path).key !== seriesOf(copy).key || stepOf(path) === stepOf(copy)) return false;
    return obtain(this.streams, `${dataset}\0${streamOf(path)}`, () =>
      this.holdsSnapshots(dataset ?? "", streamOf(path)).catch(unlessUnreadable),
    );
  }

  /** Goes by the newest two steps that differ, promoted or arriving. */
  private async holdsSnapshots(dataset: string, stream: string): Promise<boolean | undefined> {
    const { lake } = this;
    const names = [...(await lake.filesOf(dataset)).map(({ name }) => name), ...lake.arriving];
    const ofStream = names.filter((name) => streamOf(name) === stream).sort(naturalOrder);
    const oneForEachStep = [...new Map(ofStream.map((name) => [stepOf(name), name])).values()];
    const same: Version[] = [];
    for (const name of oneForEachStep.slice(-RECENT).reverse()) {
      const version = await this.versionAt(name, dataset);
      if (version && same[0] && version.sha256 !== same[0].sha256) return shareMostKeys(lake, version, same[0]);
      if (version) same.push(version);
    }
    // Two equal files may be one that was sent twice, but three are a table that never changes.
    return same.length > 2 || undefined;
  }

  /** A file that is moved meanwhile is found in the second place. */
  private async versionAt(name: string, dataset: string): Promise<Version | undefined> {
    const { places, index } = this.lake;
    for (const place of [places.from, places["promote-to"]]) {
      const entry = await place.stat(name);
      const content = entry && (await place.contentOf(entry));
      if (!content) continue;
      const [store, { sha256 }] = [{ ...place.store, open: content.open }, content];
      return { path: name, entry, store, mustBeData: true, root: "", sha256, ...index.tablesAskedOf(name, dataset) };
    }
    return undefined;
  }
}

/** Nothing if the files have no key, or their format gives no rows. */
async function shareMostKeys(lake: Lake, older: DataFile, newer: DataFile): Promise<boolean | undefined> {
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

async function rowsOf({ run }: Lake, file: DataFile) {
  const options = readOptionsFor(run.settings);
  const [table] = await run.reader.tables(file, options);
  return table && run.reader.rows(file, table.schema, options);
}

function unlessUnreadable(error: unknown): undefined {
  if (!(error instanceof BadFileError || error instanceof UnreadableRowsError)) throw error;
}
