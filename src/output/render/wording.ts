// What every rendering says about a finding, as plain text. Names and values in it are untrusted: escape the result.

import { checkFor } from "../../gate/checks/index.js";
import type { Baseline, DriftStatus, FileError, Report, Row } from "../../model/report/report.js";
import { count, grouped } from "../../support/text.js";

/** "orders: total" */
export function subject({ dataset, column_name, rule }: Row): string {
  return [dataset, column_name ?? rule].filter((part) => part !== null && part !== undefined).join(": ");
}

/** "DATA_TYPE_MUTATION orders: total" */
export const title = (row: Row): string => `${row.drift_status} ${subject(row)}`.trimEnd();

const withLine = (file: string, line: number | undefined): string => (line ? `${file}:${line}` : file);

/** "data/03.csv:4112", and how many other files share the finding. */
export function placeParts(row: Row): { first: string; more: string } {
  const others = row.files.length - 1;
  return {
    first: withLine(row.files[0] ?? "", row.in_contract ? row.contract_line : row.line),
    more: others > 0 ? ` and ${count(others, "more file")}` : "",
  };
}

/** "data/03.csv:4112 and 2 more files" */
export const placeOf = (row: Row): string => Object.values(placeParts(row)).join("");

export const placeOfError = ({ file, line }: FileError): string => (file === null ? "" : withLine(file, line));

function fact(row: Row): string | undefined {
  const { expected_type: expected, actual_type: actual, in_contract: isEdit } = row;
  switch (row.drift_status) {
    case "DROPPED_COLUMN":
      return `The ${expected} column ${isEdit ? "was removed from the contract" : "is missing"}.`;
    case "DATA_TYPE_MUTATION":
      return isEdit
        ? `The contract's type went from ${expected} to ${actual}.`
        : `Expected ${expected}, found ${actual}.`;
    case "NEW_COLUMN":
      return `A new ${actual} column.`;
    case "RULE_VIOLATION":
      return `${count(row.violations ?? 0, "row breaks", "rows break")} the rule.`;
    case "CONSTRAINT_VIOLATION":
      return row.violations ? `${count(row.violations, "row breaks", "rows break")} "${row.constraint}".` : undefined;
    case "DROPPED_DATASET":
      if (row.renamed_to !== undefined) return "The table is gone.";
      if (row.detail !== undefined) return undefined;
      return isEdit ? "The dataset was removed from the contract." : "The dataset's last file is gone.";
    case "DATASET_MOVED":
      return `It was ${row.from}, and is now ${row.to}.`;
    case "NULL_IN_REQUIRED_COLUMN":
      // Statistics give no count.
      return row.violations && (row.declared_at || row.flagged_files?.length === row.files.length)
        ? `A required column holds a null in ${count(row.violations, "row")}.`
        : checkFor(row.drift_status).meaning;
    case "EMPTY_COLUMN":
    case "NEW_DATASET":
    case "UNTYPED_COLUMN":
    case "STRAY_INDEX":
    case "UNCOVERED_FILE":
      return checkFor(row.drift_status).meaning;
    default:
      return row.detail === undefined ? checkFor(row.drift_status).meaning : undefined;
  }
}

/** The values behind a VALUE_DRIFT. For a gap it is a folder's name, and no value from the data. */
function exampleOfDrift({ aspect, value, from, to }: Row): string | undefined {
  if (value !== undefined) return `The first is "${value}".`;
  if (from === undefined) return undefined;
  if (aspect === "scale") return `For example, ${from} against ${to} now.`;
  if (to === undefined) return `It was "${from}".`;
  return aspect === "label" ? `"${from}" may now be "${to}".` : `For example, "${from}" is now "${to}".`;
}

function exampleOf(row: Row): string | undefined {
  if (row.drift_status === "VALUE_DRIFT") return exampleOfDrift(row);
  if (row.value === undefined) return undefined;
  return row.drift_status === "NULL_IN_REQUIRED_COLUMN"
    ? `The first is written "${row.value}".`
    : `The first value that does not fit is "${row.value}".`;
}

/** What was expected and what was found. */
export function explain(row: Row): string {
  const { misfits, affected_rows, files, renamed_to, rename_certain, detail } = row;
  const example = exampleOf(row);
  return [
    fact(row),
    detail,
    example && (row.masked ? example.replace(/\.$/, " (masked).") : example),
    misfits !== undefined &&
      (example && misfits === 1 ? "It is the only one." : `${count(misfits, "value does", "values do")} not fit.`),
    affected_rows !== undefined &&
      files.length > 1 &&
      `That is in the first file; in all ${grouped(files.length)}, it concerns ${count(affected_rows, "row")}.`,
    renamed_to !== undefined && `It ${rename_certain ? "was" : "may have been"} renamed to "${renamed_to}".`,
    row.declared_at && `Declared at ${withLine(row.declared_at.file, row.declared_at.line)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The word beside a finding: its level, or why it does not count. */
export const labelOf = ({ excused, severity }: Row): string =>
  excused ? (excused.by === "base" ? "existing" : "waived") : severity;

/** Why a finding does not count, if it does not. */
export function excuseOf({ excused }: Row): string | undefined {
  if (!excused) return undefined;
  if (excused.by === "base") return "This was there before.";
  return `Waived${excused.expires ? ` until ${excused.expires}` : ""}: ${excused.reason}`;
}

const ACCEPT = 'If the change is meant, run `driftgate accept --reason "…"`, or add its waiver.';

const DECLARED_FIX = "Correct the data, or edit the declaration in the same change.";

const IF_MEANT: Record<Baseline["kind"], string> = {
  contract: ACCEPT,
  base: ACCEPT,
  "each-other": "If these are different tables, run `driftgate init` to give each its own dataset.",
  files: "If the change is meant, update the code that reads it first.",
  previous: "If the change is meant, update the code that reads it first.",
  rule: "",
  none: "",
};

/** The check's own fix, unless the row says more. */
function repairOf({ drift_status: id, aspect, constraint, renamed_to, value, masked, role }: Row): string {
  const hasValue = value !== undefined || masked;
  if (id === "NULL_IN_REQUIRED_COLUMN" && hasValue)
    return `${checkFor(id).fix} If the text is a real value, list the true markers in the dataset's \`nullValues\`.`;
  if (aspect === "declaration") return "Nothing to do, if the tool that it was written for checks it.";
  if (id === "UNCHECKED_FILE" && role === "fixture") return "Nothing to do, if its test wants it so.";
  if (aspect === "submodule")
    return "If it holds data, check it in its own repository, or cover its files with a contract.";
  if (constraint === "values") return 'Correct the flagged rows, or add the new label to "values".';
  if (constraint === "minRows") return "Check that no file or rows are missing.";
  if (id === "DROPPED_COLUMN" && renamed_to !== undefined) return "Give the column its old name, or write both.";
  if (id === "DROPPED_DATASET" && renamed_to !== undefined) return "Give the table its old name.";
  return id === "DATA_TYPE_MUTATION" && hasValue ? "Correct the values." : checkFor(id).fix;
}

/** Among files that are only compared with each other, either side may be the one that is wrong. */
const AMONG_PEERS: Partial<Record<DriftStatus, string>> = {
  DROPPED_COLUMN: "Add the column to these files, or remove it from the others.",
  NEW_COLUMN: "Remove the column from these files, or add it to the others.",
};

/** In place of the fixes that name `update`, which needs a contract, and sees no file in quarantine. */
const WITHOUT_CONTRACT: Partial<Record<DriftStatus, string>> = {
  FORMAT_CHANGED: "Save the file as it was saved before, or adapt its readers.",
};

/** `update` sees no file in quarantine, so it is no way out for one. */
const INTAKE_FIXES = {
  additive: "Nothing to do. With `--evolve`, intake takes it into the contract.",
  uncovered:
    "If it is data, add a pattern for it (`--register` adds new datasets), and run `driftgate quarantine --retry`.",
  ifMeant: "If the change is meant, edit the contract or add a waiver, and run `driftgate quarantine --retry`.",
};

/** By the severity that `on-collision` gave it. */
const RESENT_FIXES: Partial<Record<Row["severity"], string>> = {
  breaking:
    "If it is a correction, run `driftgate quarantine --retry` with `--on-collision replace`. If not, discard it.",
  notice: "If the old file was loaded, remove its rows.",
};

/** The next step. It holds no untrusted text; commands are in backticks. */
export function fix(row: Row, { baseline, intake }: Pick<Report, "baseline" | "intake">): string {
  const severity = row.excused?.severity ?? row.severity;
  if (row.in_contract && severity === "additive") return "Nothing to do.";
  if (row.in_contract && severity !== "notice") return `Undo the edit. ${ACCEPT}`;
  if (intake && row.drift_status === "UNCOVERED_FILE") return INTAKE_FIXES.uncovered;
  // No waiver or contract edit answers these.
  if (row.drift_status === "RESENT_FILE") return RESENT_FIXES[severity] ?? repairOf(row);
  if (["DUPLICATE_FILE", "HELD_DATASET", "STALE_DATASET"].includes(row.drift_status)) return repairOf(row);
  if (severity === "additive") {
    if (intake) return INTAKE_FIXES.additive;
    return baseline.kind === "contract" && row.contract_line
      ? "Run `driftgate update` to take it into the contract."
      : "Nothing to do.";
  }
  if (row.declared_at) return severity === "breaking" ? `${DECLARED_FIX} ${ACCEPT}` : DECLARED_FIX;
  const { used_by: uses = [], impact, role } = row;
  if (impact?.was && severity === "warning" && uses.length > 0) return "Check that those lines do not depend on it.";
  if (impact?.was && severity !== "breaking")
    return role === "fixture" ? "Nothing to do." : "Nothing to do, unless code outside this repository reads it.";
  // Code that follows the data is a fix only where nobody else was promised the old shape.
  const canFollow = role !== undefined && role !== "published" && uses.length > 0 && row.drift_status !== "BROKEN_USE";
  if (canFollow && severity === "breaking") {
    return 'Mend those lines in the same change, or undo the change to the data. If they are right as they are, run `driftgate accept --reason "…"`.';
  }
  const isMended = uses.length === 0 && impact?.mended !== undefined;
  const repair =
    (isMended && "Check that no code outside this repository depends on it.") ||
    (baseline.kind === "each-other" && AMONG_PEERS[row.drift_status]) ||
    ((intake || baseline.kind !== "contract") && WITHOUT_CONTRACT[row.drift_status]) ||
    repairOf(row);
  if (severity === "notice") return repair;
  if (severity === "warning")
    return row.drift_status === "DATA_TYPE_MUTATION" ? "Check that the job that writes the file means this." : repair;
  return `${repair} ${intake ? INTAKE_FIXES.ifMeant : IF_MEANT[baseline.kind]}`.trimEnd();
}

/** The same, labelled as a fix if it asks for anything. */
export const nextStep = (...about: Parameters<typeof fix>): string =>
  fix(...about).replace(/^(?!Nothing to do)/, "Fix: ");
