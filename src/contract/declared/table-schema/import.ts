// A Data Package, or a bare Table Schema, as a contract.
import { posix } from "node:path";
import { pinnedLayouts } from "../../../formats/text/dates.js";
import type { Contract, ContractColumn, Dataset } from "../../../model/contract.js";
import type { TextSettings } from "../../../model/settings.js";
import type { Column } from "../../../model/types.js";
import { fits, Kind } from "../../../model/values.js";
import { comparedAs } from "../../../rows/constraints/declared.js";
import { isUri } from "../../../storage/locations.js";
import { obtain } from "../../../support/collections.js";
import { GateError } from "../../../support/errors.js";
import { escapeGlob } from "../../../support/glob.js";
import { validated, type Warnings } from "../../odcs/import.js";
import { datasetsFrom } from "../../parse.js";
import { keysFor } from "../constraints.js";
import type { CellType, Literal } from "../table.js";
import { OWN } from "./export.js";
import { DescriptorNode } from "./node.js";
import { type ReadText, type Resource, resourcesOf } from "./package.js";
import { formatOf } from "./types.js";

/** The package's files, by their paths from the contract's folder. */
export interface PackageFiles {
  read: ReadText;
  /** The columns as a contract's check would find them. None if the file cannot be read. */
  columnsOf(file: string, settings: TextSettings): Promise<Column[]>;
}

type Lose = (what: string, place: string) => void;

const ownIn = (node: DescriptorNode): object | undefined =>
  node.get(OWN).exists ? (node.get(OWN).value as object) : undefined;

/** A contract gives a number as a number, unless JSON would round it. */
function asJson(value: Literal, type: string): Literal {
  if (type === "Boolean") return value === "true";
  const number = Number(value);
  const isKept = Number.isFinite(number) && (type.startsWith("Float") || Number.isSafeInteger(number));
  return comparedAs(type) === "number" && isKept ? number : value;
}

function isDateFormat(format: string): boolean {
  try {
    return pinnedLayouts(format).length > 0;
  } catch {
    return false;
  }
}

/** The contract's type, which our own readers must find in the cells. `Null` leaves it open. */
function typeOf(
  field: DescriptorNode,
  { name, type }: CellType,
  isExact: boolean,
  dateFormat: string | undefined,
): string {
  const format = formatOf(field);
  const isSpelledOtherwise =
    name === "yearmonth" ||
    ["trueValues", "falseValues"].some((key) => field.get(key).exists) ||
    field.get("bareNumber").value === false ||
    (comparedAs(type) === "moment" && format !== "default" && format !== dateFormat);
  return !isExact || isSpelledOtherwise ? "Null" : format.includes("%z") ? "Timestamp(us, UTC)" : type;
}

/** The standard takes `008` for a number and `1` for a boolean, and a contract does not. */
const isReadOtherwise = (column: Column | undefined, { type, cast }: CellType): boolean =>
  column?.values !== undefined &&
  !fits(column.values, type) &&
  (column.examples ?? []).every(({ kinds, value }) => kinds & Kind.NULL || cast(value) !== undefined);

async function datasetOf(
  { table, node, schema, dialect }: Resource,
  names: Map<string, string>,
  { columnsOf }: PackageFiles,
  lose: Lose,
): Promise<Omit<Dataset, "files">> {
  const nodes = schema.get("fields").items;
  const dateFormat = nodes
    .filter((field) => field.get("type").text?.startsWith("date"))
    .map(formatOf)
    .find(isDateFormat);
  const { header, ...settings } = table.settings;
  const missing = schema.get("missingValues");
  const standard = {
    ...settings,
    header: header === 1 ? undefined : header,
    nullValues: [...(missing.exists ? missing.literals : [""]), ...dialect.get("nullSequence").literals].map(String),
    dateFormat,
    decimal: nodes.some((field) => field.get("decimalChar").text === ",") ? ("," as const) : undefined,
  };
  const [file] = ownIn(node) ? [] : table.files;
  const found = file === undefined ? [] : await columnsOf(file, standard);
  const columns = table.fields.map(({ name, types, isTypeExact = false }, at): ContractColumn => {
    const field = nodes[at] as DescriptorNode;
    const cellType = types[0] as CellType;
    const isKept =
      isTypeExact &&
      !isReadOtherwise(
        found.find((column) => column.name === name),
        cellType,
      );
    const type = typeOf(field, cellType, isKept, dateFormat);
    if (isTypeExact && (type === "Null" || (type === "Utf8" && types[0]?.name !== "string")) && !ownIn(field))
      lose(`the type ${types[0]?.name}`, `${table.name}.${name}`);
    if (field.get("missingValues").exists) lose("a field's own missingValues", `${table.name}.${name}`);
    const optional = /^(superset|partial)$/.test(table.fieldsMatch) && !ownIn(node);
    return { name, type, description: field.get("description").text || undefined, ...(optional && { optional }) };
  });

  const own = ownIn(node);
  let key: string[] | undefined;
  for (const declaration of table.declarations) {
    const { kind, fields } = declaration;
    const at = table.fields.findIndex(({ name }) => name === fields[0]);
    const [column, type] = [columns[at] as ContractColumn, table.fields[at]?.types[0] as CellType];
    const { values, min, max, pattern } = (column.type !== "Null" && keysFor(declaration, type)) || {};
    const target = kind === "references" && names.get(declaration.table);
    // In an export of ours, a key of one column is in the custom property.
    const isOfOwnKey =
      own && (kind === "unique" || kind === "required") && !nodes[at]?.get("constraints").get(kind).exists;
    if (isOfOwnKey) continue;
    if (kind === "key") key = fields;
    else if (fields.length > 1)
      lose(kind === "unique" ? "unique keys of several fields" : "foreign keys of several fields", table.name);
    else if (kind === "unique" || kind === "required") column[kind] = true;
    else if (kind === "references" && target) column.references = `${target}.${declaration.targetFields[0]}`;
    else if (values?.length) column.values = values.map((value) => asJson(value, column.type));
    else if (pattern) column.pattern = pattern;
    else if (kind === "min" || kind === "max") {
      const bound = min ?? max;
      if (bound === undefined) lose(kind, `${table.name}.${column.name}`);
      else column[kind] = asJson(bound, column.type) as string | number;
    } else lose(kind, `${table.name}.${column.name}`);
  }
  for (const { what } of own ? [] : table.untranslated) lose(what, table.name);
  for (const [at, column] of columns.entries()) Object.assign(column, ownIn(nodes[at] as DescriptorNode));

  return {
    description: node.get("description").text || undefined,
    key,
    ...(own ? { ...own, name: undefined } : standard),
    columns,
  } as Omit<Dataset, "files">;
}

/** `file` is the document's path from the contract's folder. */
export async function fromTableSchema(
  document: unknown,
  file: string,
  source: PackageFiles,
  warnings: Warnings,
): Promise<Contract> {
  const descriptor = new DescriptorNode(document, file, () => 1);
  const resources = await resourcesOf(descriptor, source.read);
  const lose: Lose = (what, place) => void obtain(warnings.losses, what, () => []).push(place);
  const usable = resources.filter(({ table, node }) => table.fields.length > 0 || ownIn(node));
  for (const { table } of resources.filter((each) => !usable.includes(each)))
    lose("schemas without local fields", table.name);
  if (usable.length === 0)
    throw new GateError("None of its resources has a Table Schema, so there is nothing to check. Add one.");
  const names = new Map(usable.map(({ table, node }) => [table.id, node.get(OWN).get("name").text ?? table.name]));
  const datasets = datasetsFrom<Dataset>([]);
  for (const resource of usable) {
    const { id, files, sheet } = resource.table;
    const name = names.get(id) as string;
    if (name in datasets) throw new GateError(`It has two resources named "${name}". Rename one.`);
    const remote = resource.node.get("path").literals.map(String).filter(isUri);
    const paths = [...files.map((file) => escapeGlob(file) + (sheet ? `#${sheet}` : "")), ...remote];
    if (paths.length === 0 && !ownIn(resource.node)) warnings.unplaced.push(name);
    datasets[name] = {
      files: paths.length > 0 ? paths : [posix.join("data", escapeGlob(name), "**")],
      ...(await datasetOf(resource, names, source, lose)),
    };
  }
  return validated({ ...ownIn(descriptor), version: 1, datasets });
}
