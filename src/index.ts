// The library: the commands as functions. Each gives the report; whatever could not be checked is in its `errors`.

import { announce, failure, type Outcome, runCommand } from "./commands/index.js";
import type { CommandName } from "./commands/options/declare.js";
import { OPTIONS, type Options } from "./commands/options/index.js";
import { didYouMean, parseOptions } from "./commands/options/parse.js";
import type { Level } from "./model/contract.js";
import type { SchemaDocument } from "./model/document.js";
import type { Report } from "./model/report/report.js";
import type { Survey } from "./model/report/uses.js";
import { saveDocuments } from "./output/deliver/documents.js";
import { type Context, workingDirectory } from "./support/context.js";
import { GateError, UsageError } from "./support/errors.js";
import { redact } from "./support/secrets.js";

export type { Contract, ContractColumn, Dataset, Level, Rule, Severity, Waiver } from "./model/contract.js";
export type { SchemaDocument } from "./model/document.js";
export type {
  Baseline,
  DatasetSummary,
  DriftStatus,
  FileError,
  HeldFile,
  Report,
  Row,
  Status,
} from "./model/report/report.js";
export type { ColumnChange, TableChange } from "./model/report/table-changes.js";
export type { Survey, UsedBy } from "./model/report/uses.js";
export { exitCode } from "./model/report/verdict.js";
export { GateError };

/** The action's inputs in camel case, such as `failOnNewColumns`. `files` holds a command's arguments. */
export interface Settings
  extends Partial<
    Omit<Options, "command" | "format" | "firstTableOnly" | "comment" | "commentKey" | "severity" | "watch">
  > {
  /** Levels by finding, as `{ FORMAT_CHANGED: "breaking" }` or `["FORMAT_CHANGED=breaking"]`. */
  severity?: Record<string, Level> | string[];
  /** In place of `process.env`. */
  env?: Record<string, string | undefined>;
  /** Receives notes, warnings and failed deliveries. Without it, all but notes become process warnings. */
  log?(level: "note" | "warning" | "error", text: string): void;
}

const warn: Context["log"] = (level, text) => {
  if (level !== "note") process.emitWarning(text, "DriftgateWarning");
};

async function run(command: CommandName, { env = process.env, log = warn, ...given }: Settings): Promise<Outcome> {
  try {
    const stranger = Object.keys(given).find((key) => !Object.hasOwn(OPTIONS, key));
    if (stranger)
      throw new UsageError(`There is no option "${stranger}".${didYouMean(stranger, Object.keys(OPTIONS))}`);
    const options = parseOptions(command, given, env);
    const cwd = workingDirectory(process.cwd(), options.workingDirectory);
    const context: Context = { cwd, env, log: (level, text) => log(level, redact(text)) };
    const outcome = await saveDocuments(await runCommand(options, context), options, context);
    await announce(outcome.report, options, context);
    return outcome;
  } catch (error) {
    return failure(error);
  }
}

const reporting =
  (command: CommandName) =>
  async (settings: Settings = {}): Promise<Report> =>
    (await run(command, settings)).report;

export const check = reporting("check");
export const diff = reporting("diff");
export const scan = reporting("scan");
export const init = reporting("init");
export const update = reporting("update");
export const accept = reporting("accept");
/** `patch` holds what was rewritten, and the rest is the check after it. */
export const fix = reporting("fix");
export const intake = reporting("intake");
/** Lists what is held, in `quarantine.files`. With `retry` or `discard`, `intake.files` says what became of each. */
export const quarantine = reporting("quarantine");
export const merge = reporting("merge");
/** The `import` command, for ODCS and for Data Packages. */
export const importOdcs = reporting("import");

function errorOf({ report }: Outcome, file?: string): GateError {
  const [{ file: culprit = null, reason = "", line } = {}] = report.errors;
  return new GateError([culprit ?? file, reason].filter(Boolean).join(": "), line);
}

/** One file's schema. Throws a `GateError` if it cannot be read. */
export async function schema(file: string, settings: Settings = {}): Promise<SchemaDocument> {
  const outcome = await run("schema", { ...settings, files: [file] });
  if (outcome.schema) return outcome.schema;
  throw errorOf(outcome, file);
}

/** The code that uses each of a file's columns. Throws a `GateError` if the file cannot be read. */
export async function impact(file: string, settings: Settings = {}): Promise<Survey> {
  const outcome = await run("impact", { ...settings, files: [file] });
  if (outcome.survey) return outcome.survey;
  throw errorOf(outcome, file);
}

/** The `export` command's YAML. `files` names the datasets. Throws a `GateError` if there is nothing to export. */
export async function exportOdcs(settings: Settings = {}): Promise<string> {
  const outcome = await run("export", settings);
  if (outcome.text !== undefined) return outcome.text;
  throw errorOf(outcome);
}
