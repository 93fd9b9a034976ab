import { lstatSync } from "node:fs";
import { checkContract } from "../contract/check/index.js";
import { type ContractPlace, contractPlace } from "../contract/file.js";
import { datasetsFrom } from "../contract/parse.js";
import { describeProposal, findForContract, proposeFromFiles, type Registration } from "../contract/register.js";
import { contractText } from "../contract/write.js";
import { inspect } from "../gate/checks/index.js";
import { ContractCoverage } from "../gate/discover/coverage.js";
import { ReportBuilder } from "../gate/engine/report-builder.js";
import type { Run } from "../gate/engine/run.js";
import { DeclaredDataset } from "../gate/excuses/exemptions.js";
import type { Contract } from "../model/contract.js";
import type { Finding } from "../model/report/finding.js";
import type { Report } from "../model/report/report.js";
import { bareReport } from "../model/report/verdict.js";
import { pathFrom } from "../storage/locations.js";
import type { Context } from "../support/context.js";
import { about, UsageError } from "../support/errors.js";
import { writeAtomically } from "../support/files.js";
import type { Options } from "./options/index.js";
import { withRun } from "./settings.js";

export async function init(options: Options, context: Context): Promise<Report> {
  const place = contractPlace(options, context);
  if (lstatSync(place.location, { throwIfNoEntry: false })) {
    const reason =
      "It already exists, and init never overwrites. Run `driftgate update`, with the paths of any data to add.";
    throw about(place.shown, new UsageError(reason));
  }
  const patterns = options.files.length > 0 ? options.files : place.shownFolder === "" ? undefined : ["."];
  return withRun(options, context, (run) => writeFirstContract(place, patterns, run, options.constraints));
}

async function uncoveredIn(place: ContractPlace, context: Context) {
  const coverage = await ContractCoverage.of({ datasets: {} }, place, context);
  coverage.noteNested(context);
  return coverage.uncovered;
}

async function writeFirstContract(
  place: ContractPlace,
  patterns: string[] | undefined,
  run: Run,
  withConstraints: boolean,
): Promise<Report> {
  const { context, reader } = run;
  const { folder } = place.finder;
  const found = patterns && (await findForContract(patterns, place, context));
  const paths = (found?.excluded ?? []).map((location) => pathFrom(folder, location));
  const files = found?.files ?? (await uncoveredIn(place, context));
  // `init .` names no file more than `init` does.
  const areNamed = patterns?.some((text) => !/^(!|\.\/?$)/.test(text)) ?? false;
  const registration = await proposeFromFiles(files, { paths, names: [], folder, areNamed }, run);
  const { proposals, errors, fixtures } = registration;

  const builder = new ReportBuilder(
    { kind: "contract", contract: place.shown },
    { folder: place.shownFolder, severity: run.settings.policy.severity },
  );
  const unmatched = found ? [...found.errors, ...reader.unmatched(found)] : [];
  builder.errors.push(...unmatched, ...errors);
  builder.bytesRead = reader.bytesFetched;
  if (proposals.length + fixtures + builder.errors.length === 0) {
    throw new UsageError(
      "No data file was found here. Run it in the folder that holds them, or name them: `driftgate init data/`.",
    );
  }
  if (proposals.length === 0 && builder.errors.length === 0) {
    context.log(
      "note",
      "No other data file was found, so no contract was written. Pull requests are checked without one.",
    );
    return bareReport();
  }
  if (proposals.length === 0 || unmatched.length > 0) return builder.report();

  const contract: Contract = {
    version: 1,
    datasets: datasetsFrom(proposals.map(({ name, recorded }) => [name, recorded])),
  };
  // Before any constraint is added, as this may check the files again.
  builder.findings = await existingDrift(registration, place, run);
  const constraints = withConstraints
    ? await (await import("../contract/propose-constraints.js")).addConstraints(contract, place, run)
    : [];
  writeAtomically(place.location, contractText(contract));
  for (const { name, tables } of proposals) {
    builder.addDataset({ name, version: 1, ignoreCase: run.settings.policy.ignoreCase });
    builder.add(name, { tables, findings: [], errors: [] });
  }
  return { ...builder.report(), updates: [...proposals.map(describeProposal), ...constraints] };
}

/** Where the files disagree already. The contract exempts them, and the report says which they are. */
async function existingDrift(
  { proposals, fileByTable }: Registration,
  place: ContractPlace,
  run: Run,
): Promise<Finding[]> {
  const isBreaking = ({ change }: Finding): boolean => change.severity === "breaking";
  const isExempt = (finding: Finding): boolean => isBreaking(finding) || finding.change.severity === "additive";
  let findings = proposals.flatMap(({ name, dataset, tables }) => {
    const declared = new DeclaredDataset(dataset, run.settings.policy);
    return tables.flatMap((table) =>
      [...declared.differences(table), ...inspect(table)].map(
        (change): Finding => ({ dataset: name, path: table.path, change }),
      ),
    );
  });
  // The schemas that were kept have no lines or values, so the files that disagree are read again.
  if (findings.some(isBreaking)) {
    const files = findings.flatMap(({ path }) => fileByTable.get(path) ?? []);
    const only = new Map(files.map((file) => [file.entry.location, file]));
    const datasets = datasetsFrom(
      proposals.map(({ name, dataset, recorded }) => [name, { ...recorded, earlier: dataset.earlier }]),
    );
    const contract: Contract = { version: 1, datasets };
    const { builder } = await checkContract({ ...place, text: contractText(contract), contract }, run, { only });
    findings = builder.findings.filter(({ change }) => change.severity !== "notice");
  }
  return findings.map((finding) =>
    isExempt(finding)
      ? {
          ...finding,
          change: { ...finding.change, contract_line: undefined },
          existing: true,
        }
      : finding,
  );
}
