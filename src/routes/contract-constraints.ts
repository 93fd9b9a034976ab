// Constraints hold across files, so they are checked once for each dataset, after its files have been.
import { ConstraintChecker, type ConstraintResults, type Violation } from "../constraints/checker.js";
import { constraintsOf, targetsOf } from "../constraints/declared.js";
import type { ContractFile } from "../contract/file.js";
import { type DataFile, Finder } from "../discover/find.js";
import { ruleTablesOf } from "../engine/rule-tables.js";
import type { Run } from "../engine/run.js";
import { DeclaredDataset } from "../excuses/exemptions.js";
import { statesAgainst } from "../plan/file-states.js";
import { fileError } from "../report/file-error.js";
import type { Dataset } from "../schema/contract.js";
import type { TableScan } from "../schema/scan.js";
import type { Base } from "../storage/base.js";
import { pathFrom } from "../storage/locations.js";
import type { ContractCheck, ContractScope } from "./contract-scope.js";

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
  { builder, coverage }: ContractCheck,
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
  const results = await violationsIn(names, now, run, { isCompared: old !== undefined });
  const violated = names.filter((name) => results.get(name)?.violations.length && old?.datasets[name]);
  const wasThere =
    base && old && !run.settings.failOnExisting
      ? await foundOnBase(violated, now, old.datasets, file, base, run)
      : undefined;

  for (const [name, { violations, failures }] of results) {
    for (const { path, error } of failures) builder.errors.push(fileError(path, error, name));
    for (const found of violations) {
      builder.findings.push({
        dataset: name,
        path: found.path,
        change: found.change,
        existing: wasThere?.(name, found),
      });
    }
  }
}

async function violationsIn(
  names: string[],
  files: DatasetFiles,
  run: Run,
  how: { isCompared: boolean; dryRun?: true },
) {
  const results = new Map<string, ConstraintResults>();
  const checker = new ConstraintChecker(files.datasets, { ...run.settings.rules, ...how }, run.context);
  const loaded = new Map<string, Awaited<ReturnType<ConstraintChecker["add"]>>>();
  const load = async (name: string): Promise<void> => {
    const isNamed = ({ entry }: DataFile) => files.only?.has(entry.location) ?? false;
    const declared = new DeclaredDataset(files.datasets[name] as Dataset, run.settings.policy);
    const { tables, failures } = await ruleTablesOf(name, declared, await files.filesOf(name), run, files.scans);
    checker.noteUnread(name, failures);
    // Files that were named go last, so that a repeat is theirs.
    const others = await checker.add(
      name,
      tables.filter(({ file }) => !isNamed(file)),
    );
    const named = await checker.add(
      name,
      tables.filter(({ file }) => isNamed(file)),
    );
    loaded.set(name, named.length > 0 ? named : others);
  };
  try {
    for (const name of names) {
      try {
        for (const each of withTargets(name, files)) if (!loaded.has(each)) await load(each);
        results.set(name, await checker.judge(name, loaded.get(name)));
      } catch (error) {
        results.set(name, {
          violations: [],
          failures: [{ path: (await files.filesOf(name))[0]?.path ?? name, error }],
        });
      }
    }
  } finally {
    await checker.close();
  }
  return results;
}

/** Did the base's files break the base's constraint with these same values? Being unchanged is not enough: what a file refers to may have changed. */
async function foundOnBase(
  names: string[],
  now: DatasetFiles,
  datasets: DatasetFiles["datasets"],
  { finder: { folder } }: ContractFile,
  base: Base,
  run: Run,
): Promise<(dataset: string, found: Violation) => boolean> {
  const finder = new Finder(folder, run.context.env, base.store);
  const before: DatasetFiles = {
    datasets,
    filesOf: async (name) => (await finder.find(datasets[name]?.files ?? [], { strict: true })).files,
  };
  const stateOf = statesAgainst(base);
  const [untouched, touched] = [new Set<string>(), [] as string[]];
  for (const name of names) {
    const involved = withTargets(name, now);
    const states = (await Promise.all(involved.map(now.filesOf))).flat().map(stateOf);
    // Git does not know what a remote or ignored file held.
    if (states.includes("unknown")) continue;
    const isSame =
      states.every((state) => state === "unchanged") &&
      involved.every((each) => JSON.stringify(datasets[each]) === JSON.stringify(now.datasets[each])) &&
      (await Promise.all(involved.map(before.filesOf))).flat().length === states.length;
    if (isSame) untouched.add(name);
    else touched.push(name);
  }
  const results = await violationsIn(touched, before, run, { isCompared: true, dryRun: true });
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
    return (
      untouched.has(dataset) || (old !== undefined && size <= old.size && values.every((value) => known.has(value)))
    );
  };
}
