import { posix } from "node:path";
import { splitTable } from "../../formats/names.js";
import { isUri, isWeb, locate } from "../../storage/locations.js";
import { escapeGlob, Glob, segmentPattern } from "../../support/glob.js";

/** One line of `files`, made absolute. */
export interface Pattern {
  /** As written. */
  text: string;
  excludes: boolean;
  glob: Glob;
  /** The file or folder that it names if it has no wildcard, or if what look like wildcards are part of a name. */
  literal: string;
  /** From `book.xlsx#Sheet`. */
  table?: RegExp;
  /** It spells out how the files' names end. */
  hasEnding: boolean;
}

const BETWEEN_NAMES = /(?<![\\])\\(?![\\!#])/g;

/** On Windows a backslash always parts names. Elsewhere it does in a path that has no `/`, as Windows wrote that. */
function withSlashes(path: string): string {
  return process.platform === "win32" || !path.includes("/") ? path.replace(BETWEEN_NAMES, "/") : path;
}

function absolute(path: string, folder: string): { pattern: string; literal: string } {
  if (isWeb(path)) return { pattern: escapeGlob(path), literal: path };
  if (isUri(path)) return { pattern: path.replace(/\/+$/, ""), literal: path.replace(/\/+$/, "") };
  const isRooted = /^([a-z]:)?\//i.test(path);
  const pattern = posix.normalize(isRooted ? path : `${escapeGlob(folder)}/${path}`).replace(/\/$/, "");
  return { pattern, literal: locate(folder, path) };
}

export function parsePattern(text: string, folder: string): Pattern {
  const marks = /^!*/.exec(text)?.[0].length ?? 0;
  const written = text.slice(marks).replace(/^file:\/\/(\/(?=[a-z]:))?/i, "");
  const [file, table] = splitTable(isUri(written) ? written : withSlashes(written));
  const { pattern, literal } = absolute(file, folder);
  return {
    text,
    excludes: marks % 2 === 1,
    glob: new Glob(pattern),
    literal,
    table: table === undefined ? undefined : segmentPattern(table),
    hasEnding: /\.[a-z]\w*$/i.test(file),
  };
}

/** Which of a file's tables the patterns that match it leave in: the last that matches a table decides. */
function tableFilter(patterns: Pattern[]): ((name: string) => boolean) | undefined {
  if (patterns.every(({ table }) => !table)) return undefined;
  return (name) => patterns.findLast(({ table }) => table?.test(name) ?? true)?.excludes === false;
}

/** Given the patterns that match a file, the last decides. One that excludes only a sheet has no say. */
export const keepsFile = (patterns: Pattern[]): boolean =>
  patterns.findLast(({ excludes, table }) => !excludes || !table)?.excludes === false;

export function tablesAskedBy(patterns: Pattern[]) {
  const wantsTable = tableFilter(patterns);
  const tableKey = wantsTable && patterns.map(({ excludes, table }) => `${excludes}${table}`).join();
  const namesTable =
    wantsTable &&
    ((name: string) =>
      patterns.some(({ table, text, excludes }) => !excludes && table?.test(name) && !/#.*\*/.test(text)));
  return { wantsTable, namesTable, tableKey, needsTable: patterns.some(({ table, excludes }) => table && !excludes) };
}
