// Hands a run's changes to impact/, with their paths as the repository's code knows them, and gives back what it finds.

import { fileOf } from "../../formats/names.js";
import type { BrokenUse } from "../../impact/broken-uses.js";
import type { Impact } from "../../impact/find-uses.js";
import { ignoredAmong, pathsIn, urlOf } from "../../impact/repository.js";
import { baseTree, isCode, type WorkingTree, workingTree } from "../../impact/sources.js";
import type { Concern } from "../../impact/targets.js";
import { byPath } from "../../model/order.js";
import type { Change } from "../../model/report/change.js";
import { IF_MEANT } from "../../model/report/file-error.js";
import type { Finding } from "../../model/report/finding.js";
import type { FileError } from "../../model/report/report.js";
import type { FileChange } from "../../storage/base.js";
import { pathFrom } from "../../storage/locations.js";
import { obtain } from "../../support/collections.js";
import type { Context } from "../../support/context.js";
import { changeOf } from "../checks/index.js";
import { type Circumstances, excuseFault, roleIn } from "./decide.js";
import type { CodeSearch, ReportBuilder } from "./report-builder.js";
import type { Run } from "./run.js";

/** A run's files as the repository's code knows them. Each path is placed once. */
class Files {
  readonly paths: ReturnType<typeof pathsIn>;
  private readonly places = new Map<string, string | undefined>();
  private readonly columns = new Map<string, string[]>();
  private readonly present: Set<string>;
  private readonly kinds: Map<string, FileChange["kind"]>;

  constructor(
    private readonly builder: ReportBuilder,
    code: WorkingTree,
    context: Context,
    private readonly readAt: (path: string) => string,
  ) {
    this.paths = pathsIn(code, context);
    this.present = new Set(code.files);
    this.kinds = new Map(builder.base?.changes.map(({ location, kind }) => [pathFrom(code.root, location), kind]));
  }

  readonly place = (path: string): string | undefined =>
    obtain(this.places, path, () => this.paths.inRepository(this.readAt(this.builder.shown(path))));

  readonly isGone = (path: string): boolean => !this.present.has(fileOf(this.place(path) ?? ""));

  /** What the change does to the file, if anything. */
  readonly kindOf = (path: string) => this.kinds.get(fileOf(this.place(path) ?? ""));

  of(dataset: string): string[] {
    return this.builder.variantsOf(dataset).flatMap(({ files }) => files);
  }

  concern(key: string, dataset: string, change: Change, paths: string[], oldPaths: string[] = []): Concern {
    const placed = (all: string[]) => [...new Set(all)].flatMap((path) => this.place(path) ?? []);
    return {
      ...{ key, dataset, change, paths: placed(paths), oldPaths: placed(oldPaths) },
      isFileGone: oldPaths.some((path) => this.place(path) !== undefined && this.isGone(path)),
      isNew: oldPaths.length === 0 && paths.every((path) => this.kindOf(path) === "added"),
      columns: obtain(this.columns, dataset, () => this.builder.columnsOf(dataset)),
    };
  }
}

function concernOfRow(key: string, findings: Finding[], files: Files): Concern {
  const [{ change, dataset }] = findings.sort(byPath) as [Finding];
  const paths = change.in_contract ? files.of(dataset ?? "") : findings.map(({ path }) => path);
  const deleted = change.drift_status === "DROPPED_DATASET" ? paths.filter(files.isGone) : [];
  const oldPaths = findings.flatMap(({ oldPaths = [] }) => oldPaths);
  return files.concern(key, dataset ?? "", change, paths, [...deleted, ...oldPaths]);
}

/** A changed file with no finding may still be read wrongly by the new code. */
function withoutFindings(builder: ReportBuilder, found: Concern[], files: Files): Concern[] {
  if (!builder.base) return [];
  const covered = new Set(found.flatMap(({ paths }) => paths));
  return builder.datasetNames().flatMap((dataset) => {
    const paths = files.of(dataset).filter((path) => files.kindOf(path) && !covered.has(files.place(path) ?? ""));
    return paths.length > 0 ? files.concern("", dataset, changeOf("BROKEN_USE"), paths) : [];
  });
}

/** The errors of new files, and the faulty rows and old faults of edited ones: these may be meant. */
function faultsIn(builder: ReportBuilder, files: Files): [FileError, Concern][] {
  return builder.errors.flatMap((error, at): [FileError, Concern][] => {
    const { file, dataset, partial, recurring } = error;
    if (file === null || builder.isDeclared(dataset)) return [];
    const kind = files.kindOf(file);
    if (kind !== "added" && !((partial || recurring) && kind)) return [];
    return [[error, files.concern(`error ${at}`, dataset ?? file, changeOf("UNCHECKED_FILE"), [file])]];
  });
}

function meantFault(error: FileError, files: Files, given: Omit<Circumstances, "severity">): Finding | undefined {
  const { dataset = null, file, line, reason } = error;
  const [severity, why] = excuseFault(error, files.kindOf(file ?? ""), given) ?? [];
  const { role, evidence } = roleIn(given) ?? {};
  const detail = `${why} ${reason.replace(IF_MEANT, "")}`;
  const change = changeOf("UNCHECKED_FILE", { severity, line, detail, role, role_evidence: evidence });
  return severity && { dataset, path: file ?? "", change };
}

/** What git ignores is made by a job, and need not be there. A rule that also covers the file that was meant, as `*.csv` may, shows nothing. */
async function withoutIgnored(broken: Impact["broken"], code: WorkingTree, context: Context) {
  const paths = broken.flatMap(({ isPath, missing, nearest = missing }) => (isPath ? [missing, nearest] : []));
  const ignored = await ignoredAmong(paths, code, context);
  return broken.filter(({ isPath, missing, nearest = "" }) => !isPath || !ignored.has(missing) || ignored.has(nearest));
}

/** `accept` decides again after each edit of the contract, while the code stays as it is. */
const searches = new WeakMap<Run, { code: Promise<WorkingTree>; impacts: Map<string, Promise<Impact>> }>();

/** `groups` each make one row, and their uses come back under the same keys. Nothing where there is no code. */
export async function searchCode(
  groups: Map<string, Finding[]>,
  builder: ReportBuilder,
  run: Run,
  readAt = (path: string) => path,
): Promise<CodeSearch | undefined> {
  const { base, baseline } = builder;
  const { context, settings } = run;
  const known = obtain(searches, run, () => ({ code: workingTree(context, base), impacts: new Map() }));
  const code = await known.code;
  if (!base && !code.files.some(isCode)) return undefined;
  const files = new Files(builder, code, context, readAt);
  const { shown, inRepository } = files.paths;
  const found = Array.from(groups, ([key, findings]) => concernOfRow(key, findings, files));
  const faults = faultsIn(builder, files);
  const concerns = [...found, ...faults.map(([, concern]) => concern), ...withoutFindings(builder, found, files)];
  const dataFiles = new Set(concerns.flatMap(({ paths, oldPaths }) => [...paths, ...oldPaths]).map(fileOf));
  const { findUses } = await import("../../impact/find-uses.js");
  // An edit of the contract moves its lines.
  const question = JSON.stringify(concerns, (key, value) => (key === "contract_line" ? undefined : value));
  const impact = await obtain(known.impacts, question, async () =>
    findUses(concerns, {
      code,
      shown,
      contract: baseline.contract && inRepository(baseline.contract),
      base: base && { tree: await baseTree(code, base), dataFiles },
      url: await urlOf(code, context),
      note: (text) => context.log("note", text),
    }),
  );

  const meant = new Map<FileError, Finding>();
  for (const [error, { key }] of faults) {
    const finding = meantFault(error, files, {
      uses: impact.uses.get(key),
      consumers: settings.consumers,
      isInferred: true,
    });
    if (finding) meant.set(error, finding);
  }
  const broken = (await withoutIgnored(impact.broken, code, context)).flatMap(({ dataset, uses, ...use }) => {
    const path = files.of(dataset).find((file) => use.target.paths.includes(files.place(file) ?? ""));
    return path ? { finding: { dataset, path, change: brokenUse(use, shown), sinceBase: true }, uses } : [];
  });
  return { uses: impact.uses, meant, broken };
}

function brokenUse({ missing, nearest, isPath }: BrokenUse, shown: (file: string) => string) {
  const [from, to] = [missing, nearest].map((name) => (name !== undefined && isPath ? shown(name) : name));
  const what = isPath
    ? `The code reads "${from}", and there is no such file.`
    : "The code reads a column that the data lacks.";
  const detail = to === undefined ? what : `${what} Did you mean "${to}"?`;
  return changeOf("BROKEN_USE", {
    column_name: isPath ? null : missing,
    aspect: isPath ? "path" : undefined,
    from,
    to,
    detail,
  });
}
