// Proposes datasets for files that have none.

import { expectDataset } from "../gate/checks/expectation.js";
import { patternChooser } from "../gate/discover/choose-patterns.js";
import { covers, nearlyCovers, parsePatterns, withoutEnding } from "../gate/discover/covers.js";
import type { DataFile, Found } from "../gate/discover/find.js";
import { familiesOf, type Placed } from "../gate/discover/grouping.js";
import { seriesOf } from "../gate/discover/templates.js";
import { readOptionsFor } from "../gate/engine/read-options.js";
import type { Run, Settings } from "../gate/engine/run.js";
import { UNREADABLE } from "../gate/excuses/faults.js";
import type { Dataset } from "../model/contract.js";
import { interner } from "../model/intern.js";
import { byPath } from "../model/order.js";
import { fileError } from "../model/report/file-error.js";
import type { FileError } from "../model/report/report.js";
import type { TableScan } from "../model/scan.js";
import { isUri, isWeb, locate, pathFrom } from "../storage/locations.js";
import type { Context } from "../support/context.js";
import { about, BadFileError, UsageError } from "../support/errors.js";
import { escapeGlob } from "../support/glob.js";
import { count } from "../support/text.js";
import type { ContractPlace } from "./file.js";
import { classifyFiles, describeFixtures } from "./project-files.js";
import { hasLooseKeys, proposeDataset, withExistingDrift } from "./propose.js";

/** More names than this in one folder, for files with like columns, are more likely one table than many. */
const FEW_NAMES = 5;

export interface Proposal {
  name: string;
  dataset: Dataset;
  /** In natural order. */
  tables: Placed[];
}

/** Paths on the command line are relative to the working directory; the contract's are relative to its folder. */
export function findForContract(patterns: string[], { finder }: ContractPlace, { cwd }: Context): Promise<Found> {
  const here = escapeGlob(pathFrom(finder.folder, locate(cwd)));
  const isRelative = (text: string): boolean => here !== "" && !isUri(text) && !/^([a-z]:)?[\\/]/i.test(text);
  return finder.find(
    patterns.map((text) =>
      text.replace(/^(!?)(.*)$/s, (_, mark, path) => mark + (isRelative(path) ? `${here}/${path}` : path)),
    ),
  );
}

/** Datasets for tables that have none. Their patterns match none of `otherPaths`, and their names are not `taken`. */
export function proposeFor(tables: Placed[], otherPaths: string[], taken: string[], settings: Settings): Proposal[] {
  const patternsFor = patternChooser([...new Set([...tables.map(({ path }) => path), ...otherPaths])]);
  const propose = (placed: Placed[]) =>
    familiesOf(placed, taken).map((family) => {
      const isOnWeb = isWeb(family.tables[0]?.path ?? "");
      return { family, patterns: isOnWeb ? family.tables.map(({ path }) => path) : patternsFor(family) };
    });
  const first = propose(tables);
  // No pattern takes in these few files and no others, so only a likeness of names or columns ties them together.
  const isLoose = ({ family: { templates, tables }, patterns }: (typeof first)[number]): boolean =>
    patterns.length <= FEW_NAMES &&
    (tables.length === templates.length || !templates.some(({ isSeries }) => isSeries)) &&
    !isWeb(tables[0]?.path ?? "") &&
    new Set(patterns.filter((text) => !text.startsWith("!")).map(withoutEnding)).size > 1;
  const apart = (each: (typeof first)[number]): Placed[] =>
    each.family.tables.map((table) =>
      isLoose(each) ? { ...table, apart: seriesOf(table.path, table.fixed).key } : table,
    );
  return (first.some(isLoose) ? propose(first.flatMap(apart)) : first).map(({ family, patterns }) => {
    const dataset = { ...proposeDataset(patterns, family.tables, settings.policy.ignoreCase), ...settings.text };
    return { name: family.name, dataset, tables: family.tables };
  });
}

/** A bucket's name is never a date or a number in a series, and neither is the way up to a folder. */
function fixedFolderOf({ path, root }: DataFile): string {
  const bucket = isUri(path) ? (/^.*?:\/\/[^/]*(?:\/(?<=^hf:.*)[^/]*\/[^/]*)?/.exec(path)?.[0] ?? "") : "";
  return root.length > bucket.length && root !== path ? root : bucket;
}

function refuseSignedAddress(files: DataFile[]): void {
  const signed = files.find(({ entry, path }) => isWeb(path) && entry.location !== path);
  const reason =
    "Its address has a query or a login, which may be a secret and is never written to the contract. Add this dataset by hand, or use a plain address.";
  if (signed) throw about(signed.path, new UsageError(reason));
}

export interface Registration {
  /** Each `dataset` is what its files agree on, and `recorded` is that with their drift and faults on record. */
  proposals: (Proposal & { recorded: Dataset })[];
  /** By each table's path. */
  fileByTable: Map<string, DataFile>;
  errors: FileError[];
  /** How many test fixtures were left out. */
  fixtures: number;
}

/** Reads files that no dataset covers, and proposes datasets for them. Test fixtures are left out unless `areNamed`. */
export async function proposeFromFiles(
  all: DataFile[],
  existing: { paths: string[]; names: string[]; folder: string; areNamed: boolean },
  run: Run,
): Promise<Registration> {
  const { reader, settings, context } = run;
  const { seeds, fixtures } = await classifyFiles(all, context);
  if (existing.areNamed) fixtures.clear();
  if (fixtures.size > 0) context.log("note", describeFixtures(fixtures));
  const files = all.filter((file) => !fixtures.has(file));
  const fileByTable = new Map<string, DataFile>();
  refuseSignedAddress(files);
  const [tables, errors, damaged, intern] = [[] as Placed[], [] as FileError[], [] as DataFile[], interner()];
  const options = readOptionsFor(settings);
  await reader.each(files, async (file) => {
    try {
      const scans = await reader.tables(file, options, { errors });
      const fatal = scans.flatMap(({ faults = [] }) => faults).find((fault) => fault.fatal);
      if (fatal) throw new BadFileError(fatal.message, fatal.line);
      for (const scan of scans) {
        const apart = seeds.has(file) ? scan.path : undefined;
        tables.push({ ...scan, schema: intern(scan.schema), fixed: fixedFolderOf(file), apart });
        fileByTable.set(scan.path, file);
      }
    } catch (error) {
      errors.push(fileError(file.path, error));
      if (error instanceof BadFileError) damaged.push(file);
    }
  });
  // A pattern may match an unreadable file: it belongs to the dataset, and is checked once it has been repaired.
  const badSheets = errors.flatMap(({ file }) => (file?.includes("#") ? [file] : []));
  const others = all.filter((file) => reader.wasPassedOver(file) || fixtures.has(file)).map(({ path }) => path);
  const proposals: Registration["proposals"] = [];
  for (const proposal of proposeFor(tables, [...existing.paths, ...others, ...badSheets], existing.names, settings)) {
    const recorded = withExistingDrift(proposal.dataset, await asCheckReads(proposal, fileByTable, run));
    const unreadable = heldBy(recorded, damaged, existing.folder)
      .sort(byPath)
      .map(({ path }) => ({ file: path, kind: UNREADABLE, count: 1 }));
    if (unreadable.length > 0) recorded.faults = [...(recorded.faults ?? []), ...unreadable];
    proposals.push({ ...proposal, recorded });
  }
  return { proposals, fileByTable, errors, fixtures: fixtures.size };
}

/** The contract's columns decide which JSON objects are read as maps, so files that disagree are read again with them. */
async function asCheckReads(
  { dataset, tables }: Proposal,
  fileByTable: Map<string, DataFile>,
  run: Run,
): Promise<TableScan[]> {
  const mayDiffer = tables.some(hasLooseKeys) && dataset.columns.some(({ fields, type }) => fields || type === "Map");
  if (!mayDiffer || new Set(tables.map(({ schema }) => schema)).size === 1) return tables;
  const options = readOptionsFor(run.settings, expectDataset(dataset, run.settings.policy));
  const scans: TableScan[] = [];
  for (const table of tables) {
    const again = await run.reader.tables({ ...(fileByTable.get(table.path) as DataFile) }, options, { errors: [] });
    scans.push(again.find(({ path }) => path === table.path) ?? table);
  }
  return scans;
}

/** A check also holds a dataset to the files that only their ending keeps out of it. */
function heldBy(dataset: Dataset, files: DataFile[], folder: string): DataFile[] {
  if (files.length === 0) return [];
  const [patterns, isNear] = [parsePatterns(dataset.files, folder), nearlyCovers(dataset.files, folder)];
  return files.filter(({ entry }) => covers(patterns, entry.location) || isNear(entry.location));
}

export function describeProposal({ name, dataset, tables }: Proposal): string {
  return `${name}: registered ${count(dataset.columns.length, "column")} from ${count(tables.length, "file")} (${dataset.files.slice(0, 3).join(", ")}${dataset.files.length > 3 ? ", …" : ""})`;
}
