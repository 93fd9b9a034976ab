import { Finder } from "../gate/discover/find.js";
import { tryEvaluate } from "../gate/engine/evaluate.js";
import { ReportBuilder } from "../gate/engine/report-builder.js";
import { describe, type SchemaDocument } from "../model/document.js";
import type { Report } from "../model/report/report.js";
import { locate } from "../storage/locations.js";
import type { Context } from "../support/context.js";
import { UsageError } from "../support/errors.js";
import { baseName } from "../support/paths.js";
import type { Options } from "./options/index.js";
import { withRun } from "./settings.js";

export async function schema(options: Options, context: Context): Promise<{ report: Report; schema?: SchemaDocument }> {
  const found = await new Finder(locate(context.cwd), context.env).find(options.files.slice(0, 1));
  if (options.files.length !== 1 || found.files.length > 1) {
    throw new UsageError("schema takes one file or table. To compare several, use `driftgate scan`.");
  }
  return withRun(options, context, async (run) => {
    const [file] = found.files;
    const { tables = [], findings = [], errors = [] } = file ? await tryEvaluate({ file, isStrict: true }, run) : {};
    const builder = new ReportBuilder({ kind: "none" }, { severity: run.settings.policy.severity });
    for (const table of tables) {
      const name = baseName(table.path);
      builder.addDataset({ name, version: null, ignoreCase: false });
      builder.add(name, { tables: [table], findings: findings.filter(({ path }) => path === table.path), errors: [] });
    }
    builder.errors.push(...found.errors, ...errors, ...run.reader.unmatched(found));
    builder.bytesRead = run.reader.bytesFetched;
    // Faulty rows are errors, but the columns are known all the same.
    const isWhole = builder.errors.every((error) => tables.some(({ path, faults }) => faults && path === error.file));
    return { report: builder.report(), schema: isWhole ? describe(tables) : undefined };
  });
}
