// The contract as a Data Package, version 2.

import type { Contract, ContractColumn, Dataset } from "../../../model/contract.js";
import { naturalOrder } from "../../../model/order.js";
import { DEFAULT_NULL_VALUES, headerLines } from "../../../model/settings.js";
import { referredTo } from "../../../rows/constraints/declared.js";

/** The custom property that holds whatever the standard has no key for. */
export const OWN = "driftgate";

/** Each of the standard's types, the types that it stands for, and the one that an import makes of it. */
const TYPES: [name: string, ours: RegExp, imported?: string][] = [
  ["integer", /^U?Int\d/, "Int64"],
  ["number", /^(Float|Decimal)/, "Float64"],
  ["boolean", /^Boolean/, "Boolean"],
  ["string", /^(Utf8|Uuid)/, "Utf8"],
  ["date", /^Date/, "Date32"],
  ["time", /^Time\(/, "Time(us)"],
  ["datetime", /^Timestamp/, "Timestamp(us)"],
  ["array", /^List/],
  ["object", /^(Struct|Map)/],
  ["any", /^/, "Null"],
];

const DIRECTIVES: Record<string, string> = {
  YYYY: "%Y",
  YY: "%y",
  MMMM: "%B",
  MMM: "%b",
  MM: "%m",
  M: "%m",
  DD: "%d",
  D: "%d",
};

const unlessEmpty = <T extends object>(value: T): T | undefined =>
  Object.values(value).some((each) => each !== undefined) ? value : undefined;

/** A resource's name has only lower-case letters, digits and `._-`. */
const slugOf = (name: string): string => name.toLowerCase().replace(/[^a-z\d._-]+/g, "-");

/** How the column's dates and times are written, if not in ISO's way. */
function formatOf(type: string, spellings: string[], { dateFormat }: Dataset): string | undefined {
  const spelling = dateFormat ?? (spellings.length === 1 ? spellings[0] : undefined);
  const isIso = !dateFormat && spellings.every((each) => /^YYYY-MM-DD($|[T ]HH:mm:ss)/.test(each));
  if (!type.startsWith("date") || isIso) return undefined;
  if (!spelling || type === "datetime") return "any";
  return spelling.includes("%")
    ? spelling
    : spelling.toUpperCase().replace(/Y+|M+|D+/g, (part) => DIRECTIVES[part] ?? part);
}

function fieldOf(column: ContractColumn, dataset: Dataset): object {
  const { name, type, description, required, unique, values, min, max, pattern, references: _, ...more } = column;
  const [standard = "any", , imported] = TYPES.find(([, ours]) => ours.test(type)) ?? [];
  const format = formatOf(standard, dataset.layout?.columns?.[name]?.date ?? [], dataset);
  // A contract gives its dates in ISO's way, and a schema in its field's.
  const isPlain = format === undefined && /^(integer|number|boolean|string|date)$/.test(standard);
  const limits = { values, min, max };
  return {
    ...{ name, type: standard, format, description },
    decimalChar: standard === "number" && dataset.decimal === "," ? "," : undefined,
    constraints: unlessEmpty({
      ...{ required, unique },
      ...(isPlain && { enum: values, minimum: min, maximum: max }),
      // Ours must match somewhere in a value, and the standard's the whole of it.
      pattern:
        pattern && standard === "string"
          ? /^\^[^|]*[^\\]\$$/.test(pattern)
            ? pattern.slice(1, -1)
            : `.*(${pattern}).*`
          : undefined,
    }),
    [OWN]: unlessEmpty({
      ...more,
      required: required ? undefined : required,
      unique: unique ? undefined : unique,
      type: type === imported && !format ? undefined : type,
      pattern,
      ...(!isPlain && limits),
    }),
  };
}

function resourceOf(name: string, dataset: Dataset, contract: Contract, paths: string[]): object {
  const { description, columns, key, ...settings } = dataset;
  const { layout, nullValues = DEFAULT_NULL_VALUES } = dataset;
  const { first = layout?.header ?? 1, last = first } = headerLines(dataset.header) ?? {};
  const isKeyInColumns =
    key !== undefined && key.length > 1 && key.every((part) => columns.some((column) => column.name === part));
  const foreignKeys = columns.flatMap((column) => {
    const target = referredTo(column.references ?? "", contract.datasets);
    const reference = target && {
      resource: target.dataset === name ? undefined : slugOf(target.dataset),
      fields: [target.column.name],
    };
    return reference ? { fields: [column.name], reference } : [];
  });
  return {
    name: slugOf(name),
    description,
    ...(paths.length > 0 ? { path: paths.length > 1 ? paths : paths[0] } : { data: [] }),
    encoding: dataset.encoding ?? layout?.encoding,
    dialect: unlessEmpty({
      delimiter: [dataset.delimiter ?? layout?.delimiter].find((each) => each !== ","),
      quoteChar: dataset.quote || undefined,
      header: first === 0 ? false : undefined,
      headerRows: last > 1 ? Array.from({ length: last - first + 1 }, (_, at) => first + at) : undefined,
    }),
    schema: {
      fields: columns.map((column) => fieldOf(column, dataset)),
      fieldsMatch: columns.some(({ optional }) => optional)
        ? "partial"
        : dataset.policy?.newColumns === "fail"
          ? "equal"
          : "subset",
      missingValues: nullValues,
      primaryKey: key?.every((part) => columns.some((column) => column.name === part)) ? key : undefined,
      foreignKeys: foreignKeys.length > 0 ? foreignKeys : undefined,
    },
    [OWN]: { ...settings, name: name === slugOf(name) ? undefined : name, key: isKeyInColumns ? undefined : key },
  };
}

/** A package has no patterns, so `paths` has each dataset's files. Members that are `undefined` are not part of it. */
export function toDataPackage(contract: Contract, name: string, paths: Map<string, string[]>): object {
  const { version: _, datasets, ...more } = contract;
  const entries = Object.entries(datasets).sort(([a], [b]) => naturalOrder(a, b));
  return {
    $schema: "https://datapackage.org/profiles/2.0/datapackage.json",
    name: slugOf(name),
    resources: entries.map(([own, dataset]) => resourceOf(own, dataset, contract, paths.get(own) ?? [])),
    [OWN]: unlessEmpty(more),
  };
}
