import { posix } from "node:path";
import { checkContract } from "../contract/check/index.js";
import {
  type ContractFile,
  contractAbove,
  contractOnBase,
  contractPlace,
  missingContract,
  readContract,
} from "../contract/file.js";
import { changeOf } from "../gate/checks/index.js";
import { asExclusions } from "../gate/discover/covers.js";
import { type DataFile, Finder } from "../gate/discover/find.js";
import { Shard } from "../gate/discover/shard.js";
import { conclude } from "../gate/engine/conclude.js";
import { ReportBuilder } from "../gate/engine/report-builder.js";
import type { Run } from "../gate/engine/run.js";
import type { Waivers } from "../gate/excuses/waivers.js";
import { resolveBase } from "../gate/plan/base.js";
import { withoutLinkedRepeats } from "../gate/routes/links.js";
import { compareWithEachOther } from "../gate/routes/peers.js";
import type { Report } from "../model/report/report.js";
import type { Base } from "../storage/base.js";
import { isInside, isUri, locate, pathFrom } from "../storage/locations.js";
import type { Context } from "../support/context.js";
import { about, UsageError } from "../support/errors.js";
import { escapeGlob } from "../support/glob.js";
import { nearMiss } from "../support/suggest.js";
import { VERSION } from "../support/version.js";
import type { Options } from "./options/index.js";
import { withRun } from "./settings.js";

export function check(options: Options, context: Context): Promise<Report> {
  const shard = options.shard === undefined ? undefined : new Shard(options.shard);
  return withRun(options, context, async (run) => {
    const { builder, contractText } = await compare(options, run, shard);
    noteSubmodules(builder, context);
    builder.bytesRead = run.reader.bytesFetched;
    const report = await conclude(builder, run, { partial: shard !== undefined });
    if (!shard) return report;
    const { policy, text, failOnExisting } = run.settings;
    const { GITHUB_RUN_ID, GITHUB_SHA } = context.env;
    const inputs = [
      contractText?.replaceAll("\r\n", "\n"),
      builder.baseline,
      options.files,
      policy,
      text,
      failOnExisting,
    ];
    const label = shard.label([...inputs, GITHUB_RUN_ID, GITHUB_SHA]);
    return { ...report, shard: { ...label, state: { release: VERSION, ...builder.state() } } };
  });
}

function noteSubmodules(builder: ReportBuilder, { cwd }: Context): void {
  const detail = "This submodule has changed, and the files in it were not compared with the base.";
  for (const location of builder.base?.submodules.filter((each) => isInside(each, cwd)) ?? []) {
    const path = pathFrom(locate(cwd, builder.shown("")), location);
    builder.findings.push({ dataset: null, path, change: changeOf("UNCHECKED_FILE", { aspect: "submodule", detail }) });
  }
}

/** Chooses the baseline, as the table in the docs does, and compares the files with it. */
async function compare(
  options: Options,
  run: Run,
  shard?: Shard,
): Promise<{ builder: ReportBuilder; contractText?: string }> {
  const { context } = run;
  if (options.rule !== undefined)
    return {
      builder: await (await import("../gate/routes/one-rule.js")).checkOneRule(options.rule, options.files, run, shard),
    };
  const place = contractPlace(options, context);
  const file = await readContract(place);
  if (!file && options.contract !== undefined) throw missingContract(place);

  const base = await resolveBase(options, context);
  const onBase = base && (await contractOnBase(place, base, context));
  const old = onBase && (await import("../contract/check/edits.js")).rebased(onBase, place);
  const governing = file ?? (old && { ...place, text: "", contract: old });
  const hasDatasets = [governing?.contract, old].some((each) => Object.keys(each?.datasets ?? {}).length > 0);
  // A contract of waivers alone leaves the checks of a repository without one as they are.
  const hasWaiversOnly = !hasDatasets && (base !== undefined || options.files.length > 0);
  if (governing && !hasWaiversOnly) {
    const only = await namedFiles(options.files, governing, run);
    const scope = { shard, base, old, only, isDeleted: !file };
    const checked = await checkContract(governing, run, scope);
    const { builder } = checked;
    if (Object.values(governing.contract.datasets).some(({ maxAge }) => maxAge))
      await (await import("../contract/check/freshness.js")).checkFreshness(governing, checked, run, scope);
    if (!hasDatasets) {
      builder.errors.push({
        file: place.name,
        reason: "The contract has no dataset, so nothing was checked. Run `driftgate update`.",
      });
    }
    return { builder, contractText: governing.text };
  }
  const ignored = asExclusions(
    file?.contract.ignore?.map((text) => (isUri(text) ? text : posix.join(escapeGlob(place.shownFolder), text))),
  );
  if (base) {
    const { Waivers, waiversOf } = await import("../gate/excuses/waivers.js");
    const waivers = file && new Waivers(waiversOf(file.contract), old ? waiversOf(old) : []);
    const builder = await againstBase([...options.files, ...ignored], base, run, { shard, waivers });
    if (file?.contract.ignore) {
      const findings = await (await import("../contract/check/ignore-edits.js")).reviewIgnore(
        old,
        file.contract,
        place,
        base,
      );
      builder.findings.push(...findings);
    }
    return { builder, contractText: file?.text };
  }
  if (options.files.length === 0) throw nothingToCompare(place);
  const builder = new ReportBuilder({ kind: "each-other" }, { severity: run.settings.policy.severity });
  await compareWithEachOther([...options.files, ...ignored], builder, run, { shard });
  return { builder };
}

/** With no dataset in a contract: what the change does to data files. */
async function againstBase(files: string[], base: Base, run: Run, scope: { shard?: Shard; waivers?: Waivers }) {
  const { findChanges, mayTouchData } = await import("../gate/plan/changed-files.js");
  const { checkChanges, searchErrors } = await import("../gate/routes/git-base.js");
  const builder = new ReportBuilder(
    { kind: "base", base: base.commit },
    { severity: run.settings.policy.severity, waivers: scope.waivers, base },
  );
  const [remote, local] = [files.filter((text) => isUri(text)), files.filter((text) => !isUri(text))];
  const exclusions = local.filter((text) => text.startsWith("!"));
  // Git knows nothing of remote files, so all that they can be compared with is each other.
  if (remote.length > 0) await compareWithEachOther([...remote, ...exclusions], builder, run, scope);
  if (local.length > exclusions.length || (remote.length === 0 && mayTouchData(base))) {
    const trees = await findChanges(base, local, new Finder(locate(run.context.cwd), run.context.env));
    await checkChanges(trees, builder, run, scope);
    builder.findings = withoutLinkedRepeats(builder.findings, trees.finder.folder);
    builder.errors.push(...searchErrors(trees, run));
    const { checkDeclared } = await import("../contract/declared/index.js");
    await checkDeclared(base, builder, run, { shard: scope.shard, patterns: local });
  }
  return builder;
}

function nothingToCompare(place: ReturnType<typeof contractPlace>): UsageError {
  const above = contractAbove(place);
  return new UsageError(
    above
      ? `There is no ${place.shown} here, but there is one in ${above}. Run it there, or add \`-C ${above}\`.`
      : `There is no ${place.shown} and no base commit to compare with. Run \`driftgate init\` to write a contract, ` +
          "or name `files` to compare them with each other.",
  );
}

/** The files that paths, patterns and names of datasets stand for, by location; nothing if none was given. */
async function namedFiles(given: string[], file: ContractFile, run: Run): Promise<Map<string, DataFile> | undefined> {
  if (given.length === 0) return undefined;
  const { cwd, env } = run.context;
  const { datasets } = file.contract;
  const patterns = given.filter((text) => !(text in datasets));
  const finder = new Finder(locate(cwd), env);
  // A name may be a dataset's and a folder's too, and then stands for both.
  const [found, sameName] = [await finder.find(patterns), await finder.find(given.filter((text) => text in datasets))];
  const [error] = [...found.errors, ...run.reader.unmatched(found)];
  if (error) {
    const meant = /^[\w-]+$/.test(error.file ?? "") && nearMiss(error.file ?? "", Object.keys(datasets));
    throw about(error.file ?? "", new UsageError(error.reason + (meant ? ` Did you mean the dataset ${meant}?` : "")));
  }
  const old = found.files.find((each) => each.tableFolder?.version !== undefined);
  if (old) {
    const reason = "A contract is checked against a table as it is now. To compare versions, use `driftgate diff`.";
    throw about(old.path, new UsageError(reason));
  }
  const files = [...found.files, ...sameName.files];
  for (const name of given.filter((text) => text in datasets)) {
    const own = await file.finder.find(datasets[name]?.files ?? [], { strict: true });
    const [problem] = [...own.errors, ...run.reader.unmatched(own)];
    if (problem) throw about(problem.file ?? "", new UsageError(problem.reason));
    for (const each of own.files) files.push(each);
  }
  return new Map(files.map((each) => [each.entry.location, each]));
}
