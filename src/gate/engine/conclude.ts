import { isWorthALook } from "../../formats/names.js";
import type { Report } from "../../model/report/report.js";
import { gitRootOf } from "../../storage/workspace.js";
import { messageOf } from "../../support/errors.js";
import type { ReportBuilder } from "./report-builder.js";
import type { Run } from "./run.js";

export interface Conclusion {
  /** A shard has seen only some of the files, so it cannot tell that something is absent. */
  partial?: boolean;
  /** Where code reads a file, if not at the path that the report gives. */
  readAt?(path: string): string;
}

/** With no finding, only a change to both data and code can have broken a use. */
async function editsBoth(builder: ReportBuilder): Promise<boolean> {
  const changes = builder.base?.changes.filter(({ kind }) => kind !== "deleted") ?? [];
  if (
    changes.length < 2 ||
    builder.datasetNames().length === 0 ||
    !changes.some(({ location }) => isWorthALook(location))
  )
    return false;
  const { isCode } = await import("../../impact/sources.js");
  return changes.some(({ location }) => isCode(location));
}

/** The end of the pipeline: finds the code that the changes concern, decides, and gives the report. */
export async function conclude(builder: ReportBuilder, run: Run, how: Conclusion = {}): Promise<Report> {
  const { context, settings } = run;
  const { kind } = builder.baseline;
  builder.setConsumers(settings.consumers);
  // Files that are compared with each other have no old side for code to rely on.
  const isSearched = settings.impact && kind !== "each-other";
  const concerns = isSearched ? builder.concerns() : new Map();
  const isNeeded =
    concerns.size > 0 || (isSearched && builder.base && (builder.errors.length > 0 || (await editsBoth(builder))));
  // Outside git, only a contract shows that the working directory is a project.
  if (isNeeded && (kind === "contract" || gitRootOf(context.cwd))) {
    try {
      const found = await (await import("./search-code.js")).searchCode(concerns, builder, run, how.readAt);
      if (found) builder.addSearch(found);
    } catch (error) {
      context.log("warning", `The code was not searched for uses. ${messageOf(error)}`);
    }
  }
  return builder.report(how);
}
