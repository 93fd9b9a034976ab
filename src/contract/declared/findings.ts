// From a table's faults to its findings: which the base had too, and which guesses they replace.

import type { Change } from "../../model/report/change.js";
import type { Finding } from "../../model/report/finding.js";
import { changeKey } from "../../model/report/rows.js";
import type { SourceLine } from "../../model/report/uses.js";
import type { Column } from "../../model/types.js";
import { Kind } from "../../model/values.js";
import { comparedAs } from "../../rows/constraints/declared.js";
import { count } from "../../support/text.js";
import type { Fault } from "./cells.js";
import type { DeclaredFile } from "./rows.js";
import type { DeclaredTable } from "./table.js";

/** So many misfits of one shape are how the column is written, and no slip. */
const FEWEST_IN_A_HABIT = 5;

const kindOf = ({ drift_status, constraint, column_name, key_columns }: Change): string =>
  JSON.stringify([drift_status, constraint, column_name, key_columns]);

/** Did the base break it with these same values? More of a misfit that the base had, such as `n/a`, is nothing new. */
export function wasThere(fault: Fault, onBase: Fault[]): boolean {
  const isOfType = fault.change.drift_status === "DATA_TYPE_MUTATION";
  return onBase.some((old) => {
    if (kindOf(old.change) !== kindOf(fault.change)) return false;
    const spell = (value: string) =>
      isOfType && old.size >= FEWEST_IN_A_HABIT ? value.replace(/^-|\d+/g, (part) => (part === "-" ? "" : "9")) : value;
    const known = new Set(old.values.map(spell));
    return (
      old.isInMostRows ||
      ((isOfType || fault.size <= old.size) && fault.values.every((value) => known.has(spell(value))))
    );
  });
}

/** A repeat under dbt's `unique` is `VALUE_DRIFT.key`, the id that settings and waivers know it by. */
export function changeOfFault({ change, size }: Fault, { tool }: DeclaredTable, declared_at: SourceLine): Change {
  const pointing: Change = { ...change, declared_at, used_by: [{ ...declared_at, certainty: "proven" }] };
  if (tool !== "dbt" || change.constraint !== "unique") return pointing;
  return {
    ...{ ...pointing, drift_status: "VALUE_DRIFT", aspect: "key", fingerprints: [`repeats-${size}`] },
    column_name: change.column_name ?? change.key_columns?.join(", ") ?? null,
    detail: `${count(size, "row repeats", "rows repeat")} an earlier one's key. ${change.detail}`,
  };
}

const columnsOf = ({ key_columns, column_name }: Change): string =>
  (key_columns?.toSorted() ?? [column_name]).join().toLowerCase();

/** Is `guess`, from the comparison with the old version, this same fault? */
function isReplacedBy(guess: Change, exact: Change): boolean {
  const id = [guess.drift_status, guess.aspect].filter(Boolean).join(".");
  if (id === "VALUE_DRIFT.key")
    return /^(unique|key)$/.test(exact.constraint ?? "") && columnsOf(guess) === columnsOf(exact);
  if (columnsOf(guess) !== columnsOf(exact)) return false;
  if (id === "VALUE_DRIFT.label")
    return exact.constraint === "values" && exact.severity === "breaking" && guess.to !== undefined;
  return exact.drift_status === "NULL_IN_REQUIRED_COLUMN" && (id === "VALUE_DRIFT.nulls" || id === "EMPTY_COLUMN");
}

/** These the comparison finds as surely, and it knows more of them, such as the old type and the new name. */
function isSameFault(found: Change, exact: Change): boolean {
  if (found.drift_status !== exact.drift_status || exact.constraint !== undefined) return false;
  return found.drift_status === "COLUMN_ORDER" || columnsOf(found) === columnsOf(exact);
}

/** A file's findings, once those of its declarations have joined them, with each fault in one. */
export function joined(found: Finding[], exact: Finding[]): Finding[] {
  let all = found;
  for (const finding of exact) {
    const { change, existing } = finding;
    // Several projects may install the package that declares it.
    if (all.some((each) => changeKey(each.change) === changeKey(change))) continue;
    const same = all.find(
      (each) => !each.change.declared_at && !each.existing === !existing && isSameFault(each.change, change),
    );
    if (same) {
      const severity = same.change.severity === "breaking" ? "breaking" : change.severity;
      const raised = {
        ...same,
        isGuess: false,
        change: {
          ...same.change,
          severity,
          detail: same.change.detail ?? change.detail,
          declared_at: change.declared_at,
        },
      };
      all = all.map((each) => (each === same ? raised : each));
    } else
      all = [
        ...all.filter((each) => existing || each.change.declared_at || !isReplacedBy(each.change, change)),
        finding,
      ];
  }
  return all;
}

const MOMENTS = Kind.NULL | Kind.TIMESTAMP | Kind.ZONED | Kind.MILLIS | Kind.MICROS | Kind.NANOS;

const holdsMoments = (column?: Column): boolean => column?.values !== undefined && !(column.values.kinds & ~MOMENTS);

/**
 * A column whose values fit the type that was declared all along has not changed its type, however they look. A package
 * often says `string` for want of better, so there the finding stays as a warning.
 */
export function withDeclaredTypes(
  found: Finding[],
  { table, bound, isText }: DeclaredFile,
  old: DeclaredTable | undefined,
  faults: Fault[],
): Finding[] {
  return found.flatMap((finding) => {
    const { change } = finding;
    if (change.drift_status !== "DATA_TYPE_MUTATION" || change.declared_at || !isText) return finding;
    const { field, type, column } = [...bound.values()].find(({ column }) => column.name === change.column_name) ?? {};
    const isKept = old?.fields.some(({ name, types }) => name === field?.name && types[0]?.name === type?.name);
    const isBroken = faults.some((fault) => isSameFault(change, fault.change));
    // A warehouse's timestamp takes a moment with or without its zone.
    const areMoments = table.tool === "dbt" && /^timestamp/.test(type?.name ?? "") && holdsMoments(column);
    if (!(field?.isTypeExact || areMoments) || !type || !isKept || isBroken) return finding;
    if (table.tool === "dbt" || comparedAs(type.type) !== "text") return [];
    return change.severity === "breaking"
      ? { ...finding, change: { ...change, severity: "warning" as const } }
      : finding;
  });
}
