// Declarations as the constraints that a contract has.

import type { ContractColumn } from "../../model/contract.js";
import { type Constraint, comparedAs } from "../../rows/constraints/declared.js";
import { literalOf } from "./cell-types.js";
import type { CellType, Declaration } from "./table.js";

/** The nearest value on the allowed side of a bound that is itself left out. */
function nextAfter(bound: string, type: string, step: 1 | -1): string | undefined {
  if (type.startsWith("Int") && /^-?\d+$/.test(bound)) return String(BigInt(bound) + BigInt(step));
  if (comparedAs(type) === "number") {
    const number = new Float64Array([Number(bound)]);
    if (number[0] === 0) return String(step * 1e-300);
    (new BigInt64Array(number.buffer)[0] as bigint) += BigInt(step * Math.sign(number[0] as number));
    return String(number[0]);
  }
  if (type === "Date32") return new Date(Date.parse(bound) + step * 86_400_000).toJSON()?.slice(0, 10);
  const isTime = type.startsWith("Time(");
  const instant = Date.parse((isTime ? `1970-01-01 ${bound}` : bound).replace(" ", "T").replace(/T[\d:.]+$/, "$&Z"));
  return new Date(instant + step).toJSON()?.slice(isTime ? 11 : 0, -1);
}

/** The keys of a contract's column that say the same. Nothing if its values are not of the column's type. */
export function keysFor(declaration: Declaration, type: CellType): Partial<ContractColumn> | undefined {
  if (declaration.kind === "pattern") return { pattern: declaration.pattern };
  if (declaration.kind === "values") {
    const values = declaration.values.flatMap((value) => literalOf(value, type) ?? []);
    // A word is surely no number, but a warehouse may take it for a date or a boolean.
    const isSure = values.length === declaration.values.length || /number|text/.test(comparedAs(type.type));
    return isSure ? { values: [...new Set(values)] } : undefined;
  }
  if (!("bound" in declaration)) return {};
  const { kind, isExclusive } = declaration;
  const given = literalOf(declaration.bound, type);
  const bound = given !== undefined && isExclusive ? nextAfter(given, type.type, kind === "min" ? 1 : -1) : given;
  return bound === undefined ? undefined : { [kind]: bound };
}

/** `types` are those of its fields. */
export function constraintFor(declaration: Declaration, types: CellType[]): Constraint | undefined {
  const keys = types[0] && keysFor(declaration, types[0]);
  const columns = declaration.fields.map((name, at) => ({ name, type: types[at]?.type ?? "Utf8", ...keys }));
  return keys && { name: declaration.kind as Constraint["name"], columns };
}

/** What it asks in its own terms, where the constraint's sentence would give ours. */
export function demandInWords(declaration: Declaration, target?: string): string | undefined {
  const { kind, fields } = declaration;
  const subject = fields.length > 1 ? `The values of (${fields.join(", ")})` : "A value";
  if (kind === "pattern") return `A value must match ${declaration.written}.`;
  if (kind === "references") return `${subject} must be in ${target} (${declaration.targetFields.join(", ")}).`;
  if (kind === "unique") return `${subject} must not repeat.`;
  if (!("bound" in declaration)) return undefined;
  const words = declaration.isExclusive ? { min: "above", max: "below" } : { min: "at least", max: "at most" };
  return `A value must be ${words[declaration.kind]} ${declaration.bound}.`;
}
