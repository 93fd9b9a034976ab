import { fileError } from "../model/report/file-error.js";
import type { Report } from "../model/report/report.js";
import { isProven } from "../model/report/uses.js";
import { bareReport, type ExitCode, exitCode, withError } from "../model/report/verdict.js";
import { type Context, isInCi } from "../support/context.js";
import type { CommandName } from "./options/declare.js";
import type { Options } from "./options/index.js";
import { notifyOptions } from "./options/notify.js";
import type { Result } from "./result.js";

export interface Outcome extends Result {
  exitCode: ExitCode;
}

type Command = (options: Options, context: Context) => Promise<Report | Result>;

const COMMANDS: Record<CommandName, () => Promise<Command>> = {
  check: async () => (await import("./check.js")).check,
  diff: async () => (await import("./diff.js")).diff,
  scan: async () => (await import("./scan.js")).scan,
  schema: async () => (await import("./schema.js")).schema,
  impact: async () => (await import("./impact.js")).impact,
  init: async () => (await import("./init.js")).init,
  update: async () => (await import("./update.js")).update,
  accept: async () => (await import("./accept.js")).accept,
  fix: async () => (await import("./fix.js")).fix,
  intake: async () => (await import("./intake.js")).intake,
  quarantine: async () => (await import("./quarantine.js")).quarantine,
  merge: async () => (await import("./merge.js")).merge,
  comment: async () => (await import("./comment.js")).comment,
  import: async () => (await import("./import.js")).importContract,
  export: async () => (await import("./export.js")).exportContract,
};

/** Some alert or ticket option is set. Finding out from the channels themselves would slow every start. */
function mayDeliver(options: Options): boolean {
  return Object.entries(notifyOptions).some(([key, declared]) => {
    const value = options[key as keyof Options];
    return Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false && !("default" in declared);
  });
}

/** A patch costs several more searches, and a summary could not show a longer one. */
const MOST_LINES_IN_PATCH = 50;

function isWorthAPatch({ rows }: Report): boolean {
  const uses = rows.flatMap(({ renamed_to, used_by = [] }) => (renamed_to === undefined ? [] : used_by));
  const proven = uses.filter(isProven).length;
  return proven > 0 && proven <= MOST_LINES_IN_PATCH;
}

export const failure = (error: unknown): Outcome => ({
  report: bareReport({ errors: [fileError(null, error)] }),
  exitCode: 2,
});

async function published(result: Result, options: Options, context: Context): Promise<Result> {
  const { report } = result;
  try {
    const { contractPlace } = await import("../contract/file.js");
    await (await import("../output/deliver/publish.js")).publishContract(
      report,
      contractPlace(options, context).location,
      options,
      context,
    );
    return result;
  } catch (error) {
    return { report: withError(report, fileError(null, error)) };
  }
}

/** Runs a command. Whatever goes wrong is in the report, which holds only the values that its readers may see. */
export async function runCommand(options: Options, given: Context): Promise<Outcome> {
  const cleanUps: (() => void)[] = [];
  const context: Context = { ...given, atEnd: (work) => cleanUps.push(work) };
  try {
    const outcome = await attempt(options, context);
    if (options.sample ?? !isInCi(context)) return outcome;
    const { withVisibleValues } = await import("../output/deliver/visibility.js");
    return { ...outcome, report: await withVisibleValues(outcome.report, options, context) };
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}

async function attempt(options: Options, context: Context): Promise<Outcome> {
  try {
    if (mayDeliver(options)) (await import("../output/deliver/alerts.js")).checkChannels(options, context.env);
    if (options.publish !== "none") (await import("../output/deliver/publish.js")).checkPublishing(options, context);
    const command = await COMMANDS[options.command]();
    const returned = await command(options, context);
    let result = "report" in returned ? returned : { report: returned };
    if (options.command === "check" && isWorthAPatch(result.report))
      result = { report: await (await import("./fix.js")).withPatch(result.report, context) };
    if (options.publish !== "none") result = await published(result, options, context);
    // `init` has done its job even where files disagree.
    return { ...result, exitCode: exitCode(result.report, options.command === "init" ? "never" : options.failOn) };
  } catch (error) {
    return failure(error);
  }
}

/** Sends alerts and keeps tickets. `intake` and `quarantine` send their own, and a shard leaves them to `merge`. */
export async function announce(report: Report, options: Options, context: Context): Promise<void> {
  if (["intake", "quarantine"].includes(options.command) || options.shard !== undefined || !mayDeliver(options)) return;
  const { checkChannels, deliver } = await import("../output/deliver/alerts.js");
  try {
    checkChannels(options, context.env);
  } catch {
    // The report already says what is wrong with the settings.
    return;
  }
  await deliver(report, options, context);
}
