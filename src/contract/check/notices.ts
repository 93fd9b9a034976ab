import { changeOf } from "../../gate/checks/index.js";
import type { DataFile } from "../../gate/discover/find.js";
import { parsePattern } from "../../gate/discover/patterns.js";
import { seriesOf } from "../../gate/discover/templates.js";
import { isPlainlyData } from "../../gate/discover/uncovered.js";
import { tryEvaluate } from "../../gate/engine/evaluate.js";
import type { Run } from "../../gate/engine/run.js";
import { DeclaredDataset } from "../../gate/excuses/exemptions.js";
import { withoutLinkedRepeats } from "../../gate/routes/links.js";
import { byColumnPath } from "../../model/columns.js";
import { byPath } from "../../model/order.js";
import { pathFrom } from "../../storage/locations.js";
import { groupBy } from "../../support/collections.js";
import type { ContractFile } from "../file.js";
import { linesOf } from "../parse.js";
import type { ContractCheck } from "./scope.js";

/** A file that was passed over, such as an error page saved as JSON, is an error if the others of its series are data. */
export async function requireSeriesData({ contract }: ContractFile, { coverage, builder }: ContractCheck, run: Run) {
  const wasPassedOver = (file: DataFile): boolean => run.reader.wasPassedOver(file);
  for (const [name, { files }] of coverage.found) {
    const dataset = contract.datasets[name];
    if (!dataset || !files.some(wasPassedOver)) continue;
    const job = {
      contract: { name, declared: new DeclaredDataset({ ...dataset, rules: undefined }, run.settings.policy) },
    };
    for (const alike of groupBy(files.toSorted(byPath), ({ path }) => seriesOf(path).pattern).values()) {
      // In a shard, the others may not have been read.
      const other = alike.some(wasPassedOver) && alike.find((file) => !wasPassedOver(file));
      if (!other || !seriesOf(other.path).isSeries) continue;
      if ((await tryEvaluate({ ...job, file: { ...other } }, run)).tables.length === 0) continue;
      for (const file of alike.filter(wasPassedOver)) {
        builder.errors.push(...(await tryEvaluate({ ...job, file: { ...file, mustBeData: true } }, run)).errors);
      }
    }
  }
}

export async function noteUncovered(
  { finder }: ContractFile,
  { builder, coverage }: ContractCheck,
  { context }: Run,
  only: ReadonlyMap<string, DataFile> | undefined,
): Promise<void> {
  if (!only) coverage.noteNested(context);
  const files = only
    ? [...only.values()].filter(({ entry }) => !coverage.known.has(entry.location))
    : coverage.uncovered;
  const change = changeOf("UNCOVERED_FILE");
  const moved = new Set(
    builder.findings.flatMap((each) => (each.change.drift_status === "DATASET_MOVED" ? each.path : [])),
  );
  const pathOf = ({ entry }: DataFile): string => pathFrom(finder.folder, entry.location);
  const data: DataFile[] = [];
  for (const file of files) if (!moved.has(pathOf(file)) && (await isPlainlyData(file))) data.push(file);
  if (data.length === 0) return;
  // `update` would not take these in.
  const { fixtures } = await (await import("../project-files.js")).classifyFiles(only ? [] : data, context);
  for (const file of data)
    if (!fixtures.has(file)) builder.findings.push({ dataset: null, path: pathOf(file), change });
}

/** Notes untyped columns and idle waivers. */
export async function noteContract(
  file: ContractFile,
  { builder, waivers, coverage }: ContractCheck,
  hasSeenAll: boolean,
) {
  const { datasets } = file.contract;
  for (const [name, { columns, headerOnly }] of Object.entries(datasets)) {
    for (const [path, { type }] of headerOnly ? [] : byColumnPath(columns)) {
      if (type !== "Null") continue;
      const untyped = changeOf("UNTYPED_COLUMN", { column_name: path, expected_type: type, in_contract: true });
      builder.findings.push({ dataset: name, path: file.name, change: untyped });
    }
  }
  const exists = (pattern: string): boolean =>
    pattern === file.name || coverage.known.has(parsePattern(pattern, file.finder.folder).glob.root);
  const idle = hasSeenAll ? waivers.noticesIfUnused(exists) : [];
  if (idle.length === 0) return;
  const lines = await linesOf(file.text);
  for (const { dataset, notice, place } of idle) {
    const placed = { ...notice, contract_line: lines.lineOf(place) };
    builder.wholeRun.findings.push({ dataset, path: file.name, change: placed, waiver: place });
  }
}

/** Gives each finding one path, however many links lead to its file, and its line in the contract. */
export async function placeFindings(
  { contract, finder, text }: ContractFile,
  { builder }: ContractCheck,
  isDeleted = false,
) {
  builder.findings = withoutLinkedRepeats(builder.findings, finder.folder);
  if (isDeleted || builder.findings.length === 0) return;
  const lines = await linesOf(text);
  for (const { dataset, change: found } of builder.findings) {
    if (dataset !== null && dataset in contract.datasets)
      found.contract_line ??= lines.lineOfColumn(dataset, found.column_name);
    else if (found.in_contract) found.contract_line ??= lines.lineOf(["datasets"]);
  }
}
