// What every rendering says about the code that a finding concerns.

import type { Row } from "../../model/report/report.js";
import { type Downstream, isProven, type Role, type RoleEvidence, type UsedBy } from "../../model/report/uses.js";
import { count, grouped } from "../../support/text.js";
import { inUrl } from "./escape.js";
import { inWords, literal, named, type Piece } from "./pieces.js";
import type { View } from "./view.js";

const MOST_NAMED = 5;
const MOST_QUOTED = 20;

export const lineOf = ({ file, line }: UsedBy): string => `${file}:${line}`;

function urlOf({ file, line }: UsedBy, folder: string | undefined): string | undefined {
  if (!folder || !/^https?:\/\/[\w.:/%~-]+$/.test(folder)) return undefined;
  // GitHub shows a notebook's lines only in its plain view.
  const query = /\.(ipynb|r?md)$/i.test(file) ? "?plain=1" : "";
  return `${new URL(`./${inUrl(file)}`, folder).href}${query}#L${line}`;
}

export const linesOf = (list: UsedBy[], url: string | undefined, most: number): Piece[] =>
  named(
    list.map((use) => ({ text: lineOf(use), url: urlOf(use, url) })),
    most,
  );

/** ", and 3 models after it" */
function after(downstream: Downstream[], lines: number): string {
  const later = downstream.filter((node) => node.after.length > 0);
  const counts = (["model", "exposure"] as const).flatMap((kind) => {
    const n = later.filter((node) => node.kind === kind).length;
    return n > 0 ? [count(n, kind)] : [];
  });
  return counts.length > 0 ? `, and ${counts.join(" and ")} after ${lines === 1 ? "it" : "them"}` : "";
}

export type UsingRow = Pick<Row, "used_by" | "impact"> & Partial<Row>;

/** `@` is the line that shows it. */
const EVIDENCE: Record<RoleEvidence["kind"], string> = {
  "test-folder": "it lies in a test folder",
  "raw-url": "@ gives its raw URL",
  "data-package": "@ lists it",
  "written-here": "@ writes it",
  "named-by-tests": "only tests name it, as @ does",
  "read-here": "@ reads it",
  example: "its path marks it as an example, and no code here reads it",
  "working-file": "it is a backup or lies in a working folder, and no code here reads it",
  "software-project": "it lies in the software project of @, and no code here reads it",
  "not-read-here": "no code here was found to read it",
  consumers: "the consumers option says so",
};

const ROLE_WORDS: Record<Role, string> = { fixture: "a test fixture", internal: "internal", published: "published" };

/** Why the level is what it is, where no line of code explains it. */
function consequenceOf({ role, severity, impact, used_by = [] }: UsingRow): string {
  if (severity === "notice") return impact?.edited ? " The same change edits code, so this looks meant." : "";
  if (severity === "warning" && impact?.unnamed) return " No code here spells the name, so this is only a warning.";
  if (severity === "warning")
    return impact?.edited === "readers" ? " The same change edits its readers, so this is only a warning." : "";
  if (role === "published") return " Code elsewhere may depend on it.";
  if (used_by.length > 0 || impact?.incomplete) return "";
  return ` The change edits ${role === "fixture" ? "no code" : "none of its readers"}, so nothing shows that this is meant.`;
}

function evidenceOf({ kind, file, line = 1 }: RoleEvidence, url?: string): Piece[] {
  const [start = "", end = ""] = EVIDENCE[kind].split("@");
  return [start, ...(file === undefined ? [] : linesOf([{ file, line, certainty: "proven" }], url, 1)), end];
}

/** "internal: app/report.py:3 reads it", for a table of datasets. */
export const roleOf = ({ role, role_evidence: evidence }: Pick<Row, "role" | "role_evidence">): Piece[] =>
  role ? [role, ...(evidence ? [": ", ...evidenceOf(evidence)] : [])] : [];

/** "It counts as internal: app/report.py:3 reads it." */
function roleSentence(row: UsingRow): Piece[] | undefined {
  const { role, role_evidence: evidence, impact, severity, excused } = row;
  const matters = severity === "breaking" ? !row.used_by?.some(isProven) : !excused && impact?.was !== undefined;
  if (!role || !evidence || !matters) return undefined;
  return [`It counts as ${ROLE_WORDS[role]}: `, ...evidenceOf(evidence, impact?.url), `.${consequenceOf(row)}`];
}

/** "town is now city; the 2 lines that used it were changed, in app/report.py." */
function mendedSentence({ column_name, renamed_to }: UsingRow, mended: UsedBy[], most: number): Piece[] {
  const lines = mended.length === 1 ? "line that used it was" : `${grouped(mended.length)} lines that used it were`;
  const start =
    column_name && renamed_to ? [literal(column_name), " is now ", literal(renamed_to), "; the "] : ["The "];
  return [
    ...start,
    `${lines} changed, in `,
    ...named([...new Set(mended.map(({ file }) => file))].map(literal), most),
    ".",
  ];
}

/** Code that uses a new column is no news, and nor is code that a mere notice leaves as it was. */
const showsUses = ({ drift_status, severity, used_by = [], excused, impact }: Partial<Row>): boolean =>
  drift_status === "NEW_COLUMN"
    ? used_by.length > 0 && severity !== "additive"
    : severity !== "notice" || excused !== undefined || impact?.was !== undefined;

/** Sentences such as "Used by models/orders.sql:15, and 3 models after it." */
export function useSentences(row: UsingRow, most = MOST_NAMED): Piece[][] {
  const { used_by: uses, impact, drift_status: id, severity } = row;
  if (!uses || !impact) return [roleSentence(row)].filter((sentence) => sentence !== undefined);
  const { searched, mended = [], downstream = [], unfollowed = [], incomplete, was, url } = impact;
  if (!showsUses(row)) return [];
  const lines = (list: UsedBy[]) => linesOf(list, url, most);
  const proven = uses.filter(isProven);
  const possible = uses.filter(({ certainty }) => certainty === "possible");
  const isAboutReaders = /^(FORMAT_CHANGED|DATASET_MOVED|COLUMN_ORDER)$/.test(id ?? "");
  const other = mended.length > 0 ? "other " : "";
  const none = isAboutReaders ? `No ${other}code that depends on this was found` : `No ${other}use found`;
  const isLoweredByRole = impact.edited || impact.unnamed || row.role_evidence?.kind === "working-file";
  const sentences: (Piece[] | false | undefined)[] = [
    proven.length > 0 && ["Used by ", ...lines(proven), `${after(downstream, proven.length)}.`],
    was !== undefined &&
      severity === "breaking" &&
      proven.length > 0 && ["That code depends on what changed, so this is breaking."],
    possible.length > 0 && ["Possibly used by ", ...lines(possible), "."],
    // While a use is left, only that is listed.
    proven.length === 0 && mended.length > 0 && mendedSentence(row, mended, most),
    uses.length + unfollowed.length === 0 && !incomplete && [`${none} in ${count(searched, "file")}.`],
    proven.length === 0 &&
      unfollowed.length > 0 && [
        "Not known: the rows read at ",
        ...lines(unfollowed),
        " could not be followed to every use.",
      ],
    proven.length === 0 && incomplete && ["Not known: some of the code could not be searched."],
    was === "breaking" && severity === "warning" && !isLoweredByRole
      ? ["The consumers setting says that all the code that reads this dataset is here, so this is only a warning."]
      : roleSentence(row),
  ];
  return sentences.filter((sentence) => Array.isArray(sentence));
}

/** As plain text, which is untrusted: escape it. */
export const usesInWords = (row: UsingRow, most?: number): string[] => useSentences(row, most).map(inWords);

/** The uses whose line of code may be shown: the proven ones first. */
export const quotedUses = (row: Row, most = MOST_QUOTED): UsedBy[] =>
  ((showsUses(row) && row.used_by) || []).toSorted((a, b) => Number(isProven(b)) - Number(isProven(a))).slice(0, most);

/** Each use whose line of code is known, with that line. */
export const codeLines = (row: Row, { code }: View, most?: number): { place: Piece; text: string }[] =>
  quotedUses(row, most).flatMap((use) => {
    const text = code?.get(lineOf(use));
    return text === undefined ? [] : { place: { text: lineOf(use), url: urlOf(use, row.impact?.url) }, text };
  });
