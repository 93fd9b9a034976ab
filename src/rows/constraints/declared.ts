import { COLUMN_CONSTRAINTS, type ConstraintName, type ContractColumn, type Dataset } from "../../model/contract.js";
import { isNumber } from "../../model/types.js";

/** One constraint of a dataset. `key` has several columns, and `minRows` none. */
export interface Constraint {
  name: ConstraintName;
  columns: ContractColumn[];
  /** What a `references` points at, in place of what its column says. It may have several columns. */
  target?: { dataset: string; columns: string[] };
  /** The sentence that says what it demands, in place of the usual one. */
  demand?: string;
}

/** What another tool declares may not fit a contract's keys, so its constraints can be listed. */
export type ConstrainedDataset = Dataset & { constraints?: Constraint[] };

export const columnsNamed = (dataset: Dataset, names: string[]): ContractColumn[] =>
  names.flatMap((name) => columnsAndKeys(dataset).find((column) => column.name === name) ?? []);

type Datasets = Record<string, Dataset>;

/** A hive key can be part of a key, or be referred to. */
export const columnsAndKeys = ({ columns, partitions = [] }: Dataset): ContractColumn[] => [...columns, ...partitions];

export function constraintsOf(dataset: ConstrainedDataset): Constraint[] {
  const { columns, key, minRows } = dataset;
  const all = columns.flatMap((column) =>
    COLUMN_CONSTRAINTS.filter((name) => (column[name] ?? false) !== false).map(
      (name): Constraint => ({ name, columns: [column] }),
    ),
  );
  if (key) all.push({ name: "key", columns: columnsNamed(dataset, key) });
  if (minRows) all.push({ name: "minRows", columns: [] });
  return [...all, ...(dataset.constraints ?? [])];
}

/** The column that a finding is about. A key is its dataset's. */
export const columnOf = ({ name, columns }: Constraint): string | null =>
  name === "key" || columns.length > 1 ? null : (columns[0]?.name ?? null);

/** What `"towns.name"` names. Either part may hold dots, so every dot is tried. */
export function referredTo(
  reference: string,
  datasets: Datasets,
): { dataset: string; column: ContractColumn } | undefined {
  for (const { index } of reference.matchAll(/\./g)) {
    const [dataset, name] = [reference.slice(0, index), reference.slice(index + 1).normalize("NFC")];
    const column =
      Object.hasOwn(datasets, dataset) &&
      columnsAndKeys(datasets[dataset] as Dataset).find((each) => each.name.normalize("NFC") === name);
    if (column) return { dataset, column };
  }
  return undefined;
}

/** The datasets that this one's `references` point into. */
export function targetsOf(dataset: Dataset, datasets: Datasets): string[] {
  const targets = dataset.columns.flatMap(({ references }) =>
    references === undefined ? [] : (referredTo(references, datasets)?.dataset ?? []),
  );
  return [...new Set(targets)];
}

/** How a column's values compare with those that a constraint gives. */
export function comparedAs(type: string): "number" | "moment" | "boolean" | "nested" | "text" {
  if (isNumber(type)) return "number";
  if (/^(Date|Time)/.test(type)) return "moment";
  if (/^(Struct|List|Map|Union|Variant)$/.test(type)) return "nested";
  return type === "Boolean" ? "boolean" : "text";
}
