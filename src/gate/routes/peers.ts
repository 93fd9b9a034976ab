// With no baseline at all, files are held to each other.

import { documentFormat, formatByName } from "../../formats/names.js";
import { naturalOrder } from "../../model/order.js";
import { locate } from "../../storage/locations.js";
import { baseName } from "../../support/paths.js";
import { count, someOf } from "../../support/text.js";
import { type DataFile, Finder } from "../discover/find.js";
import type { Shard } from "../discover/shard.js";
import type { ReportBuilder } from "../engine/report-builder.js";
import type { Run } from "../engine/run.js";
import { runPlan } from "../engine/run-plan.js";

/** The folder that all the searches started from, as a name for the files in it. */
function nameFor(files: DataFile[]): string {
  const [root = "", ...others] = new Set(files.map((file) => file.root));
  return (others.length === 0 && baseName(root).replace(/^\.*$/, "")) || "files";
}

export async function compareWithEachOther(
  patterns: string[],
  builder: ReportBuilder,
  run: Run,
  { shard, depth, firstTableOnly }: { shard?: Shard; depth?: number; firstTableOnly?: boolean },
): Promise<void> {
  const { cwd, env, log } = run.context;
  const found = await new Finder(locate(cwd), env).find(patterns, { depth });
  if (found.tooDeep.length > 0) {
    const fix = depth === 0 ? "Add --recursive" : "Raise --max-depth";
    const folders = someOf(found.tooDeep.sort(naturalOrder), 3);
    log(
      "note",
      `Left out ${count(found.tooDeep.length, "folder")} below depth ${depth}: ${folders}. ${fix} to look there.`,
    );
  }

  // Beside data of another format, a document describes that data, and is not one of its files.
  const formats = new Set(found.files.flatMap(({ path }) => documentFormat(path) ?? formatByName(path) ?? []));
  const jobFor = (file: DataFile) => ({
    file: formats.size > 1 ? { ...file, documents: undefined } : file,
    isStrict: true,
    skipsSpellings: true,
  });

  const { ignoreCase } = run.settings.policy;
  const dataset = nameFor(found.files);
  builder.addDataset({ name: dataset, version: null, ignoreCase, mustAgree: true });
  await runPlan({ files: shard?.draw(found.files) ?? found.files, jobFor }, run, (evaluation, { file }) => {
    if (firstTableOnly) {
      const [first] = evaluation.tables;
      evaluation.findings = evaluation.findings.filter(({ path }) => path === first?.path);
      evaluation.tables = first ? [{ ...first, path: file.path }] : [];
    }
    builder.add(dataset, evaluation);
  });
  for (const error of found.errors) builder.errors.push({ ...error, dataset });
  for (const error of run.reader.unmatched(found, "absent")) builder.wholeRun.errors.push({ ...error, dataset });
}
