import type { Report } from "../model/report/report.js";
import { bareReport } from "../model/report/verdict.js";
import { commentOnRun } from "../output/deliver/fork-comment.js";
import { readReceivedReport } from "../output/deliver/received-report.js";
import { locate } from "../storage/locations.js";
import type { Context } from "../support/context.js";
import { about, UsageError } from "../support/errors.js";
import type { Options } from "./options/index.js";

/** Its own report is empty: the verdict is that of the run that made the one it was given. */
export async function comment(
  options: Options,
  context: Context,
): Promise<{ report: Report; text: string; summary: string }> {
  const [path, ...others] = options.files;
  if (path === undefined || others.length > 0)
    throw new UsageError("comment takes one JSON report: `driftgate comment report.json`.");
  let received: Report;
  try {
    received = readReceivedReport(locate(context.cwd, path));
  } catch (error) {
    throw about(path, error);
  }
  const text = `${await commentOnRun(received, options, context)}\n`;
  return { report: bareReport(), text, summary: text };
}
