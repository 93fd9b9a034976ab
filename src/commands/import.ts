import { existsSync, lstatSync, readFileSync, statSync } from "node:fs";
import { contractPlace } from "../contract/file.js";
import { fromOdcs, Warnings } from "../contract/odcs/import.js";
import { parseDocuments } from "../contract/odcs/yaml.js";
import { datasetsFrom } from "../contract/parse.js";
import { contractText } from "../contract/write.js";
import type { Finder } from "../gate/discover/find.js";
import type { Run } from "../gate/engine/run.js";
import type { Contract, Dataset } from "../model/contract.js";
import type { Report } from "../model/report/report.js";
import { bareReport } from "../model/report/verdict.js";
import type { TextSettings } from "../model/settings.js";
import { constraintsOf } from "../rows/constraints/declared.js";
import { diskError } from "../storage/local-source.js";
import { isUri, locate, pathFrom } from "../storage/locations.js";
import { decodeStrictly } from "../support/bytes.js";
import type { Context } from "../support/context.js";
import { about, codeOf, GateError, UsageError } from "../support/errors.js";
import { writeAtomically } from "../support/files.js";
import { escapeGlob } from "../support/glob.js";
import { redact } from "../support/secrets.js";
import { count, someOf } from "../support/text.js";
import type { Options } from "./options/index.js";
import { withRun } from "./settings.js";

const MOST_MEGABYTES = 20;
const MOST_NAMED = 10;

function readText(location: string): string {
  const file = statSync(location);
  if (file.isDirectory()) throw new UsageError("It is a folder. Name the documents in it.");
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new GateError(`It is over ${MOST_MEGABYTES} MB, the limit for a document. Check the path, or split it.`);
  return decodeStrictly(readFileSync(location));
}

/** A Data Package, one of its resources, or a bare Table Schema. */
const isFrictionless = (document: unknown): boolean =>
  typeof document === "object" &&
  document !== null &&
  !("kind" in document) &&
  ["resources", "fields", "path"].some((key) => key in document);

/** `finder` is the contract's, from whose folder its paths start. */
async function contractsIn(
  location: string,
  shown: string,
  finder: Finder,
  warnings: Warnings,
  run: Run,
): Promise<Contract[]> {
  const { folder } = finder;
  const documents = parseDocuments(readText(location));
  if (documents.length === 0) throw new GateError("It is empty. Check the path.");
  const contracts: Contract[] = [];
  for (const document of documents) {
    if (!isFrictionless(document)) contracts.push(await fromOdcs(document, shown, warnings));
    else {
      const { fromTableSchema } = await import("../contract/declared/table-schema/import.js");
      const read = async (file: string) =>
        existsSync(locate(folder, file)) ? readText(locate(folder, file)) : undefined;
      const columnsOf = async (path: string, settings: TextSettings) => {
        const [file] = (await finder.find([escapeGlob(path)])).files;
        const scans = file && (await run.reader.tables(file, { ...settings, keepFaults: true }).catch(() => []));
        return scans?.[0]?.schema.columns ?? [];
      };
      contracts.push(await fromTableSchema(document, pathFrom(folder, location), { read, columnsOf }, warnings));
    }
  }
  return contracts;
}

function join(whole: Contract, { $schema, datasets, waivers }: Contract): void {
  for (const [name, dataset] of Object.entries(datasets)) {
    if (name in whole.datasets) throw new GateError(`An earlier document has a table "${name}" too. Rename one.`);
    whole.datasets[name] = dataset;
  }
  whole.$schema ??= $schema;
  if (waivers) whole.waivers = [...(whole.waivers ?? []), ...waivers];
}

function describeDataset([name, dataset]: [string, Dataset]): string {
  const { columns, rules = [], files } = dataset;
  const counts = [count(constraintsOf(dataset).length, "constraint"), count(rules.length, "rule")];
  const parts = [count(columns.length, "column"), ...counts.filter((text) => !text.startsWith("0 "))];
  return `${name}: imported ${parts.join(", ").replace(/, ([^ ]+ \w+)$/, " and $1")} (${someOf(files, 3)})`;
}

function describeWarnings({ assumed, losses }: Warnings): string[] {
  const lost = Array.from(losses, ([what, places]) => {
    const where = someOf([...new Set(places)], MOST_NAMED);
    return `Not carried: ${what}${where && ` (${where})`}`;
  });
  return [...(assumed.length > 0 ? [`Assumed: ${someOf(assumed, MOST_NAMED)}`] : []), ...lost];
}

/** Writes a contract from all the documents, or nothing. */
export async function importContract(options: Options, context: Context): Promise<Report> {
  if (options.files.length === 0 || options.files.some(isUri))
    throw new UsageError(
      "import takes ODCS documents or Data Packages, as local files: `driftgate import orders.odcs.yaml`.",
    );
  const place = contractPlace(options, context);
  if (lstatSync(place.location, { throwIfNoEntry: false })) {
    const refusal = "It already exists, and import never overwrites. Name a new file with --contract.";
    throw about(place.shown, new UsageError(refusal));
  }
  const contract: Contract = { version: 1, datasets: datasetsFrom([]) };
  const warnings = new Warnings();
  for (const path of new Set(options.files)) {
    try {
      const location = locate(context.cwd, path.replaceAll("\\", "/"));
      const contracts = await withRun(options, context, (run) =>
        contractsIn(location, path, place.finder, warnings, run),
      );
      for (const each of contracts) join(contract, each);
    } catch (error) {
      throw about(path, codeOf(error) ? diskError(error) : error);
    }
  }
  warnings.relationships.resolve(contract.datasets);
  writeAtomically(place.location, contractText(contract));
  if (warnings.unplaced.length > 0) {
    const names = someOf(warnings.unplaced, MOST_NAMED);
    context.log("warning", `Nothing says where the files of ${names} are. Set "files" for each in ${place.shown}.`);
  }
  const updates = [...Object.entries(contract.datasets).map(describeDataset), ...describeWarnings(warnings)].map(
    redact,
  );
  return bareReport({ baseline: { kind: "none", contract: place.shown }, updates });
}
