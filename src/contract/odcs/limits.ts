// `min`, `max` and `pattern` as the standard's `logicalTypeOptions`, and back.

import type { ContractColumn } from "../../model/contract.js";
import { comparedAs } from "../../rows/constraints/declared.js";
import { compareBounds, misfit } from "../../rows/constraints/problems.js";
import { sqlName, sqlText } from "../../support/sql.js";
import { addRule, type Checks } from "./checks.js";
import type { Element } from "./element.js";
import { asRe2 } from "./pattern.js";

const ENDS = [
  { key: "min", inclusive: "minimum", exclusive: "exclusiveMinimum", inwards: 1, breaks: "<=" },
  { key: "max", inclusive: "maximum", exclusive: "exclusiveMaximum", inwards: -1, breaks: ">=" },
] as const;

/** Those limits that the standard's schema allows on this logical type. */
export function limitOptions({ min, max, pattern }: ContractColumn, logicalType = "") {
  const kind = /^(integer|number)$/.test(logicalType) ? "number" : /^(date|time)/.test(logicalType) && "string";
  return {
    minimum: typeof min === kind ? min : undefined,
    maximum: typeof max === kind ? max : undefined,
    pattern: logicalType === "string" ? pattern : undefined,
  };
}

/** An exclusive bound has no constraint, unless whole numbers make it an inclusive one, so it becomes a rule. */
export function readLimits(options: Element, column: ContractColumn, checks: Checks): void {
  const { name, type } = column;
  const family = comparedAs(type);
  const usable = (key: string, value: unknown): number | string | undefined => {
    const isBound = (typeof value === "number" || typeof value === "string") && !misfit(value, type);
    const isExact = !Number.isInteger(value) || Number.isSafeInteger(value) || type.startsWith("Float");
    if (isBound && isExact && (family === "number" || family === "moment")) return value;
    if (value !== undefined && typeof value !== "boolean") options.lose(`logicalTypeOptions.${key}`);
    return undefined;
  };
  for (const { key, inclusive, exclusive, inwards, breaks } of ENDS) {
    const [closed, flag] = [usable(inclusive, options.take(inclusive)), options.take(exclusive)];
    // Version 3.0 has a flag where 3.1 has a bound.
    const open = flag === true ? closed : usable(exclusive, flag);
    const next = /^U?Int\d/.test(type) && Number.isInteger(open) ? Number(open) + inwards : undefined;
    const [tightest] = [closed ?? [], next ?? []].flat().sort((a, b) => inwards * compareBounds(b, a));
    if (tightest !== undefined) column[key] = tightest;
    if (open === undefined || next !== undefined) continue;
    const bound = family === "number" ? open : sqlText(String(open));
    addRule(checks, {
      name: `${name} ${exclusive}`,
      sql: `select * from data where ${sqlName(name)} ${breaks} ${bound}`,
    });
  }
  const pattern = family === "nested" ? undefined : options.text("pattern");
  if (pattern) column.pattern = asRe2(pattern, options.place);
}
