import { branchBase } from "../contract/accept/branch-base.js";
import { type Fix, fixFor } from "../impact/fix/index.js";
import type { Target } from "../impact/language.js";
import { pathsIn } from "../impact/repository.js";
import { listOf } from "../impact/rows.js";
import { workingTree } from "../impact/sources.js";
import type { Report } from "../model/report/report.js";
import { bareReport } from "../model/report/verdict.js";
import { visible, withoutCommands } from "../output/render/escape.js";
import { lineOf } from "../output/render/uses.js";
import { obtain } from "../support/collections.js";
import type { Context } from "../support/context.js";
import { jsonDocument } from "../support/json.js";
import { count, someOf } from "../support/text.js";
import { check } from "./check.js";
import type { Options } from "./options/index.js";
import type { Result } from "./result.js";

/** The edits that make the code follow the report's renames, with each rename's lines as the user sees them. */
async function fixOf(report: Report, context: Context): Promise<Fix> {
  const code = await workingTree(context);
  const { inRepository, shown } = pathsIn(code, context);
  const targets = new Map<string, Target>();
  const renames = report.rows.flatMap(({ drift_status, dataset, files, column_name: from, renamed_to: to }) => {
    if (drift_status !== "DROPPED_COLUMN" || from === null || to === undefined) return [];
    const name = files.length === 1 ? String(files[0]) : `${files[0]} and ${count(files.length - 1, "more file")}`;
    const target = obtain(targets, name, () => ({
      name,
      paths: files.flatMap((file) => inRepository(file) ?? []),
      columns: report.datasets.find((each) => each.name === dataset)?.grid.columns.map((column) => column.name) ?? [],
      valueColumns: [],
    }));
    target.columns = [...new Set([...target.columns, from, to])];
    return [{ target, from, to }];
  });
  const fix = await fixFor(code, renames);
  const outcomes = fix.outcomes.map(({ rename, changed, left }) => ({
    rename,
    changed: listOf(changed, shown),
    left: listOf(left, shown),
  }));
  return { ...fix, outcomes };
}

/** Adds the patch that `fix` would write. A check does not fail for want of it. */
export async function withPatch(report: Report, context: Context): Promise<Report> {
  const { patch } = await fixOf(report, context).catch(() => ({ patch: "" }));
  return patch ? { ...report, patch } : report;
}

function describe({ rename, changed, left }: Fix["outcomes"][number], isDryRun: boolean): string[] {
  const files = [...new Set(changed.map(({ file }) => file))];
  const done =
    changed.length > 0
      ? `${isDryRun ? "Would rewrite" : "Rewrote"} ${count(changed.length, "line")} in ${someOf(files, 10)}.`
      : `No line ${left.length > 0 ? "could be rewritten" : "uses the old name"}.`;
  return [
    `${rename.target.name}: "${rename.from}" is now "${rename.to}". ${done}`,
    ...left.map(
      (use) => `  Left to do by hand: ${lineOf(use)} ${use.certainty === "proven" ? "uses" : "may use"} the old name.`,
    ),
  ];
}

/** Rewrites the proven uses of renamed columns, and checks again. */
export async function fix(options: Options, context: Context): Promise<Result> {
  const base = await branchBase(options, context);
  const checked = () => check({ ...options, base: base?.commit ?? options.base, impact: true }, context);
  const before = await checked();
  if (before.errors.length > 0) return { report: before };

  const { outcomes, patch, write } = await fixOf(before, context);
  const lines = outcomes.flatMap((outcome) => describe(outcome, options.dryRun));
  if (outcomes.length === 0) lines.push("No column looks renamed, so there is nothing to rewrite.");
  const json = (report: Report) => (options.format === "json" ? jsonDocument(report) : undefined);
  if (options.dryRun) {
    for (const line of lines) context.log("note", line.trim());
    const report = bareReport({ baseline: before.baseline, patch });
    return { report, text: json(report) ?? withoutCommands(patch) };
  }

  write();
  const report = { ...(patch ? await checked() : before), patch };
  const breaking = report.rows.filter(({ severity }) => severity === "breaking").length;
  lines.push(
    breaking > 0
      ? `The check still has ${count(breaking, "breaking finding")}. \`driftgate check\` shows what to mend or accept.`
      : "The check passes.",
  );
  return { report, text: json(report) ?? withoutCommands(`${lines.map(visible).join("\n")}\n`) };
}
