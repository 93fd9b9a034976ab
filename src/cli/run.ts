import { announce, failure, type Outcome, runCommand } from "../commands/index.js";
import type { Options } from "../commands/options/index.js";
import { parseOptions } from "../commands/options/parse.js";
import type { Report } from "../model/report/report.js";
import type { ExitCode } from "../model/report/verdict.js";
import { saveDocuments } from "../output/deliver/documents.js";
import { visible, withoutCommands } from "../output/render/escape.js";
import { renderErrors } from "../output/render/terminal.js";
import { explain, fix, placeOf } from "../output/render/wording.js";
import { type Context, type Environment, type Watch, workingDirectory } from "../support/context.js";
import { jsonDocument } from "../support/json.js";
import { redact } from "../support/secrets.js";
import { VERSION } from "../support/version.js";
import { formatIn, parseArguments } from "./arguments.js";
import { checkFormat, resultText } from "./print.js";
import { paintFor, progressOn, type Stream } from "./terminal.js";

/** Set by the bundler. */

export interface World {
  cwd: string;
  env: Environment;
  stdout: Stream;
  stderr: Stream;
}

const LEVEL_STYLES = { note: "cyan", warning: "yellow", error: "red" } as const;

/** `scan` and `schema` print no findings, so what is odd about a file is said beside their output. */
async function sideNotes(report: Report, { command }: Options, { log }: Context): Promise<string> {
  if (command !== "scan" && command !== "schema") return "";
  for (const row of report.rows.filter(({ severity }) => severity !== "breaking")) {
    log(
      row.severity === "warning" ? "warning" : "note",
      `${placeOf(row)}: ${explain(row)} ${row.detail ? "" : fix(row, report)}`.trimEnd(),
    );
  }
  return command === "scan" ? (await import("../output/render/variants.js")).renderVariantNotes(report) : "";
}

async function execute(
  options: Options,
  { cwd, env, stdout, stderr }: World,
  watch?: Watch,
  isNews: (report: Report) => boolean = () => true,
): Promise<Outcome> {
  const paint = paintFor(stderr, env);
  const progress = progressOn(stderr, env);
  const say = (text: string): void => {
    progress.clear();
    stderr.write(withoutCommands(text));
  };
  const deferred: (() => Promise<void>)[] = [];
  const context: Context = {
    cwd: workingDirectory(cwd, options.workingDirectory),
    env,
    log: (level, text) => say(`${paint(LEVEL_STYLES[level], level)}: ${visible(redact(text))}\n`),
    defer: (work) => deferred.push(work),
    progress: progress.show,
    watch,
  };
  const ran = await runCommand(options, context);
  if (!isNews(ran.report)) {
    for (const work of deferred) await work();
    return ran;
  }
  const outcome = await saveDocuments(ran, options, context);
  const { report } = outcome;
  progress.clear();
  const result = await resultText(outcome, options, context, {
    isTerminal: stdout.isTerminal,
    paint: paintFor(stdout, env),
  });
  stdout.write(result);
  say((await sideNotes(report, options, context)) + renderErrors(report.errors, paint));
  for (const work of deferred) await work();
  await announce(report, options, context);
  return outcome;
}

/** The whole command line program. */
export async function runCli(args: string[], world: World): Promise<ExitCode> {
  const { env, stdout, stderr } = world;
  try {
    const request = parseArguments(args);
    if (request.wants !== "run") {
      stdout.write(
        request.wants === "version"
          ? `${VERSION}\n`
          : (await import("./help.js")).helpText(request.command, request.all),
      );
      return 0;
    }
    const options = { ...parseOptions(request.command, request.given, env), firstTableOnly: request.isAlias };
    checkFormat(options);
    if (options.watch === undefined) return (await execute(options, world)).exitCode;
    const { watchLanding } = await import("./watch.js");
    return await watchLanding(options.watch, (watch, isNews) => execute(options, world, watch, isNews));
  } catch (error) {
    const { report } = failure(error);
    stderr.write(withoutCommands(renderErrors(report.errors, paintFor(stderr, env))));
    if (formatIn(args) === "json") stdout.write(jsonDocument(report));
    return 2;
  }
}
