// The standard's quality checks as constraints, or else as rules.

import type { ContractColumn, Rule } from "../../model/contract.js";
import { comparedAs } from "../../rows/constraints/declared.js";
import { misfit } from "../../rows/constraints/problems.js";
import { sqlName, sqlText } from "../../support/sql.js";
import type { Element } from "./element.js";
import { asRe2 } from "./pattern.js";
import { ownRule, SEVERITIES, sqlOfQuery } from "./quality.js";
import { allowsNone, leastRows, readThreshold, type Threshold } from "./thresholds.js";

/** What a table's checks add to its dataset. */
export interface Checks {
  rules: Rule[];
  key?: string[];
  minRows?: number;
  /** The dataset is one file, so a rule sees the whole table. */
  isOneFile: boolean;
  /** A check would misjudge a value such as `NA` if the reader made it null. */
  needsMarkers?: boolean;
}

type Label = string | number | boolean;

const isLabel = (value: unknown): value is Label => ["string", "number", "boolean"].includes(typeof value);

export function addRule({ rules }: Checks, rule: Rule): void {
  let { name } = rule;
  for (let copy = 2; rules.some((other) => other.name === name); copy++) name = `${rule.name} (${copy})`;
  rules.push({ ...rule, name });
}

/** Numbers compare as numbers, so that -999 finds -999.00. A label that the type cannot hold matches nothing. */
function isAmong({ name, type }: ContractColumn, labels: Label[], operator = "in"): string {
  const isNumber = comparedAs(type) === "number";
  const list = labels
    .filter((label) => !misfit(label, type))
    .map((label) => (isNumber ? label : sqlText(String(label))));
  return list.length > 0
    ? `${sqlName(name)}${comparedAs(type) === "text" ? "::varchar" : ""} ${operator} (${list.join(", ")})`
    : "";
}

/** True where it has become a constraint; otherwise the condition for a rule, if there can be one. */
function readMetric(
  check: Element,
  metric: string | undefined,
  column: ContractColumn,
  checks: Checks,
  isBreaking: boolean,
) {
  const given = check.child("arguments");
  const [name, family] = [sqlName(column.name), comparedAs(column.type)];
  if (metric === "duplicateValues" && isBreaking) {
    column.unique = true;
    return true;
  }
  if (metric === "nullValues") {
    checks.needsMarkers ||= family === "text";
    return `${name} is null`;
  }
  if (metric === "missingValues") {
    const missing = given?.list("missingValues") ?? [null, ""];
    checks.needsMarkers ||= family === "text" || missing.some((value) => value && misfit(String(value), column.type));
    // An empty cell of a text file is a null.
    const isNull = missing.some((value) => value === null || value === "") && `${name} is null`;
    return [isNull, isAmong(column, missing.filter(isLabel))].filter(Boolean).join(" or ");
  }
  if (metric !== "invalidValues" || family === "nested") return undefined;
  const values = given
    ?.list("validValues")
    ?.filter(isLabel)
    .filter((label) => !misfit(label, column.type));
  const written = given?.text("pattern");
  const pattern = written && asRe2(written, check.place);
  if (!values?.length && !pattern) return undefined;
  checks.needsMarkers ||= family === "text";
  if (isBreaking && !(values && column.values) && !(pattern && column.pattern)) {
    Object.assign(column, values?.length && { values }, pattern && { pattern });
    return true;
  }
  return [
    values?.length && isAmong(column, values, "not in"),
    pattern && `not regexp_matches(${name}::varchar, ${sqlText(pattern)})`,
  ]
    .filter(Boolean)
    .join(" or ");
}

function readTableMetric(
  check: Element,
  metric: string | undefined,
  threshold: Threshold,
  checks: Checks,
  names: string[],
): boolean {
  const isPercent = check.text("unit") === "percent";
  if (metric === "duplicateValues") {
    const key = [...new Set(check.child("arguments")?.list("properties")?.map(String))];
    if (key.length === 0 || !allowsNone(threshold, isPercent) || !key.every((name) => names.includes(name)))
      return false;
    checks.key ??= key;
    return checks.key.every((name) => key.includes(name));
  }
  const least = metric === "rowCount" && !isPercent ? leastRows(threshold) : undefined;
  if (least && least.rows > (checks.minRows ?? 0)) checks.minRows = least.rows;
  if (least && !least.isAll) check.lose("the upper bound of rowCount");
  return least !== undefined;
}

/** Reads the checks of one column, or with `subject` as the names of its columns, those of a table. */
export function readChecks(owner: Element, checks: Checks, subject: ContractColumn | string[]): void {
  const column = Array.isArray(subject) ? undefined : subject;
  for (const check of owner.children("quality") ?? []) {
    const [type, metric] = [check.text("type"), check.text("metric") ?? check.text("rule")];
    const name =
      check.text("name") || check.text("id") || [column?.name, metric ?? type ?? "check"].filter(Boolean).join(" ");
    check.place = `"${name}" in ${owner.place}`;
    const stated = check.text("severity")?.toLowerCase();
    const severity = Object.entries(SEVERITIES).find(([, word]) => word === stated)?.[0] as Rule["severity"];
    // A constraint always fails the run.
    const isBreaking = (severity ?? "breaking") === "breaking";
    const [threshold, query] = [readThreshold(check), check.text("query")];

    let carried: string | boolean | undefined;
    if (!threshold) carried = false;
    else if (query !== undefined) {
      if (allowsNone(threshold, check.text("unit") === "percent") || checks.isOneFile)
        carried = ownRule(check, query, threshold) ?? sqlOfQuery(query, column?.name, threshold);
    } else if (Array.isArray(subject))
      carried = isBreaking && readTableMetric(check, metric, threshold, checks, subject);
    else if (allowsNone(threshold, check.text("unit") === "percent")) {
      const condition = readMetric(check, metric, subject, checks, isBreaking);
      carried = condition === true || (condition && `select * from data where ${condition}`);
    }

    if (!carried) {
      check.lose(`the quality check ${check.place}`, "");
      continue;
    }
    if (typeof carried === "string") addRule(checks, { name, sql: carried, severity });
    if (stated && !severity) check.lose("quality.severity");
    check.close("quality.");
  }
}
