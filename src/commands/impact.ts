import { fileOf } from "../formats/names.js";
import { Finder } from "../gate/discover/find.js";
import { familiesOf } from "../gate/discover/grouping.js";
import { seriesOf } from "../gate/discover/templates.js";
import { tryEvaluate } from "../gate/engine/evaluate.js";
import { pathsIn, urlOf } from "../impact/repository.js";
import { workingTree } from "../impact/sources.js";
import { survey } from "../impact/survey.js";
import { byPath } from "../model/order.js";
import { bareReport } from "../model/report/verdict.js";
import type { TableScan } from "../model/scan.js";
import { withoutCommands } from "../output/render/escape.js";
import { surveyInMarkdown, surveyInText } from "../output/render/uses-survey.js";
import { locate } from "../storage/locations.js";
import { groupBy } from "../support/collections.js";
import type { Context } from "../support/context.js";
import { about, UsageError } from "../support/errors.js";
import { jsonDocument } from "../support/json.js";
import { count, someOf } from "../support/text.js";
import type { Options } from "./options/index.js";
import { didYouMean } from "./options/parse.js";
import type { Result } from "./result.js";
import { withRun } from "./settings.js";

/** Says which code uses each column of a file, before anything has changed. */
export async function impact(options: Options, context: Context): Promise<Result> {
  const [given, ...others] = options.files;
  if (given === undefined || others.length > 0)
    throw new UsageError("impact takes one file, folder or pattern: `driftgate impact data/orders.csv`.");
  const found = await new Finder(locate(context.cwd), context.env).find([given]);
  const series = [...groupBy(found.files.sort(byPath), ({ path }) => seriesOf(path).key).values()];
  const tables: (TableScan & { paths: string[]; fixed: string })[] = [];
  const errors = [...found.errors];
  await withRun(options, context, async (run) => {
    for (const files of series) {
      // A series' last file is its newest. Numbered files, such as `table1` and `table2`, need be no series.
      for (const file of seriesOf(files[0]?.path ?? "").isSeries ? files.slice(-1) : files) {
        const read = await tryEvaluate({ file, isStrict: true, oldFaults: "any" }, run);
        const alike = seriesOf(file.path).isSeries ? files : [file];
        errors.push(...read.errors);
        for (const table of read.tables)
          tables.push({
            ...table,
            fixed: "",
            paths: alike.map(({ path }) => path + table.path.slice(file.path.length)),
          });
      }
    }
    errors.push(...run.reader.unmatched(found));
  });
  const report = bareReport({ errors });
  if (series.length === 0 || errors.length > 0) return { report };

  const names = tables.flatMap(({ schema }) => schema.columns.map(({ name }) => name));
  const { column } = options;
  if (column !== undefined && !names.includes(column)) {
    const hint = didYouMean(column, names, JSON.stringify) || ` It has ${someOf(names, 20)}.`;
    throw about(given, new UsageError(`It has no column "${column}".${hint}`));
  }
  const code = await workingTree(context);
  const { inRepository, shown } = pathsIn(code, context);
  // One file's tables stay in their own order.
  const families =
    found.files.length > 1 ? familiesOf(tables).map((family) => family.tables) : tables.map((table) => [table]);
  const targets = families.map((members) => {
    const paths = members.flatMap((member) => member.paths);
    const [first = ""] = paths;
    const sheet = first.slice(fileOf(first).length);
    const isAll = paths.length === found.files.length;
    return {
      name: paths.length === 1 ? first : isAll ? given + sheet : `${first} and ${count(paths.length - 1, "more file")}`,
      paths: paths.flatMap((path) => inRepository(path) ?? []),
      columns: members.at(-1)?.schema.columns.map(({ name }) => name) ?? [],
      valueColumns: [],
    };
  });
  if (targets.some(({ paths }) => paths.length === 0))
    throw about(given, new UsageError("It lies outside this repository. Run impact in the repository that holds it."));
  const result = await survey(code, targets, { column, shown, url: await urlOf(code, context) });
  const summary = surveyInMarkdown(result);
  const text =
    options.format === "json"
      ? jsonDocument(result)
      : options.format === "markdown"
        ? summary
        : withoutCommands(surveyInText(result));
  // The action hands on only the report, so that holds the answer too.
  return { report: { ...report, impact: result }, survey: result, text, summary };
}
