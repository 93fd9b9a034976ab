// One check of a contract's datasets, and of what a change does beside them.

import { policyOf } from "../../gate/checks/expectation.js";
import { ContractCoverage } from "../../gate/discover/coverage.js";
import type { DataFile } from "../../gate/discover/find.js";
import type { Evaluation, Job } from "../../gate/engine/job.js";
import { ReportBuilder } from "../../gate/engine/report-builder.js";
import type { Run } from "../../gate/engine/run.js";
import { runPlan } from "../../gate/engine/run-plan.js";
import { Waivers, waiversOf } from "../../gate/excuses/waivers.js";
import { DatasetPlanner } from "../../gate/plan/contract-jobs.js";
import type { Contract } from "../../model/contract.js";
import { contactsOf } from "../../model/report/contacts.js";
import { IF_GONE } from "../../model/report/file-error.js";
import type { TableScan } from "../../model/scan.js";
import { constraintsOf } from "../../rows/constraints/declared.js";
import { isUri } from "../../storage/locations.js";
import { UsageError } from "../../support/errors.js";
import { escapeGlob } from "../../support/glob.js";
import { type ContractFile, DEFAULT_NAME } from "../file.js";
import { noteContract, noteUncovered, placeFindings, requireSeriesData } from "./notices.js";
import type { ContractCheck, ContractScope } from "./scope.js";

export async function checkContract(file: ContractFile, run: Run, scope: ContractScope = {}): Promise<ContractCheck> {
  const { base, old, only, shard } = scope;
  const { contract } = file;
  const baseline = { kind: "contract", contract: file.shown, ...(base && { base: base.commit }) } as const;
  const waivers = new Waivers(waiversOf(contract), old ? waiversOf(old) : base && []);
  const { policy } = run.settings;
  const builder = new ReportBuilder(baseline, { folder: file.shownFolder, severity: policy.severity, waivers, base });
  const coverage = await ContractCoverage.of(contract, file, run.context);
  const check = { builder, waivers, coverage };
  // Git is loaded only here, to keep it out of a plain check's start-up.
  const past = base && (await (await import("./past.js")).ContractPast.of(file, base, scope, check, run));

  const planners = new Map<DataFile, DatasetPlanner>();
  for (const [name, found] of coverage.found) {
    const dataset = contract.datasets[name] as Contract["datasets"][string];
    const { ignoreCase, severity } = policyOf(policy, dataset);
    builder.addDataset({
      name,
      version: dataset.version ?? 1,
      ignoreCase,
      severity,
      consumers: dataset.policy?.consumers,
      ...contactsOf(dataset),
    });
    const own = await past?.ofDataset(name);
    const planner = new DatasetPlanner(
      name,
      dataset,
      found,
      run,
      { waivers, learns: scope.onTable !== undefined },
      own,
    );
    for (const each of [...found.files, ...(own?.deleted ?? [])]) planners.set(each, planner);
  }
  const all = [...planners.keys()];
  const wanted = only ? all.filter(({ entry }) => only.has(entry.location)) : all;
  if (only && wanted.length === 0 && coverage.found.size > 0) {
    throw new UsageError(
      `No dataset in ${file.shown} covers the files that were named. Add them with \`driftgate update\`.`,
    );
  }

  const datasets = Object.values(contract.datasets);
  const scans = datasets.some((each) => constraintsOf(each).length > 0) ? new Map<DataFile, TableScan[]>() : undefined;
  const plannerOf = (each: DataFile) => planners.get(each) as DatasetPlanner;
  const collect = (evaluation: Evaluation, _: Job, each: DataFile): void => {
    const { name } = plannerOf(each);
    builder.add(name, evaluation);
    if (evaluation.errors.length === 0 && evaluation.tables.length > 0) scans?.set(each, evaluation.tables);
    for (const table of scope.onTable ? evaluation.tables : []) scope.onTable?.(name, table);
  };
  await runPlan(
    { files: shard?.draw(wanted) ?? wanted, jobFor: (each) => plannerOf(each).jobFor(each) },
    run,
    collect,
    {
      hasRules: datasets.some(({ rules, columns }) => rules || columns.some(({ required }) => required)),
    },
  );
  if (scans) await (await import("./constraints.js")).checkConstraints(file, check, run, scope, scans);
  await requireSeriesData(file, check, run);
  await past?.checkTheRest();
  if (base && (file.name === DEFAULT_NAME || coverage.found.size === 0)) {
    const patterns = [...coverage.exclusions, ...coverage.nested.map((folder) => `!${escapeGlob(folder)}`)];
    const scope = { shard, patterns, only, inContract: coverage.known };
    await (await import("../declared/index.js")).checkDeclared(base, builder, run, scope);
  }

  for (const [dataset, found] of coverage.found) {
    for (const error of found.errors) builder.errors.push({ ...error, dataset });
    for (const { file: pattern, reason } of only ? [] : run.reader.unmatched(found, "absent")) {
      builder.wholeRun.errors.push({
        file: pattern,
        reason: isUri(pattern ?? "") ? reason : `${reason} ${IF_GONE}`,
        dataset,
      });
    }
  }
  if (coverage.found.size + Object.keys(old?.datasets ?? {}).length > 0) await noteUncovered(file, check, run, only);
  if (!scope.isDeleted) await noteContract(file, check, only === undefined);
  if (!scope.isUnread) await placeFindings(file, check, scope.isDeleted);
  return check;
}
