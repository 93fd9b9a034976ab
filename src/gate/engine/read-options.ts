import type { ReadOptions } from "../../formats/reader.js";
import { isUri } from "../../storage/locations.js";
import { obtain } from "../../support/collections.js";
import type { Expectation } from "../checks/expectation.js";
import type { DataFile } from "../discover/find.js";
import type { Job } from "./job.js";
import type { Settings } from "./run.js";

/** What a comparison needs beyond the schema. A profile includes the statistics. */
export type Needs = "statistics" | "profile";

const prepared = new WeakMap<Expectation | Settings, ReadOptions>();
const withoutSpellings = new WeakMap<ReadOptions, ReadOptions>();

/** How a file is read: by its dataset's pins, then the run's, with what is expected of it as a hint. */
export function readOptionsFor(settings: Settings, expected?: Expectation): ReadOptions {
  const { text } = settings;
  return obtain(prepared, expected ?? settings, () => ({
    ...text,
    ...expected?.overrides,
    ...(text.headerOnly && { headerOnly: true }),
    expected: expected?.columns,
    expectedLayout: expected?.layout,
    keepFaults: true,
  }));
}

/** What both sides of a comparison gather beyond the schema. Statistics cost a whole footer, too dear over a network. */
export function forComparison({ entry }: DataFile, { values }: Settings, needs: Needs): ReadOptions {
  return { statistics: !isUri(entry.location), ...(needs === "profile" && values !== "off" && { profile: values }) };
}

/** How a file is read beside its old version, but for the hints that this gives. */
export function versionOptions(file: DataFile, settings: Settings, expected?: Expectation): ReadOptions {
  return { ...readOptionsFor(settings, expected), ...forComparison(file, settings, "profile"), hasOtherVersion: true };
}

export function readOptionsOf(
  { file, contract, predecessors = [], skipsSpellings, isChanged }: Job,
  settings: Settings,
): ReadOptions {
  const inContract = contract?.declared.expectation;
  // The report counts the rows of a new file, too.
  if (isChanged && predecessors.length === 0)
    return { ...readOptionsFor(settings, inContract), ...forComparison(file, settings, "profile") };
  const plain = readOptionsFor(settings, inContract);
  if (skipsSpellings) return obtain(withoutSpellings, plain, () => ({ ...plain, skipsSpellings }));
  if (predecessors.length === 0) return plain;
  const olderAt = (table?: string) => predecessors.find((old) => old.table.schema.table === table)?.expectation;
  const older = predecessors.length === 1 ? predecessors[0]?.expectation : olderAt(undefined);
  return {
    ...plain,
    ...forComparison(
      file,
      settings,
      isChanged || predecessors.some((each) => each.expectation.history) ? "profile" : "statistics",
    ),
    hasOtherVersion: isChanged === true && predecessors.some((each) => each.expectation.origin === "file"),
    expected: (inContract ?? older)?.columns,
    expectedIn: (table) => olderAt(table) && (inContract ?? olderAt(table))?.columns,
    expectedLayout: inContract?.layout ?? older?.layout,
    expectedLayoutIn: (table) => inContract?.layout ?? olderAt(table)?.layout,
  };
}
