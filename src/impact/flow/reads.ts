// A call of a reader gives a frame of the columns of each target that its path stands for.

import { fileOf } from "../../formats/names.js";
import { type Match, type ReaderOptions, UNKNOWN } from "../language.js";
import { changed } from "./frames.js";
import type { Trace } from "./trace.js";
import { type Frame, type Origin, type Text, textsOf, type Value } from "./values.js";

/** In a workbook, only the sheet that is asked for. Which one is the first is not known here. */
function ofSheet(match: Match, sheet: Value | undefined): Match[] {
  if (match.paths.every((path) => fileOf(path) === path)) return [match];
  const names = textsOf(sheet).map(({ value }) => value);
  if (names.length === 0) return [{ ...match, certainty: "possible" }];
  const paths = match.paths.filter((path) => names.includes(path.slice(fileOf(path).length + 1)));
  return paths.length > 0 ? [{ ...match, paths }] : [];
}

export interface ReadSettings {
  library: string;
  shape?: Frame["shape"];
  options?: ReaderOptions | undefined;
  /** The reader keeps the spaces around a name. */
  exact?: boolean;
  /** The reader's own names for some of the columns, by the target's. */
  spellings?(columns: readonly string[]): Map<string, string>;
}

/** Records a read on this line, and gives its frame. */
export function frameOf({ target, paths, certainty }: Match, settings: ReadSettings, trace: Trace): Frame {
  const { library, shape = "table", options, exact } = settings;
  const { file, line } = trace.at;
  const read = trace.add({ target: target.name, paths, file, line, certainty, options, followed: true });
  const origins = target.columns.map((column): Origin[] => [{ read, column, certainty, exact }]);
  const columns = new Map(target.columns.map((column, at) => [column, origins[at] ?? []]));
  const aliases = new Map(Array.from(settings.spellings?.(target.columns) ?? [], ([column, name]) => [name, column]));
  return { kind: "frame", library, shape, columns, aliases, whole: [read], positions: origins };
}

/** Does the path stand for just the one file, whose names the reader takes from its first line or from its schema? */
function isPlain(paths: Text[], { certainty }: Match, options: ReaderOptions | undefined): boolean {
  const known = paths.filter(({ value }) => value !== UNKNOWN);
  const isOneFile =
    known.length === 1 && /^[^*?[{]+\.\w+$/.test(known[0]?.value ?? "") && !known[0]?.value.includes(UNKNOWN, 1);
  return certainty === "proven" && isOneFile && (!options || !("headerLine" in options) || options.headerLine === 1);
}

/** One frame for each target that the path stands for. `sheet` is the name that a workbook is asked for. */
export function framesAt(path: Value | undefined, settings: ReadSettings, trace: Trace, sheet?: Value): Frame[] {
  trace.explain(path);
  const paths = textsOf(path);
  return paths
    .flatMap(({ value }) => trace.resolve(value))
    .flatMap((match) => ofSheet(match, sheet))
    .map((match) => ({ ...frameOf(match, settings, trace), isComplete: isPlain(paths, match, settings.options) }));
}

/** Where a reader takes no header, it numbers the columns. */
export function numbered(frame: Frame, nameAt: (position: number) => string): Frame {
  const origins = (frame.positions ?? []).map((each) => changed(each, { exact: false, isByPosition: true }));
  return { ...frame, isComplete: false, columns: new Map(origins.map((each, at) => [nameAt(at), each])) };
}
