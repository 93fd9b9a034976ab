// What a person wrote about a column, and where it goes when the column is renamed or dropped.

import type { Contract, ContractColumn, Dataset } from "../model/contract.js";
import { referredTo } from "../rows/constraints/declared.js";
import { fitsConstraints } from "../rows/constraints/problems.js";
import { escapeRegExp } from "../support/glob.js";

const WRITTEN_BY_INIT = new Set(["name", "type", "required", "zeroPadded", "crs", "fields"]);

const annotationsOf = (column: ContractColumn): Partial<ContractColumn> =>
  Object.fromEntries(Object.entries(column).filter(([key, value]) => !WRITTEN_BY_INIT.has(key) && value !== undefined));

/** Has a description or a constraint. */
export const isAnnotated = (column: ContractColumn): boolean =>
  Object.keys(annotationsOf(column)).length > 0 || column.fields?.some(isAnnotated) === true;

/** The new column with all that was said of the old one; nothing if that cannot hold for it. */
export function inheriting(old: ContractColumn, column: ContractColumn): ContractColumn | undefined {
  const successor = { ...column, ...annotationsOf(old), required: old.required ?? column.required };
  return fitsConstraints(successor) && !old.fields?.some(isAnnotated) ? successor : undefined;
}

/** The rules whose SQL may name the column. Once the contract lacks it, they would fail as misspelt. */
export function rulesNaming({ rules = [] }: Dataset, column: string): string[] {
  const name = new RegExp(`(?<!\\w)${escapeRegExp(column)}(?!\\w)`, "i");
  return rules.filter(({ sql }) => name.test(sql)).map((rule) => rule.name);
}

/** The `references` that lead into a dataset of `before`, and the column that each leads to. */
export function referencesTo(name: string, before: Contract["datasets"], now: Contract["datasets"]) {
  return Object.entries(now).flatMap(([dataset, { columns }]) =>
    columns.flatMap(({ name: column, references }) => {
      const target = references === undefined ? undefined : referredTo(references, before);
      return target?.dataset === name ? [{ dataset, column, target: target.column.name }] : [];
    }),
  );
}
