// The body of an alert or a ticket: its findings, errors and blocked files, as lines of plain text.

import type { FileError, HeldFile, Report, Row } from "../../model/report/report.js";
import { groupBy } from "../../support/collections.js";
import { unicodeEscape } from "../../support/json.js";
import { redact } from "../../support/secrets.js";
import { count, shorten } from "../../support/text.js";
import { usesInWords } from "../render/uses.js";
import { explain, fix, placeOf, placeOfError, placeParts, title } from "../render/wording.js";
import type { Delivery } from "./channel.js";
import type { Group } from "./message.js";
import { byUrgency, newestFirst, newestOf } from "./newest.js";
import { reaches } from "./threshold.js";

const LONGEST_LINE = 400;
const FINDINGS_OF_A_FILE = 5;

/** One line without secrets, in which control characters and those that reorder text show as escapes. */
export function line(text: string): string {
  const visible = redact(text).replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (character) =>
    character === "\n" ? "\\n" : unicodeEscape(character),
  );
  return shorten(visible, LONGEST_LINE);
}

function group(heading: string, noun: string, entries: string[][]): Group[] {
  const lines = entries.map((entry) => entry.filter(Boolean).map(line));
  return entries.length > 0 ? [{ heading: line(heading), noun, entries: lines }] : [];
}

/** Gives "owner: …, runbook: …" for a dataset, or nothing if it has neither. */
function contactsIn({ datasets }: Report): (dataset?: string | null) => string {
  const texts = datasets.map(({ name, owner, runbook }) => {
    return [name, [owner && `owner: ${owner}`, runbook && `runbook: ${runbook}`].filter(Boolean).join(", ")] as const;
  });
  const byName = new Map<unknown, string>(texts);
  return (dataset) => byName.get(dataset) ?? "";
}

function byDataset<Item extends { dataset: string | null }>(
  items: Item[],
  report: Report,
  groupOf: (heading: string, own: Item[]) => Group[],
): Group[] {
  const contactsOf = contactsIn(report);
  return [...groupBy(items, ({ dataset }) => dataset)].flatMap(([name, own]) => {
    const contacts = contactsOf(name);
    return groupOf(name === null ? "In no dataset" : `Dataset ${name}${contacts && `, ${contacts}`}`, own);
  });
}

/** The group's heading names the dataset. */
const headlineOf = (row: Row): string => `${row.severity}: ${title({ ...row, dataset: null })}`;

/** A lasting drift gains a file each night, and that file is the news. */
function newestPlace(row: Row): string {
  const newest = newestOf(row.files);
  if (newest === row.files[0]) return placeOf(row);
  const others = row.files.length - 1;
  return `${newest}, after ${others > 1 ? `${count(others, "earlier file")} from ` : ""}${placeParts(row).first}`;
}

export function findingGroups(rows: Row[], { report }: Delivery): Group[] {
  const entryOf = (row: Row) => [
    headlineOf(row),
    explain(row),
    newestPlace(row),
    ...usesInWords(row, 3),
    fix(row, report),
  ];
  return byDataset(byUrgency(rows), report, (heading, own) => group(heading, "finding", own.map(entryOf)));
}

export function errorGroup(errors: FileError[], { report }: Delivery): Group[] {
  const contactsOf = contactsIn(report);
  const entries = errors.map((error) => [placeOfError(error), error.reason, contactsOf(error.dataset)]);
  return group("Could not check", "error", entries);
}

/** The newest first, but those at fault before those that they block. Each fix is given once in a dataset. */
export function blockedGroups(files: HeldFile[], { report }: Delivery, { showSince = false } = {}): Group[] {
  const sorted = files.toSorted(
    (a, b) => Number(!!a.blocked_by) - Number(!!b.blocked_by) || newestFirst(a.file, b.file),
  );
  return byDataset(sorted, report, (heading, own) => {
    const fixes = new Set<string>();
    const entries = own.map(({ file, since, reason, findings, superseded_by, ...held }) => {
      const rows = findings.filter(({ severity }) => reaches(severity, "any"));
      const shown = rows.slice(0, FINDINGS_OF_A_FILE);
      const newFixes = shown
        .filter(({ severity }) => severity !== "additive")
        .map((row) => fix(row, report))
        .filter((text) => !fixes.has(text) && fixes.add(text));
      const details = shown
        .filter(({ detail }) => detail !== reason)
        .flatMap((row) => {
          const where = `${row.files[0]?.slice(file.length) ?? ""}${row.line ? ` line ${row.line}` : ""}`.trim();
          const what = explain(row);
          return [`${headlineOf(row)}${where && ` (${where})`}. ${what}`, ...usesInWords(row, 3)];
        });
      return [
        `Blocked: ${file}${showSince && since ? `, since ${since.slice(0, 10)}` : ""}`,
        // The findings say all that this reason does.
        reason.startsWith("It fails the contract") && details.length > 0
          ? ""
          : `${held.line ? `Line ${held.line}: ` : ""}${reason}`,
        ...details,
        rows.length > shown.length ? `And ${count(rows.length - shown.length, "more finding")}.` : "",
        superseded_by ? `A later upload was promoted as ${superseded_by}, so this one can be discarded.` : "",
        ...newFixes,
      ];
    });
    return group(heading, "blocked file", entries);
  });
}
