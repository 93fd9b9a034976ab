// Which lines of code a finding concerns, and which of them it is known to break.

import { documentFormat, endingOf, fileOf, splitTable } from "../formats/names.js";
import type { Change } from "../model/report/change.js";
import { isProven } from "../model/report/uses.js";
import { groupBy } from "../support/collections.js";
import type { Spelling } from "./column-names.js";
import { type CodePlace, lineOf, type Need, type Read, type Target, type Use } from "./language.js";
import { misreads } from "./layout.js";
import type { NamedPath } from "./named-paths.js";
import { columnsOf } from "./targets.js";

/** One finding, and the code that reads its files. */
export interface Case {
  change: Change;
  target: Target;
  reads: Read[];
  uses: Use[];
  /** The lines that spell one of the target's paths, in any language. */
  named: NamedPath[];
  /** Those of the target's paths that are gone. */
  oldPaths: string[];
  /** A whole file is gone, and not only a table in it. */
  isFileGone: boolean;
  /** Does this file of code hold the name, outside its comments? */
  holds(file: string, name: string, how: Spelling): boolean;
  /** The columns that are not where they were; undefined if the old order is not known. */
  displaced: string[] | undefined;
  /** How many blank lines stand above the header. */
  blankLines: number;
}

export interface Dependence {
  /** The lines to list. */
  places: CodePlace[];
  /** Lines to list as well, which keep no level. */
  others?: CodePlace[];
  /** They depend on the very thing that changed, so a proven one makes a warning breaking. */
  isBroken: boolean;
}

const possibly = <P extends CodePlace>(place: P): P => ({ ...place, certainty: "possible" });

const needsOf = <Kind extends Need["kind"]>({ needs = [] }: Use, kind: Kind) =>
  needs.filter((need): need is Extract<Need, { kind: Kind }> => need.kind === kind);

const has = (use: Use, kind: Need["kind"]): boolean => needsOf(use, kind).length > 0;

/** A finding about `address.city` or `tags[]` concerns the uses of `address` or `tags`, but proves none. */
function usesOfColumn({ change, uses, target }: Case): Use[] {
  const name = change.column_name ?? "";
  const names = columnsOf(change, target);
  const own = uses.filter(({ column }) => names.includes(column));
  if (own.length > 0) return own;
  const parents = target.columns.filter((column) => name.startsWith(`${column}.`) || name.startsWith(`${column}[`));
  // A line that goes on to another member, as `row.address.zip` does, has no use for this one.
  const isMember = ({ column }: Use) =>
    parents.some((parent) => column.startsWith(`${parent}.`) || column.startsWith(`${parent}[`));
  const settled = new Set(uses.filter((use) => isMember(use) && !name.startsWith(use.column)).map(lineOf));
  return uses.filter((use) => parents.includes(use.column) && !settled.has(lineOf(use))).map(possibly);
}

/** A report shortens a long label. */
const isLabel = (written: string, reported: string | undefined): boolean =>
  written === reported || (reported?.endsWith("…") === true && written.startsWith(reported.slice(0, -1)));

/** Lines this close are most often the branches of one choice. */
const NEARBY = 4;

/** Code that takes the new form right beside the old one, as a fallback does, may be ready for both. */
function unlessBeside<P extends CodePlace>(broken: P[], ready: CodePlace[]): P[] {
  const byFile = groupBy(ready, ({ file }) => file);
  const isBeside = ({ file, line }: CodePlace) =>
    byFile.get(file)?.some((other) => Math.abs(other.line - line) <= NEARBY);
  return broken.map((place) => (isBeside(place) ? possibly(place) : place));
}

/** A line that names both the old label and the new one is ready for the change. */
function losingLabel({ from, to }: Change, uses: Use[]): Use[] {
  const names = (use: Use, label?: string) =>
    needsOf(use, "labels").some(({ labels }) => labels.some((each) => isLabel(each, label)));
  const ready = uses.filter((use) => names(use, to));
  const readyLines = new Set(ready.map(lineOf));
  const losing = uses.filter((use) => names(use, from) && !readyLines.has(lineOf(use)));
  return unlessBeside(losing, ready);
}

const STRPTIME: Record<string, string> = { Y: "YYYY", y: "YY", m: "MM", d: "DD", b: "MMM", B: "MMMM" };

/** The date's part of a `strptime` format, or of a spelling such as `DD/MM/YYYY HH:mm`. `D` and `DD` read alike. */
const datePart = (format = ""): string =>
  format
    .replace(/%-?([A-Za-z])/g, (_, letter: string) => STRPTIME[letter] ?? "H")
    .replace(/[T ]*[Hh].*$/s, "")
    .replace(/DD|(?<!M)MM(?!M)/g, (pair) => pair.charAt(0));

/** For each kind of finding about one column: the uses that it breaks. */
const BROKEN_USES: Record<string, (change: Change, uses: Use[]) => Use[]> = {
  "VALUE_DRIFT.label": losingLabel,
  // `float` takes `NaN`, and no other marker.
  "FORMAT_CHANGED.null": ({ to = "" }, uses) =>
    uses.filter((use) => needsOf(use, "number").some(({ isWhole }) => isWhole || !/^nan$/i.test(to))),
  "FORMAT_CHANGED.name": ({ from, to }, uses) =>
    uses.filter((use) => needsOf(use, "exact-name").some(({ name }) => name === from && name !== to)),
  "FORMAT_CHANGED.date": ({ from, to }, uses) =>
    datePart(from) === datePart(to)
      ? []
      : uses.filter((use) => needsOf(use, "date-format").some(({ format }) => datePart(format) === datePart(from))),
};

/** Lines in code that was not understood: they name the file, and may do anything with it. */
const guesses = ({ reads }: Case): Read[] => reads.filter((read) => read.certainty === "possible" && !read.followed);

/** Of `address.city` or `tags[]`, code spells the last word. */
export function wordOf(name: string, { columns }: Target): string {
  const word = name.replace(/(\[\]|\.\*)+$/, "");
  return columns.includes(name) ? name : word.slice(word.lastIndexOf(".") + 1);
}

/** Of those, the ones whose file also holds a name. */
const guessesWith = (found: Case, name: string): Read[] =>
  guesses(found).filter(({ file }) => found.holds(file, wordOf(name, found.target), "word"));

/** Reads whose rows went out of sight, in a file that has the name as a key, though no use of it was found there. */
function lostSightWith({ reads, holds, target, change }: Case, uses: Use[]): Read[] {
  const explained = new Set(uses.map(({ file }) => file));
  const isLost = (read: Read) => isProven(read) && !read.followed && !explained.has(read.file);
  return reads
    .filter((read) => isLost(read) && holds(read.file, wordOf(change.column_name ?? "", target), "key"))
    .map(possibly);
}

/** A use does not say which reader fed it, so all must misread: those in its file, or else those of its language. */
function fedWrongly({ reads, change }: Case, uses: Use[]): Use[] {
  const isWrong = new Map(reads.map((read) => [read, misreads(read, change)]));
  const [byFile, byEnding] = [groupBy(reads, ({ file }) => file), groupBy(reads, ({ file }) => endingOf(file))];
  return uses.filter(({ file }) => {
    const feeding = byFile.get(file) ?? byEnding.get(endingOf(file)) ?? reads;
    return feeding.length > 0 && feeding.every((read) => isWrong.get(read));
  });
}

/** When a column goes, those after it move up. When it is renamed, none does. */
function shiftedByDrop({ change, target, reads, uses }: Case): CodePlace[] {
  const at = target.columns.indexOf(change.column_name ?? "");
  if (change.renamed_to !== undefined || at < 0) return [];
  const later = new Set(target.columns.slice(at + 1));
  return [
    ...reads.filter((read) => read.byPosition),
    ...uses.filter((use) => has(use, "position") && later.has(use.column)),
  ];
}

/** A moment gains or loses its zone, and every reader is told the column's type, so none infers another. */
function keepsToldType({ change, reads }: Case): boolean {
  const { drift_status, expected_type, column_name, value = "" } = change;
  const isMoment = expected_type?.startsWith("Timestamp") && /^\d{4}-\d\d-\d\d[T ]\d/.test(value);
  const proven = drift_status === "DATA_TYPE_MUTATION" && isMoment ? reads.filter(isProven) : [];
  return proven.length > 0 && proven.every(({ options }) => options?.typedColumns?.includes(column_name ?? ""));
}

function onColumn(found: Case): Dependence {
  const { change, target } = found;
  if (keepsToldType(found)) return { places: [], isBroken: false };
  const uses = usesOfColumn(found);
  const kind = [change.drift_status, change.aspect].filter(Boolean).join(".");
  const direct = uses.filter((use) => !use.indirect);
  const misread = change.drift_status === "FORMAT_CHANGED" ? fedWrongly(found, direct) : [];
  const broken = [...misread, ...(BROKEN_USES[kind]?.(change, uses) ?? [])];
  if (broken.some(isProven)) return { places: broken, isBroken: true };

  const isDropped = kind === "DROPPED_COLUMN";
  // SQL ignores letter case, so a line that uses `Town` goes on working with `town`.
  const sameButForCase = found.uses.filter(
    ({ column }) => column !== change.column_name && column.toLowerCase() === change.column_name?.toLowerCase(),
  );
  const takesNewCase = new Set(sameButForCase.map(lineOf));
  const isSpared = (use: Use): boolean =>
    (isDropped && takesNewCase.has(lineOf(use))) ||
    (isDropped && change.renamed_to !== undefined && has(use, "position")) ||
    (kind === "VALUE_DRIFT.label" && has(use, "labels"));
  const places = [
    ...broken,
    ...direct.filter((use) => !isSpared(use)),
    ...(isDropped ? [...shiftedByDrop(found), ...lostSightWith(found, [...uses, ...sameButForCase])] : []),
  ];
  const guessed = columnsOf(change, target).flatMap((name) => guessesWith(found, name));
  // Without its name no line can ask for a column, but its values may still reach the code.
  const others = isDropped ? [] : guesses(found).filter((read) => !guessed.includes(read));
  return { places: [...places, ...guessed], others, isBroken: false };
}

function onOrder(found: Case): Dependence {
  const { reads, uses, displaced } = found;
  const byPosition = uses.filter((use) => has(use, "position"));
  const moved = displaced ? byPosition.filter(({ column }) => displaced.includes(column)) : byPosition.map(possibly);
  return { places: [...reads.filter((read) => read.byPosition), ...moved, ...guesses(found)], isBroken: true };
}

/** The lines that led to a path that is gone, and now lead nowhere. A pattern that still finds a file is fine. */
function onGone({ target, reads, named, oldPaths }: Case): Dependence {
  const [gone, own] = [new Set(oldPaths), new Set(target.paths)];
  const lines = [...reads, ...named.filter(({ isOutput }) => !isOutput)];
  const stale = lines.filter(({ paths }) => paths.every((path) => gone.has(path)));
  // A helper that opens `data/{name}.csv` could open either path, and so is no fallback for the old one.
  const ready = lines.filter(
    ({ paths }) => paths.some((path) => own.has(path)) && !paths.some((path) => gone.has(path)),
  );
  return { places: unlessBeside(stale, ready), isBroken: true };
}

/** A sheet or a table is gone from a file that is still there. */
function onTable(found: Case): Dependence {
  const { oldPaths, target, reads, uses } = found;
  const path = oldPaths[0] ?? target.paths[0] ?? "";
  const name = splitTable(path)[1] ?? path;
  const guessed = new Set(guesses(found));
  const isOld = ({ paths }: Read) => oldPaths.length === 0 || paths.every((path) => oldPaths.includes(path));
  // A document is read whole, so only code that names the table or uses its columns depends on it.
  const isUsed = uses.some(isProven);
  const isWanted = ({ file }: Read) => !documentFormat(fileOf(path)) || isUsed || found.holds(file, name, "word");
  return {
    places: [
      ...reads.filter((read) => !guessed.has(read) && isOld(read) && isWanted(read)),
      ...guessesWith(found, name),
    ],
    isBroken: false,
  };
}

function onLayout(found: Case): Dependence {
  const { change, reads, uses, target, blankLines } = found;
  // A byte-order mark spoils only the first name.
  const usesFirstName = uses.some((use) => use.column === target.columns[0] && has(use, "exact-name"));
  const isWrong = (read: Read) => misreads(read, change, { usesFirstName, blankLines });
  // A reader that detects the layout was not written as a fallback.
  const ready = reads.filter((read) => !isWrong(read) && read.options?.delimiter !== undefined);
  return { places: [...unlessBeside(reads.filter(isWrong), ready), ...guesses(found)], isBroken: true };
}

export function dependenceOn(found: Case): Dependence {
  const { drift_status, column_name } = found.change;
  const status: string = drift_status;
  if (status === "COLUMN_ORDER") return onOrder(found);
  if (status === "DATASET_MOVED") return onGone(found);
  if (status === "DROPPED_DATASET" && found.isFileGone) return onGone(found);
  if (status === "DROPPED_DATASET" && found.target.paths.some((path) => path.includes("#"))) return onTable(found);
  if (column_name !== null) return onColumn(found);
  return status === "FORMAT_CHANGED" ? onLayout(found) : { places: found.reads, isBroken: false };
}
