// What a change does to the data files that no contract speaks of, against the base commit.

import { IF_MEANT } from "../../model/report/file-error.js";
import { someOf } from "../../support/text.js";
import type { DataFile } from "../discover/find.js";
import type { Shard } from "../discover/shard.js";
import { leftOutOfCheckout } from "../discover/sparse-checkout.js";
import { folderPatternOf } from "../discover/templates.js";
import type { ReportBuilder } from "../engine/report-builder.js";
import type { Run } from "../engine/run.js";
import type { Waivers } from "../excuses/waivers.js";
import { type ChangedTrees, olderAround } from "../plan/changed-files.js";
import { History } from "../plan/history.js";
import type { FileSets } from "../plan/placement.js";
import { standaloneAmong } from "../plan/standalone.js";
import { checkInferred } from "./inferred.js";
import { checkFilesThatCodeReads } from "./read-by-code.js";

export interface ChangeScope {
  shard?: Shard | undefined;
  waivers?: Waivers | undefined;
  /** Files, new or gone, that a contract answers for. */
  isLeftOut?(file: DataFile): boolean;
  /** The contract's dataset names. */
  taken?: string[];
}

export async function checkChanges(trees: ChangedTrees, builder: ReportBuilder, run: Run, scope: ChangeScope) {
  const { base, baseVersions, places, untracked } = trees;
  const placeOf = (file: DataFile): string => places.get(file) ?? file.path;
  const matched = new Set(baseVersions.values());
  const isOurs = (file: DataFile): boolean => !scope.isLeftOut?.(file);
  const changed = trees.changed.filter(isOurs);
  const deleted = trees.gone.filter((file) => !matched.has(file) && isOurs(file));

  // A dataset's files are checked together, so a shard takes whole folders.
  const shardKeyOf = (file: DataFile): string => folderPatternOf(placeOf(baseVersions.get(file) ?? file));
  const folders = [...new Set([...changed, ...deleted].map(shardKeyOf))].map((path) => ({ path }));
  const drawn = new Set((scope.shard?.draw(folders) ?? folders).map(({ path }) => path));
  const isMine = (file: DataFile): boolean => drawn.has(shardKeyOf(file));

  const elsewhere = new Set(deleted.filter((file) => !isMine(file)));
  const sets: FileSets = {
    placeOf,
    fixed: "",
    newer: changed.filter(isMine),
    deleted: deleted.filter(isMine),
    otherNew: trees.changed.filter((file) => !isOurs(file) && !baseVersions.has(file)),
    oldVersionOf: (file) => baseVersions.get(file),
    // What another shard deletes must not seem to remain.
    olderAround: async (files) => (await olderAround(files.map(placeOf), trees)).filter((file) => !elsewhere.has(file)),
    isUnchanged: ({ entry }) => base.isUnchanged(entry.location),
    standsAlone: await standaloneAmong([...changed.filter((file) => !baseVersions.has(file)), ...deleted], run.context),
    waivers: scope.waivers,
  };
  const history = new History(run, { errors: builder.errors });
  await checkInferred(sets, history, builder, run, {
    taken: scope.taken,
    mustAgree: (file) => untracked.has(file),
    ifNewAndDamaged: IF_MEANT,
  });
  await checkFilesThatCodeReads(
    trees,
    builder,
    run,
    (file) =>
      isOurs(file) &&
      (trees.before.has(file.entry.location) ||
        trees.now.has(file.entry.location) ||
        scope.shard?.owns(file.path) !== false),
  );

  const withoutHistory = sets.newer.filter((file) => untracked.has(file)).map(({ path }) => path);
  if (withoutHistory.length > 0) {
    run.context.log(
      "warning",
      `Git does not track ${someOf(withoutHistory.sort(), 3)}, so there is no older version to compare with. ` +
        "Run `driftgate init` and commit the contract, to catch a change to such files.",
    );
  }
}

/** What kept the search itself from seeing every changed file. */
export function searchErrors({ base, patterns, areNamed, here, there, onBase }: ChangedTrees, { reader }: Run) {
  const unmatchedBefore = new Set(areNamed ? reader.unmatched(there).map(({ file }) => file) : []);
  const matchesNothing = reader.unmatched(here).filter(({ file }) => unmatchedBefore.has(file));
  return [...here.errors, ...there.errors, ...matchesNothing, ...leftOutOfCheckout(base, patterns, onBase.folder)];
}
