// Gathers what the files say of an edited contract, for the guard to judge.

import { formatByName } from "../../formats/names.js";
import { expectDataset } from "../../gate/checks/expectation.js";
import type { ContractCoverage } from "../../gate/discover/coverage.js";
import { asExclusions, covers, isExcludedBy, parsePatterns } from "../../gate/discover/covers.js";
import type { DataFile, Found } from "../../gate/discover/find.js";
import { readOptionsFor } from "../../gate/engine/read-options.js";
import type { Run } from "../../gate/engine/run.js";
import { statesAgainst } from "../../gate/plan/file-states.js";
import { byColumnPath } from "../../model/columns.js";
import type { Contract, Dataset } from "../../model/contract.js";
import { byPath, naturalOrder } from "../../model/order.js";
import type { Change } from "../../model/report/change.js";
import { TEXT_SETTINGS } from "../../model/settings.js";
import type { Base } from "../../storage/base.js";
import { isUri, pathFrom } from "../../storage/locations.js";
import { escapeGlob } from "../../support/glob.js";
import { someOf } from "../../support/text.js";
import type { ContractPlace } from "../file.js";
import { datasetsFrom } from "../parse.js";
import { type EditEvidence, unsafeEdits, weakened } from "../unsafe-edits.js";

/** The contract as it was, with its patterns relative to today's folder. */
export function rebased(old: { contract: Contract; folder: string }, { finder }: ContractPlace): Contract {
  const prefix = pathFrom(finder.folder, old.folder);
  if (prefix === "") return old.contract;
  const moved = (text: string): string =>
    text.replace(/^!?/, (mark) => (isUri(text.slice(mark.length)) ? mark : `${mark}${escapeGlob(prefix)}/`));
  const datasets = Object.entries(old.contract.datasets).map(
    ([name, dataset]) => [name, { ...dataset, files: dataset.files.map(moved) }] as const,
  );
  return { ...old.contract, ignore: old.contract.ignore?.map(moved), datasets: datasetsFrom(datasets) };
}

const addsOnly = (old: Dataset, now: Dataset): boolean =>
  old.files.every((text) => now.files.includes(text)) &&
  now.files.every((text) => old.files.includes(text) || !text.startsWith("!"));

/** Files that the old patterns would hold to the dataset and the new ones do not, moved ones included. */
async function lostFiles(
  old: Dataset,
  now: Dataset,
  found: Found,
  { finder }: ContractPlace,
  ignore: string[],
  base?: Base,
) {
  if (JSON.stringify(old.files) === JSON.stringify(now.files)) return [];
  const kept = new Map(found.files.map((file) => [file.entry.location, file]));
  const before = await finder.find([...old.files, ...ignore], { strict: true });
  const sheetsOf = ({ files }: Dataset): string => files.filter((text) => text.includes("#")).join();
  const isNarrowed = (file: DataFile): boolean => {
    const match = kept.get(file.entry.location);
    return !match || (match.wantsTable !== undefined && sheetsOf(old) !== sheetsOf(now) && !addsOnly(old, now));
  };
  const patterns = parsePatterns(old.files, finder.folder);
  const movedOut = (base?.changes ?? []).filter(
    (each) => each.kind === "renamed" && covers(patterns, each.from) && !kept.has(each.location),
  );
  return [
    ...before.files.filter(isNarrowed).map(({ path }) => path),
    ...before.errors.map(({ file }) => file ?? "").filter((text) => isUri(text)),
    ...movedOut.map(({ location }) => pathFrom(finder.folder, location)),
  ].sort(naturalOrder);
}

/** New `!` patterns that match no file yet, so that nobody can see what they will hide. */
async function idleExclusions(old: Dataset, now: Dataset, { finder }: ContractPlace): Promise<string[]> {
  const added = now.files.filter((text) => text.startsWith("!") && !old.files.includes(text));
  // A folder that has moved takes its exclusions along.
  const nameOf = (text: string): string => text.slice(text.indexOf("/") + 1);
  const removed = new Set(old.files.filter((text) => text.startsWith("!") && !now.files.includes(text)).map(nameOf));
  const idle: string[] = [];
  for (const text of added.filter((each) => !removed.has(nameOf(each)))) {
    if ((await finder.find([text.slice(1)])).files.length === 0) idle.push(text);
  }
  return idle;
}

/** New pins under which some file has other columns or types than without. A pin that makes a file readable hides nothing. */
async function pinsThatMatter(old: Dataset, now: Dataset, files: DataFile[], run: Run): Promise<string[]> {
  const shapeOf = async (file: DataFile, dataset: Dataset): Promise<string | undefined> => {
    const options = { ...readOptionsFor(run.settings, expectDataset(dataset, run.settings.policy)), keepFaults: false };
    const tables = await run.reader.tables({ ...file }, options, { onPassedOver() {} }).catch(() => undefined);
    return tables
      ?.map(({ schema }) => Array.from(byColumnPath(schema.columns), ([path, { type }]) => path + type))
      .join();
  };
  const pins: string[] = [];
  for (const pin of TEXT_SETTINGS.filter((key) => old[key] === undefined && now[key] !== undefined)) {
    for (const file of files) {
      const unpinned = await shapeOf(file, { ...now, [pin]: undefined });
      if (unpinned === undefined || unpinned === (await shapeOf(file, now))) continue;
      pins.push(pin);
      break;
    }
  }
  return pins;
}

/** A `!` pattern keeps a file out of the comparison with the base too, so one that comes with that file's change is an edit to review. */
function hiddenChanges(
  old: Contract | undefined,
  now: Contract,
  { finder }: ContractPlace,
  known: Set<string>,
  base: Base,
) {
  const had = [...Object.values(old?.datasets ?? {}).map(({ files }) => files), asExclusions(old?.ignore)].map(
    (texts) => parsePatterns(texts, finder.folder),
  );
  const edited = base.changes
    .filter(({ kind, location }) => kind !== "added" && formatByName(location) && !known.has(location))
    .map(({ location }) => location)
    .filter((location) => !had.some((own) => own.some(({ glob }) => isExcludedBy(glob, location))));
  return Object.entries(now.datasets).flatMap(([dataset, { files }]) => {
    const exclusions = parsePatterns(files, finder.folder).filter(({ excludes, table }) => excludes && !table);
    const hidden = edited.filter((location) => exclusions.some(({ glob }) => isExcludedBy(glob, location)));
    const paths = someOf(
      hidden.map((location) => pathFrom(finder.folder, location)),
      3,
    );
    const found = weakened("files", `A new exclusion hides this change's edit of ${paths}.`);
    return hidden.length > 0 ? [{ dataset, change: found }] : [];
  });
}

/** The edits from `old` to `now` that could hide a break. */
export async function reviewEdits(
  { old, now }: { old?: Contract | undefined; now: Contract | undefined },
  place: ContractPlace,
  coverage: ContractCoverage,
  run: Run,
  base?: Base,
): Promise<{ dataset: string; change: Change }[]> {
  const stateOf = base ? statesAgainst(base) : () => "unchanged" as const;
  const edits = now && base ? hiddenChanges(old, now, place, coverage.known, base) : [];
  for (const [dataset, was] of Object.entries(old?.datasets ?? {})) {
    const is = now?.datasets[dataset];
    if (JSON.stringify(was) === JSON.stringify(is)) continue;
    const own = coverage.found.get(dataset);
    const files = own?.files ?? [];
    const evidence: EditEvidence = {
      files: files.map((file) => ({ path: file.path, state: stateOf(file) })).sort(byPath),
      positional: files.some(({ path }) => formatByName(path)?.positional),
      lost: is && own ? await lostFiles(was, is, own, place, asExclusions(now?.ignore), base) : [],
      idleExclusions: is ? await idleExclusions(was, is, place) : [],
      pinsThatMatter: is ? await pinsThatMatter(was, is, files, run) : [],
    };
    for (const change of unsafeEdits(was, is, evidence, run.settings.policy)) edits.push({ dataset, change });
  }
  return edits;
}
