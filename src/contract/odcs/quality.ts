// Row rules as the standard's quality checks, and back. A rule returns bad rows; a check returns a number.
import type { Rule } from "../../model/contract.js";
import { sqlName } from "../../support/sql.js";
import { type Element, ownProperties, TABLE } from "./element.js";
import { allowsNone, misses, type Threshold } from "./thresholds.js";

const BEFORE = "WITH data AS (SELECT * FROM {object})\nSELECT COUNT(*) FROM (\n";
const AFTER = "\n) AS violations";
export const SEVERITIES = { breaking: "error", warning: "warning", notice: "info" } as const;

/** A subquery cannot end in a semicolon. */
function splitEnding(sql: string): [body: string, ending: string] {
  let end = sql.length;
  while (/[\s;]/.test(sql.charAt(end - 1))) end--;
  return sql.includes(";", end) ? [sql.slice(0, end), sql.slice(end)] : [sql, ""];
}

export function qualityCheckOf({ name, sql, severity }: Rule): object {
  const [body, ending] = splitEnding(sql);
  return {
    name,
    type: "sql",
    query: BEFORE + body + AFTER,
    mustBe: 0,
    severity: severity && SEVERITIES[severity],
    customProperties: ownProperties({ ending: ending || undefined }),
  };
}

/** The rule behind a check that `qualityCheckOf` wrote. */
export function ownRule(check: Element, query: string, threshold: Threshold): string | undefined {
  if (!query.startsWith(BEFORE) || !query.endsWith(AFTER) || !allowsNone(threshold, false)) return undefined;
  return query.slice(BEFORE.length, -AFTER.length) + (check.own()?.ending ?? "");
}

const COLUMN = /("?)\$?\{(?:property|column|field)\}\1/g;
const COUNT_WHERE = /^select\s+count\(\s*[*1]\s*\)\s+(?=from\s+data\s+where\s)/i;

export function sqlOfQuery(query: string, column: string | undefined, threshold: Threshold): string | undefined {
  // Without the placeholder it reads tables by names that a rule does not have.
  if (query.search(TABLE) < 0 || (column === undefined && query.search(COLUMN) >= 0)) return undefined;
  const [sql] = splitEnding(query.trim().replace(TABLE, "data"));
  const whole = sql.replace(COLUMN, () => sqlName(column ?? ""));
  const countsRows = COUNT_WHERE.test(sql) && !/\b(group|having|union|intersect|except)\b/i.test(sql);
  return countsRows && allowsNone(threshold, false)
    ? whole.replace(COUNT_WHERE, "select * ")
    : `select * from (\n${whole}\n) as metric(measured) where ${misses("measured", threshold)}`;
}
