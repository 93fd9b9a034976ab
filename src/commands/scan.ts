import { ReportBuilder } from "../engine/report-builder.js";
import type { Options } from "../options/index.js";
import { noteOfLeftOut } from "../render/headline.js";
import type { Report } from "../report/report.js";
import { reportOf } from "../report/verdict.js";
import { compareWithEachOther } from "../routes/peers.js";
import type { Context } from "../support/context.js";
import { UsageError } from "../support/errors.js";
import { withRun } from "./settings.js";

const RECURSIVE_DEPTH = 8;

export async function scan(options: Options, context: Context): Promise<Report> {
  const { files, maxDepth, recursive, firstTableOnly, skipUnreadable } = options;
  if (files.length === 0) throw new UsageError("scan needs files or folders to compare: `driftgate scan data/`.");
  const builder = await withRun(options, context, async (run) => {
    const builder = new ReportBuilder({ kind: "each-other" }, { severity: run.settings.policy.severity });
    await compareWithEachOther(files, builder, run, {
      depth: maxDepth ?? (recursive ? RECURSIVE_DEPTH : 0),
      firstTableOnly,
    });
    builder.bytesRead = run.reader.bytesFetched;
    return builder;
  });
  const report = builder.report();
  const leftOut = noteOfLeftOut(report);
  if (leftOut) context.log("note", leftOut);
  if (!skipUnreadable || builder.errors.length === 0 || !report.datasets[0]?.files) return report;
  const unreadable = new Set(builder.errors.splice(0).map(({ file }) => file));
  return reportOf({ ...builder.report(), skipped: report.errors.filter(({ file }) => unreadable.has(file)) });
}
