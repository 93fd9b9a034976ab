import { basename, dirname } from "node:path";
import { requireContract } from "../contract/file.js";
import { toOdcs } from "../contract/odcs/export.js";
import { yamlDocument } from "../contract/odcs/yaml.js";
import { datasetsFrom } from "../contract/parse.js";
import { asExclusions } from "../gate/discover/covers.js";
import type { Contract } from "../model/contract.js";
import { naturalOrder } from "../model/order.js";
import type { Report } from "../model/report/report.js";
import { bareReport } from "../model/report/verdict.js";
import { isUri, isWeb } from "../storage/locations.js";
import type { Context } from "../support/context.js";
import { UsageError } from "../support/errors.js";
import { jsonDocument } from "../support/json.js";
import { withoutCredentials } from "../support/secrets.js";
import { someOf } from "../support/text.js";
import type { Options } from "./options/index.js";
import { didYouMean } from "./options/parse.js";

function only(names: string[], contract: Contract): Contract {
  const known = Object.keys(contract.datasets);
  const stranger = names.find((name) => !known.includes(name));
  if (stranger !== undefined) {
    const hint = didYouMean(stranger, known) || ` It has ${someOf(known, 10) || "none"}.`;
    throw new UsageError(`The contract has no dataset "${stranger}".${hint}`);
  }
  const waivers = contract.waivers?.filter(({ dataset = "" }) => names.includes(dataset));
  return {
    ...contract,
    datasets: datasetsFrom(Object.entries(contract.datasets).filter(([name]) => names.includes(name))),
    waivers: waivers?.length ? waivers : undefined,
  };
}

export async function exportContract(options: Options, context: Context): Promise<{ report: Report; text: string }> {
  const file = await requireContract(options, context);
  const contract = options.files.length > 0 ? only(options.files, file.contract) : file.contract;
  const report = bareReport({ baseline: { kind: "none", contract: file.shown } });
  if (options.format === "markdown")
    return { report, text: await (await import("./dictionary.js")).dictionaryOf({ ...file, contract }, context) };
  const [name, ...others] = Object.keys(contract.datasets);
  const id = name !== undefined && others.length === 0 ? name : basename(dirname(file.location));
  if (options.format === "datapackage") {
    const paths = new Map<string, string[]>();
    for (const [dataset, { files }] of Object.entries(contract.datasets)) {
      // A package names each file, and can fetch from the web but from no bucket.
      const local = await file.finder.find([...files.filter((text) => !isUri(text)), ...asExclusions(contract.ignore)]);
      paths.set(dataset, [
        ...local.files.map(({ path }) => path).sort(naturalOrder),
        ...files.filter(isWeb).map(withoutCredentials),
      ]);
    }
    const { toDataPackage } = await import("../contract/declared/table-schema/export.js");
    return { report, text: jsonDocument(toDataPackage(contract, id, paths)) };
  }
  const document = toOdcs(contract, id);
  return {
    report,
    text: options.format === "json" ? jsonDocument(document) : yamlDocument(document),
  };
}
