import { ReportBuilder } from "../gate/engine/report-builder.js";
import { compareWithEachOther } from "../gate/routes/peers.js";
import type { Report } from "../model/report/report.js";
import { reportOf } from "../model/report/verdict.js";
import { noteOfLeftOut } from "../output/render/headline.js";
import type { Context } from "../support/context.js";
import { UsageError } from "../support/errors.js";
import type { Options } from "./options/index.js";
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
