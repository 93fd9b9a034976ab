import type { Contract, Dataset } from "../../model/contract.js";
import { GateError } from "../../support/errors.js";
import { escapeGlob } from "../../support/glob.js";
import { datasetsFrom, parseContract } from "../parse.js";
import { type Checks, readChecks } from "./checks.js";
import { Element, type Losses } from "./element.js";
import { readOwner, readRunbook } from "./ownership.js";
import { readColumns } from "./properties.js";
import { Relationships } from "./relationships.js";
import { patternFor, readServers } from "./servers.js";

/** What one import gathers from all its documents. */
export class Warnings {
  readonly losses: Losses = new Map();
  readonly assumed: string[] = [];
  /** Datasets whose `files` is a guess. */
  readonly unplaced: string[] = [];
  readonly relationships = new Relationships();
}

/** No wildcard, and the ending of a file. */
const ONE_FILE = /^[^*?[{]+\.(csv|tsv|jsonl?|ndjson|parquet|avro|arrow)(\.gz)?$/i;

function checkKind(document: Element): void {
  const [kind, apiVersion] = [document.take("kind"), document.take("apiVersion")];
  if (kind !== "DataContract")
    throw new GateError(
      "It is not an ODCS document, which has `kind: DataContract`, nor a Data Package or a Table Schema. Check the path.",
    );
  if (!/^v?3\./.test(String(apiVersion)))
    throw new GateError(`Its apiVersion is ${apiVersion ?? "missing"}, and import reads v3. Convert it to v3.1.0.`);
}

/** Whatever came from a custom property is unchecked so far. */
export async function validated(contract: object): Promise<Contract> {
  try {
    return await parseContract(JSON.stringify(contract));
  } catch (error) {
    if (!(error instanceof GateError)) throw error;
    throw new GateError(error.message.replace(/^The contract is invalid at line 1/, "It gives an invalid contract"));
  }
}

/** One document of the standard as a valid contract. */
export function fromOdcs(value: unknown, shown: string, warnings: Warnings): Promise<Contract> {
  const document = new Element(typeof value === "object" && !Array.isArray(value) ? value : {}, shown, warnings.losses);
  checkKind(document);
  const objects = document.children("schema");
  if (!objects) throw new GateError("It has no `schema`, so it describes no table. Add one, or leave this file out.");
  const { location, engines } = readServers(document);
  const [owner, runbook] = [readOwner(document), readRunbook(document)];
  const major = Number(/^v?(\d+)/.exec(String(document.take("version")))?.[1]);
  const datasets = datasetsFrom<Partial<Dataset>>([]);
  let isExportOfOurs = true;

  for (const object of objects) {
    const name = object.name();
    if (name in datasets) throw new GateError(`It has two tables named "${name}". Rename one.`);
    object.place = name;
    const own = object.own();
    const table = object.text("physicalName") || name;
    const pattern = patternFor(table, location, objects.length === 1);
    const checks: Checks = { rules: [], isOneFile: ONE_FILE.test(pattern ?? "") };
    const { assumed, relationships } = warnings;
    const columns = readColumns(
      object,
      { name, id: object.text("id"), engines, checks, relationships, assumed },
      !!own,
    );
    if (!columns) {
      object.lose("tables without properties");
      continue;
    }
    readChecks(
      object,
      checks,
      columns.map((column) => column.name),
    );
    relationships.read(object);
    if (!own?.files && pattern === undefined) warnings.unplaced.push(name);
    // To the standard, `NA` is Namibia and `N/A` is a value that a check may forbid.
    const nullValues = checks.needsMarkers && !own ? [""] : undefined;
    if (nullValues) assumed.push(`only an empty cell is null in ${name}`);
    isExportOfOurs &&= own !== undefined;
    datasets[name] = {
      files: [pattern ?? `data/${escapeGlob(table)}/**`],
      owner,
      ...(own ?? { version: major || undefined, nullValues }),
      description: object.text("description"),
      runbook: readRunbook(object) ?? runbook,
      columns,
      ...(checks.key && { key: checks.key }),
      minRows: checks.minRows,
      rules: checks.rules.length > 0 ? checks.rules : undefined,
    };
    for (const key of ["logicalType", "physicalType"]) object.take(key);
    object.close();
  }
  if (objects.length > 0 && Object.keys(datasets).length === 0)
    throw new GateError("None of its tables has `properties`, so there is nothing to check. Add the columns.");

  const own = document.own();
  if (isExportOfOurs) for (const key of ["id", "status"]) document.take(key);
  document.close();
  return validated({ ...own, version: 1, datasets });
}
