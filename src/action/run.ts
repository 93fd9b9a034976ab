import { appendFileSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { announce, failure, type Outcome, runCommand } from "../commands/index.js";
import type { Options } from "../commands/options/index.js";
import { appliesTo, parseOptions } from "../commands/options/parse.js";
import type { ExitCode } from "../model/report/verdict.js";
import { DOCUMENTS, saveDocuments } from "../output/deliver/documents.js";
import { repositoryPaths } from "../output/deliver/repository-paths.js";
import { viewOf } from "../output/deliver/view.js";
import { annotationsOf } from "../output/render/annotations.js";
import { prose, visible, withoutCommands } from "../output/render/escape.js";
import { plain } from "../output/render/style.js";
import { renderErrors, renderSchema, renderTerminal } from "../output/render/terminal.js";
import { type Context, type Environment, workingDirectory } from "../support/context.js";
import { writeAtomically } from "../support/files.js";
import { jsonDocument } from "../support/json.js";
import { redact } from "../support/secrets.js";
import { shorten } from "../support/text.js";
import { readInputs } from "./inputs.js";
import { annotate, print, setOutputs } from "./log.js";
import { outputsOf } from "./outputs.js";

const MOST_LOGGED = 200;
const MOST_LATE_NOTES = 20;

function addToSummary(markdown: string, env: Environment): void {
  if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, markdown);
}

async function present(
  { report, schema, text, summary }: Outcome,
  options: Options,
  context: Context,
  reportPath: string,
): Promise<void> {
  const render = report.quarantine ? (await import("../output/render/quarantine.js")).renderQuarantine : renderTerminal;
  const result =
    text ??
    (schema ? renderSchema(schema, plain) : render(report, plain, await viewOf(report, options, context), MOST_LOGGED));
  print(renderErrors(report.errors.slice(0, MOST_LOGGED), plain) + result);
  const { values, cut } = outputsOf(report, reportPath);
  if (context.env.GITHUB_OUTPUT) setOutputs(context.env.GITHUB_OUTPUT, values);
  addToSummary(summary ?? (await DOCUMENTS.markdown(report, options, context)), context.env);
  const annotations = annotationsOf(report, { failOn: options.failOn, toRepositoryPath: repositoryPaths(context) });
  for (const { level, message, title, file, line } of annotations) annotate(level, message, { title, file, line });
  for (const name of cut)
    context.log(
      name === "rows" ? "note" : "warning",
      `The output "${name}" was cut to fit GitHub's limit. The report has all of it.`,
    );
}

/** The whole action. */
export async function runAction(env: Environment, cwd: string): Promise<ExitCode> {
  const troubles: string[] = [];
  const deferred: (() => Promise<void>)[] = [];
  const context: Context = {
    cwd: env.GITHUB_WORKSPACE || cwd,
    env,
    inAction: true,
    log(level, text) {
      const line = withoutCommands(shorten(visible(redact(text)), 4000));
      if (level === "note") return print(`${line}\n`);
      annotate(level, line);
      troubles.push(`\n> **${level}:** ${prose(redact(text))}\n`);
    },
    defer: (work) => deferred.push(work),
  };

  let options = parseOptions("check", { token: env.INPUT_TOKEN || undefined, comment: false }, {});
  let outcome: Outcome;
  try {
    options = readInputs(env, context.log);
    context.cwd = workingDirectory(context.cwd, options.workingDirectory);
    outcome = await runCommand(options, context);
  } catch (cause) {
    outcome = failure(cause);
  }
  const asked = await saveDocuments(outcome, options, context);
  // The report is an output, so it must exist even where the place that was asked for cannot be written.
  const isSaved = options.report !== undefined && asked === outcome;
  const reportPath = isSaved
    ? resolve(context.cwd, options.report ?? "")
    : join(mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), "driftgate-")), "report.json");
  if (!isSaved) writeAtomically(reportPath, jsonDocument(asked.report));
  await present(asked, options, context, reportPath);

  for (const work of deferred) await work();
  if (options.comment && env.GITHUB_EVENT_NAME?.startsWith("pull_request") && appliesTo("comment", options.command)) {
    await (await import("../output/deliver/comment.js")).comment(asked.report, options, context);
  }
  await announce(asked.report, options, context);
  if (troubles.length > 0) addToSummary(troubles.slice(0, MOST_LATE_NOTES).join(""), env);
  return asked.exitCode;
}
