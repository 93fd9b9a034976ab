import type { Contract, ContractColumn, Dataset } from "../model/contract.js";
import { naturalOrder } from "../model/order.js";
import { inlineJson } from "../support/json.js";
import * as definition from "./definition.js";

const INDENT = "  ";
const ONE_TO_A_LINE = new Set(["earlier", "faults", "rules", "waivers"]);
const COLUMN_KEYS = Object.keys((definition.column as unknown as { shape: object }).shape).filter(
  (key) => key !== "fields",
) as (keyof ContractColumn)[];
const LONGEST_INLINE_LIST = 100;

const block = (open: string, items: string[], close: string, indent: string): string =>
  items.length === 0
    ? open + close
    : `${open}\n${items.map((item) => indent + INDENT + item).join(",\n")}\n${indent}${close}`;

function columnsText(columns: ContractColumn[], indent: string): string {
  const lines = columns.map((column) => {
    const { fields } = column;
    const own = inlineJson(Object.fromEntries(COLUMN_KEYS.map((key) => [key, column[key]])));
    return fields ? `${own.slice(0, -2)}, "fields": ${columnsText(fields, indent + INDENT)} }` : own;
  });
  return block("[", lines, "]", indent);
}

function valueText(key: string, value: unknown, indent: string): string {
  const inline = inlineJson(value);
  const isTall = Array.isArray(value) && (ONE_TO_A_LINE.has(key) || inline.length > LONGEST_INLINE_LIST);
  return isTall ? block("[", value.map(inlineJson), "]", indent) : inline;
}

function datasetText(dataset: Dataset, indent: string): string {
  const inner = indent + INDENT;
  const keys = Object.keys(definition.dataset.shape) as (keyof Dataset)[];
  const lines = keys
    .filter((key) => dataset[key] !== undefined)
    .map(
      (key) =>
        `"${key}": ${key === "columns" ? columnsText(dataset.columns, inner) : valueText(key, dataset[key], inner)}`,
    );
  return block("{", lines, "}", indent);
}

/** One column to a line, in a stable order, so that the git diff is the review. */
export function contractText(contract: Contract): string {
  const datasets = Object.entries(contract.datasets)
    .sort(([a], [b]) => naturalOrder(a, b))
    .map(([name, dataset]) => `${JSON.stringify(name)}: ${datasetText(dataset, INDENT.repeat(2))}`);
  const lines = [
    ...(contract.$schema === undefined ? [] : [`"$schema": ${JSON.stringify(contract.$schema)}`]),
    `"version": ${contract.version}`,
    ...(contract.ignore ? [`"ignore": ${valueText("ignore", contract.ignore, INDENT)}`] : []),
    `"datasets": ${block("{", datasets, "}", INDENT)}`,
    ...(contract.waivers ? [`"waivers": ${valueText("waivers", contract.waivers, INDENT)}`] : []),
  ];
  return `${block("{", lines, "}", "")}\n`;
}
