// `check --rule`: one rule on the files that were named, with the types that they have.

import { fileError } from "../../model/report/file-error.js";
import { locate } from "../../storage/locations.js";
import { UsageError } from "../../support/errors.js";
import { shorten } from "../../support/text.js";
import { Finder } from "../discover/find.js";
import type { Shard } from "../discover/shard.js";
import { readOptionsFor } from "../engine/read-options.js";
import { ReportBuilder } from "../engine/report-builder.js";
import { ruleTableOf } from "../engine/rule-tables.js";
import { runRules } from "../engine/rule-violations.js";
import type { Run } from "../engine/run.js";
import { eachOverlapping } from "../engine/run-plan.js";
import { DeclaredDataset } from "../excuses/exemptions.js";

const DATASET = "data";

export async function checkOneRule(sql: string, patterns: string[], run: Run, shard?: Shard): Promise<ReportBuilder> {
  if (patterns.length === 0)
    throw new UsageError('rule needs the files to run on: `driftgate check orders.csv --rule "…"`.');
  const { context, reader, settings } = run;
  const { severity, ignoreCase } = settings.policy;
  const rules = [{ name: shorten(sql.trim().replace(/\s+/g, " "), 80), sql }];
  const declared = new DeclaredDataset({ files: [], columns: [], rules }, settings.policy);
  const builder = new ReportBuilder({ kind: "rule" }, { severity });
  builder.addDataset({ name: DATASET, version: null, ignoreCase });
  const found = await new Finder(locate(context.cwd), context.env).find(patterns);
  // A row that the reader went past would pass the rule unseen.
  const readOptions = { ...readOptionsFor(settings), keepFaults: false };
  await eachOverlapping(reader, shard?.draw(found.files) ?? found.files, async (file, stepAside) => {
    await (await run.rules()).prepare();
    try {
      for (const table of await reader.tables(file, readOptions, { strict: true, errors: builder.errors })) {
        const { changes, errors } = await runRules(
          { ...ruleTableOf(DATASET, declared, file, table, run), readOptions },
          run,
          stepAside,
        );
        builder.add(DATASET, {
          tables: [table],
          errors,
          findings: changes.map((change) => ({ dataset: DATASET, path: table.path, change })),
        });
      }
    } catch (error) {
      builder.errors.push(fileError(file.path, error));
    }
  });
  builder.errors.push(...found.errors, ...reader.unmatched(found));
  return builder;
}
