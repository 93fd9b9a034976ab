// Strings and paths that are put together from parts.

import { posix } from "node:path";
import { UNKNOWN } from "../language.js";
import { ROOT } from "./trace.js";
import { across, either, numberOf, optionsOf, type Text, text, unknown, type Value } from "./values.js";

export const LONGEST_TEXT = 100_000;
const MOST_SPELLINGS = 64;

export const asText = (value: Value): Text =>
  value.kind === "text" ? value : text(String(numberOf(value) ?? UNKNOWN));

/** Every way of putting the parts together, where a part may be one of several. */
function combined(parts: Value[], put: (a: string, b: string) => string): Value {
  let spellings = [text("")];
  for (const part of parts) {
    const options = optionsOf(part).map(asText);
    const next = spellings.length * options.length > MOST_SPELLINGS ? [text(UNKNOWN)] : options;
    spellings = spellings.flatMap((start) =>
      next.map((end) => ({
        ...text(put(start.value, end.value), [...start.literals, ...end.literals].slice(-MOST_SPELLINGS)),
        nameOf: start.nameOf ?? end.nameOf,
      })),
    );
    if (spellings.some(({ value }) => value.length > LONGEST_TEXT)) return text(UNKNOWN);
  }
  return either(spellings);
}

export const concatenated = (parts: Value[]): Value => combined(parts, (a, b) => a + b);

export const joinedWith = (glue: Value, parts: Value[]): Value =>
  concatenated(parts.flatMap((part, at) => (at > 0 ? [glue, part] : [part])));

/** A path from the repository's root. */
export const rooted = (path: string, written = text("")): Text =>
  edited(written, path === "." ? ROOT : `${ROOT}/${path}`);

const asPath = (value: Value): Value => across(value, (each) => ({ ...asText(each), isPath: true }));

export const joinedPath = (parts: Value[]): Value =>
  asPath(combined(parts, (a, b) => (a === "" || b.startsWith("/") || b.startsWith(ROOT) ? b : `${a}/${b}`)));

export const edited = (original: Text, value: string): Text => ({ ...original, value });

export function folderOfPath(path: Text): Text {
  const { value } = path;
  if (value === ROOT || value.endsWith(UNKNOWN)) return edited(path, UNKNOWN);
  return edited(path, /(^|\/)\.{1,2}$/.test(value) ? posix.join(value, "..") : posix.dirname(value));
}

export const dirname = (path: Value = unknown): Value => across(path, (each) => folderOfPath(asText(each)));

/** Fills the holes of `"{}".format(…)` and of `"%s" % …`. */
export function filled(template: Text, hole: RegExp, args: Value[], named: ReadonlyMap<string, Value>): Value {
  let next = 0;
  const parts = template.value.split(hole).map((piece, at): Value => {
    if (at % 2 === 0) return text(piece, at === 0 ? template.literals : []);
    return (piece ? (named.get(piece) ?? args[Number(piece)]) : args[next++]) ?? unknown;
  });
  return concatenated(parts);
}

/** A file in it is at most a copy of one in the repository. */
export const TEMPORARY_FOLDER: Text = { ...text(`/tmp/${UNKNOWN}`), isPath: true };

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", "\n": "", "\\": "\\", "'": "'", '"': '"' };

/** The text of a string in Python or R. */
export const unescaped = (text: string): string =>
  text.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|.)/gis, (whole, code: string) =>
    code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? whole),
  );
