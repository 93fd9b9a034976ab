// Constraints hold across files, so they are checked once for each dataset, after its files have been.

import { type DataFile, Finder } from "../../gate/discover/find.js";
import { ruleTablesOf } from "../../gate/engine/rule-tables.js";
import type { Run } from "../../gate/engine/run.js";
import { DeclaredDataset } from "../../gate/excuses/exemptions.js";
import { statesAgainst } from "../../gate/plan/file-states.js";
import type { Dataset } from "../../model/contract.js";
import { fileError } from "../../model/report/file-error.js";
import type { TableScan } from "../../model/scan.js";
import {
  type AddedTable,
  ConstraintChecker,
  type ConstraintResults,
  type Violation,
} from "../../rows/constraints/checker.js";
import { constraintsOf, targetsOf } from "../../rows/constraints/declared.js";
import type { Base } from "../../storage/base.js";
import { pathFrom } from "../../storage/locations.js";
import { groupBy, obtain } from "../../support/collections.js";
import type { ContractFile } from "../file.js";
import type { ContractCheck, ContractScope } from "./scope.js";

/** The datasets of one contract, with their files: now, or as the base has them. */
interface DatasetFiles {
  datasets: Record<string, Dataset>;
  filesOf(name: string): Promise<DataFile[]>;
  scans?: ReadonlyMap<DataFile, TableScan[]>;
  /** Only these files are checked, by location. */
  only?: ContractScope["only"];
}

const withTargets = (name: string, { datasets }: DatasetFiles): string[] => [
  ...new Set([name, ...(datasets[name] ? targetsOf(datasets[name], datasets) : [])]),
];

export async function checkConstraints(
  file: ContractFile,
  { builder, coverage, waivers }: ContractCheck,
  run: Run,
  scope: ContractScope,
  scans: ReadonlyMap<DataFile, TableScan[]>,
): Promise<void> {
  const { datasets } = file.contract;
  const { only, shard, base, old } = scope;
  const filesOf = (name: string) => coverage.found.get(name)?.files ?? [];
  const now: DatasetFiles = { datasets, filesOf: async (name) => filesOf(name), scans, only };
  const isAsked = (name: string) => !only || filesOf(name).some(({ entry }) => only.has(entry.location));
  const names = Object.keys(datasets).filter(
    (name) =>
      constraintsOf(datasets[name] as Dataset).length > 0 &&
      withTargets(name, now).some(isAsked) &&
      shard?.owns(name) !== false,
  );
  const before = base && old && !run.settings.failOnExisting ? baseFiles(old.datasets, file, base, run) : undefined;
  const states = new Map<string, DatasetState>();
  const fileState = base && statesAgainst(base);
  for (const name of names)
    states.set(name, before && fileState ? await stateOf(name, now, before, fileState) : "unknown");
  // Only the merge of all shards decides that a waiver is unused, and it goes by their findings.
  const needsFindings = (name: string) =>
    shard && waivers.all.some(({ dataset, waiver }) => dataset === name && waiver.change === "CONSTRAINT_VIOLATION");
  const untouched = names.filter((name) => states.get(name) === "untouched" && !needsFindings(name));
  for (const name of untouched) waivers.assumeUsed(name, "CONSTRAINT_VIOLATION");

  const results = await violationsIn(
    names.filter((name) => !untouched.includes(name)),
    now,
    run,
  );
  const violated = names.filter((name) => results.get(name)?.violations.length && states.get(name) === "touched");
  const wasThere = base && before && (await foundOnBase(violated, before, file, base, run));

  for (const [name, { violations, failures }] of results) {
    for (const { path, error } of failures) builder.errors.push(fileError(path, error, name));
    for (const found of violations) {
      builder.findings.push({
        dataset: name,
        path: found.path,
        change: found.change,
        existing: states.get(name) === "untouched" || wasThere?.(name, found),
      });
    }
  }
}

async function violationsIn(names: string[], files: DatasetFiles, run: Run, how: { dryRun?: true } = {}) {
  const results = new Map<string, ConstraintResults>();
  const checker = new ConstraintChecker(files.datasets, { ...run.settings.rules, ...how }, run.context);
  const loaded = new Map<string, AddedTable[]>();
  const load = async (name: string): Promise<void> => {
    const declared = new DeclaredDataset(files.datasets[name] as Dataset, run.settings.policy);
    const { tables, failures } = await ruleTablesOf(name, declared, await files.filesOf(name), run, files.scans);
    checker.noteUnread(name, failures);
    // Files that were named go last, so that a repeat is theirs.
    const byName = groupBy(tables, ({ file }) => files.only?.has(file.entry.location) ?? false);
    const others = checker.add(name, byName.get(false) ?? []);
    const named = checker.add(name, byName.get(true) ?? []);
    loaded.set(name, named.length > 0 ? named : others);
  };
  try {
    for (const name of names) {
      try {
        for (const each of withTargets(name, files)) if (!loaded.has(each)) await load(each);
        results.set(name, await checker.violationsIn(name, loaded.get(name)));
      } catch (error) {
        results.set(name, {
          violations: [],
          failures: [{ path: (await files.filesOf(name))[0]?.path ?? name, error }],
        });
      }
    }
  } finally {
    checker.close();
  }
  return results;
}

function baseFiles(
  datasets: DatasetFiles["datasets"],
  { finder: { folder } }: ContractFile,
  base: Base,
  run: Run,
): DatasetFiles {
  const finder = new Finder(folder, run.context.env, base.store);
  const found = new Map<string, Promise<DataFile[]>>();
  const find = async (name: string) => (await finder.find(datasets[name]?.files ?? [], { strict: true })).files;
  return { datasets, filesOf: (name) => obtain(found, name, () => find(name)) };
}

/** Git does not know what a remote or ignored file held, or a dataset that is new to the contract. */
type DatasetState = "untouched" | "touched" | "unknown";

/** What the change does to a dataset and to those that it refers to: their files, and their entries in the contract. */
async function stateOf(
  name: string,
  now: DatasetFiles,
  before: DatasetFiles,
  fileState: ReturnType<typeof statesAgainst>,
): Promise<DatasetState> {
  const involved = withTargets(name, now);
  const states = (await Promise.all(involved.map(now.filesOf))).flat().map(fileState);
  if (!before.datasets[name] || states.includes("unknown")) return "unknown";
  const isSame =
    states.every((state) => state === "unchanged") &&
    involved.every((each) => JSON.stringify(before.datasets[each]) === JSON.stringify(now.datasets[each])) &&
    (await Promise.all(involved.map(before.filesOf))).flat().length === states.length;
  return isSame ? "untouched" : "touched";
}

/** Did the base's files break the base's constraint with these same values? */
async function foundOnBase(
  names: string[],
  before: DatasetFiles,
  { finder: { folder } }: ContractFile,
  base: Base,
  run: Run,
): Promise<(dataset: string, found: Violation) => boolean> {
  const results = await violationsIn(names, before, run, { dryRun: true });
  const movedTo = new Map(
    base.changes.flatMap((each) =>
      each.kind === "renamed" ? [[pathFrom(folder, each.from), pathFrom(folder, each.location)]] : [],
    ),
  );
  const keyOf = (dataset: string, path: string, { constraint, column_name }: Violation["change"]) =>
    JSON.stringify([dataset, constraint !== "minRows" && path, constraint, column_name]);
  const had = new Map(
    [...results].flatMap(([name, { violations }]) =>
      violations.map((old) => [keyOf(name, movedTo.get(old.path) ?? old.path, old.change), old]),
    ),
  );
  return (dataset, { path, change, size, values }) => {
    const old = had.get(keyOf(dataset, path, change));
    const known = new Set(old?.values);
    return old !== undefined && size <= old.size && values.every((value) => known.has(value));
  };
}
