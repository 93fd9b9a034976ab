// Hands a run's changes to impact/, with their paths as the repository's code knows them, and takes in what it finds.

import type { Impact } from "../../impact/find-uses.js";
import { fileOf } from "../../impact/paths.js";
import { ignoredAmong, pathsIn, urlOf } from "../../impact/repository.js";
import { baseTree, isCode, workingTree } from "../../impact/sources.js";
import type { Concern } from "../../impact/targets.js";
import { byPath } from "../../model/order.js";
import { IF_MEANT } from "../../model/report/file-error.js";
import type { Finding, Uses } from "../../model/report/finding.js";
import type { FileError } from "../../model/report/report.js";
import { pathFrom } from "../../storage/locations.js";
import { obtain } from "../../support/collections.js";
import { changeOf } from "../checks/index.js";
import { roleIn } from "./decide.js";
import type { ReportBuilder } from "./report-builder.js";
import type { Run } from "./run.js";

/** `groups` each make one row. Gives the builder the uses of each, under the same key. */
export async function searchCode(
  groups: Map<string, Finding[]>,
  builder: ReportBuilder,
  { context, settings }: Run,
  readAt = (path: string) => path,
): Promise<void> {
  const { base, baseline } = builder;
  const code = await workingTree(context);
  if (!base && !code.files.some(isCode)) return;
  const { shown, inRepository } = pathsIn(code, context);
  const place = (path: string) => inRepository(readAt(builder.shown(path)));
  const located = (paths: string[]) => [...new Set(paths)].flatMap((path) => place(path) ?? []);
  const filesOf = (dataset: string) => builder.variantsOf(dataset).flatMap(({ files }) => files);
  const present = new Set(code.files);
  const isGone = (path: string) => !present.has(fileOf(path));
  const columns = new Map<string, string[]>();
  const concernOf = (
    key: string,
    dataset: string,
    change: Concern["change"],
    paths: string[],
    oldPaths: string[] = [],
  ) => ({
    ...{ key, dataset, change, paths: located(paths), oldPaths: located(oldPaths) },
    isFileGone: located(oldPaths).some(isGone),
    columns: obtain(columns, dataset, () => builder.columnsOf(dataset)),
  });

  const found = Array.from(groups, ([key, findings]): Concern => {
    const [{ change, dataset }] = findings.sort(byPath) as [Finding];
    const files = change.in_contract ? filesOf(dataset ?? "") : findings.map(({ path }) => path);
    const deleted = change.drift_status === "DROPPED_DATASET" ? files.filter((path) => isGone(place(path) ?? "")) : [];
    return concernOf(key, dataset ?? "", change, files, [
      ...deleted,
      ...findings.flatMap(({ oldPaths = [] }) => oldPaths),
    ]);
  });

  const kinds = new Map(base?.changes.map(({ location, kind }) => [pathFrom(code.root, location), kind]));
  const kindOf = (path: string) => kinds.get(fileOf(place(path) ?? ""));
  const touched = new Map(builder.datasetNames().map((name) => [name, filesOf(name).filter(kindOf)]));
  const covered = new Set(found.flatMap(({ paths }) => paths));
  const unchallenged = [...touched].flatMap(([dataset, files]) => {
    const paths = files.filter((path) => !covered.has(place(path) ?? ""));
    return paths.length > 0 ? concernOf("", dataset, changeOf("BROKEN_USE"), paths) : [];
  });

  const mayBeMeant = ({ file, dataset, partial }: FileError) =>
    file !== null &&
    !builder.isDeclared(dataset) &&
    (kindOf(file) === "added" || (partial === true && kindOf(file) !== undefined));
  const faults = builder.errors.filter(mayBeMeant).map((error, at) => {
    const [dataset, path] = [error.dataset ?? error.file ?? "", error.file ?? ""];
    return { error, path, concern: concernOf(`error ${at}`, dataset, changeOf("UNCHECKED_FILE"), [path]) };
  });

  const concerns = [...found, ...faults.map(({ concern }) => concern), ...unchallenged];
  const dataFiles = new Set(concerns.flatMap(({ paths, oldPaths }) => [...paths, ...oldPaths]).map(fileOf));
  const { findUses } = await import("../../impact/find-uses.js");
  const impact = await findUses(concerns, {
    code,
    shown,
    contract: baseline.contract && inRepository(baseline.contract),
    base: base && { tree: await baseTree(code, base), dataFiles },
    url: await urlOf(code, context),
    note: (text) => context.log("note", text),
  });
  builder.uses = impact.uses;

  const isFixture = (uses?: Uses) =>
    roleIn({ uses, consumers: settings.consumers, isInferred: true })?.role === "fixture";
  for (const { error, path, concern } of faults) {
    const uses = impact.uses.get(concern.key);
    if (!uses || !isFixture(uses) || !(kindOf(path) === "added" || uses.edited)) continue;
    builder.errors.splice(builder.errors.indexOf(error), 1);
    const detail = `It is a test fixture, so this may be meant. ${error.reason.replace(IF_MEANT, "")}`;
    const change = changeOf("UNCHECKED_FILE", {
      line: error.line,
      detail,
      role: "fixture",
      role_evidence: uses.role?.evidence,
    });
    builder.findings.push({ dataset: error.dataset ?? null, path, change });
  }

  // What git ignores is made by a job, and need not be in the checkout. A rule that also covers the file that was
  // meant, as `*.csv` may, shows nothing.
  const ignored = await ignoredAmong(
    impact.broken.flatMap(({ isPath, missing, nearest = missing }) => (isPath ? [missing, nearest] : [])),
    code,
    context,
  );
  const isMadeByJob = ({ isPath, missing, nearest = "" }: Impact["broken"][number]) =>
    isPath && ignored.has(missing) && !ignored.has(nearest);
  for (const broken of impact.broken.filter((each) => !isMadeByJob(each))) {
    const path = filesOf(broken.dataset).find((file) => broken.target.paths.includes(place(file) ?? ""));
    const finding = path && { dataset: broken.dataset, path, change: brokenUse(broken, shown), sinceBase: true };
    if (finding) builder.addWithUses(finding, broken.uses);
  }
}

function brokenUse({ missing, nearest, isPath }: Impact["broken"][number], shown: (file: string) => string) {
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
