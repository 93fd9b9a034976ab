import type { ContractFile } from "../contract/file.js";
import { fileOf } from "../formats/names.js";
import type { Target } from "../impact/language.js";
import { pathsIn } from "../impact/repository.js";
import { workingTree } from "../impact/sources.js";
import { survey } from "../impact/survey.js";
import type { Dataset } from "../model/contract.js";
import { naturalOrder } from "../model/order.js";
import type { Survey } from "../model/report/uses.js";
import { dataDictionary } from "../output/render/dictionary.js";
import { isUri } from "../storage/locations.js";
import type { Context } from "../support/context.js";
import { GateError } from "../support/errors.js";

/** The contract as a Markdown page, with the code that uses each column. No data file is opened. */
export async function dictionaryOf(file: ContractFile, context: Context): Promise<string> {
  const uses = await usesOf(file, context).catch((error: unknown) => {
    if (!(error instanceof GateError)) throw error;
    context.log("warning", `The dictionary leaves out the code that uses each column. ${error.message}`);
    return undefined;
  });
  return dataDictionary(file.contract, uses);
}

async function usesOf(file: ContractFile, context: Context): Promise<Survey> {
  const code = await workingTree(context);
  const { inRepository, shown } = pathsIn(code, context);
  const targets: Target[] = [];
  for (const [name, dataset] of Object.entries(file.contract.datasets)) {
    const paths = (await pathsOf(dataset, file, context)).flatMap((path) => inRepository(path) ?? []);
    const columns = [...dataset.columns, ...(dataset.partitions ?? [])].map((column) => column.name);
    if (paths.length > 0) targets.push({ name, paths, columns, valueColumns: [] });
  }
  return survey(code, targets, { column: undefined, shown, url: undefined });
}

/** Each file's location, with the sheet or table that a pattern names. */
async function pathsOf({ files: patterns }: Dataset, { finder }: ContractFile, { log }: Context): Promise<string[]> {
  const { matches, errors } = await finder.find(patterns, { strict: true });
  for (const { file, reason } of errors) log("warning", `The code that reads ${file} was not looked for. ${reason}`);
  const paths = matches.flatMap(({ pattern, files }) => {
    const table = pattern.text.slice(fileOf(pattern.text).length);
    return files.map(({ path, entry }) => (isUri(path) ? path : entry.location) + table);
  });
  return [...new Set(paths)].sort(naturalOrder);
}
