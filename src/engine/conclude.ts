import type { Report } from "../report/report.js";
import { gitRootOf } from "../storage/workspace.js";
import { messageOf } from "../support/errors.js";
import type { ReportBuilder } from "./report-builder.js";
import type { Run } from "./run.js";

export interface Conclusion {
  /** A shard has seen only some of the files, so it cannot tell that something is absent. */
  partial?: boolean;
  /** Where code reads a file, if not at the path that the report gives. */
  readAt?(path: string): string;
}

/** The end of the pipeline: finds the code that the changes concern, decides, and gives the report. */
export async function conclude(builder: ReportBuilder, run: Run, how: Conclusion = {}): Promise<Report> {
  const { context, settings } = run;
  const { kind } = builder.baseline;
  // Files that are compared with each other have no old side for code to rely on.
  const concerns = settings.impact && kind !== "each-other" ? builder.concerns() : new Map();
  // Outside git, only a contract shows that the working directory is a project.
  if (concerns.size > 0 && (kind === "contract" || gitRootOf(context.cwd))) {
    try {
      builder.uses = await (await import("./search-code.js")).searchCode(concerns, builder, context, how.readAt);
    } catch (error) {
      context.log("warning", `The code was not searched for uses. ${messageOf(error)}`);
    }
  }
  return builder.report(how);
}
