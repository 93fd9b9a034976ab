// What every library's frames have in common: naming, choosing, adding and renaming columns.

import { type Need, UNKNOWN } from "../language.js";
import type { Trace } from "./trace.js";
import {
  across,
  type Column,
  derived,
  type Frame,
  framesOf,
  type List,
  leavesOf,
  list,
  numberOf,
  type Origin,
  partOf,
  stringOf,
  type Text,
  text,
  union,
  unknown,
  type Value,
} from "./values.js";

export const copyOf = (frame: Frame, changes: Partial<Frame> = {}): Frame => ({
  ...frame,
  columns: new Map(frame.columns),
  ...changes,
});

export const changed = (origins: Origin[], changes: Partial<Origin>): Origin[] =>
  origins.map((origin) => ({ ...origin, ...changes }));

export function withEachOrigin(frame: Frame, changes: Partial<Origin>): Frame {
  const columns = new Map(Array.from(frame.columns, ([name, origins]) => [name, changed(origins, changes)]));
  return { ...frame, columns, positions: frame.positions?.map((origins) => changed(origins, changes)) };
}

/** What code that was not followed made of a frame. It may still have the columns. */
export const guessAt = (frame: Frame): Frame =>
  frame.isGuess
    ? frame
    : { ...withEachOrigin(frame, { certainty: "possible" }), positions: undefined, isGuess: true, isComplete: false };

/** The rows go where they cannot be followed. Gives what may come back. */
export function lost(frame: Frame, trace: Trace): Frame {
  trace.escape(frame);
  return guessAt(frame);
}

/** The frame, for a place where a name that it lacks is no fault, or may be no column at all. */
export const lenient = (frame: Frame): Frame => (frame.isComplete ? { ...frame, isComplete: false } : frame);

export const rowOf = (frame: Frame): Frame => copyOf(frame, { shape: "row", keys: undefined });

/** Spark and DuckDB ignore letter case, and take `alias.name` and `name.field`. */
export function originsOf({ columns, aliases, library }: Frame, name: string): Origin[] {
  const aliased = aliases?.has(name) ? columns.get(aliases.get(name) ?? "") : undefined;
  const origins =
    columns.get(name) ?? columns.get(name.normalize("NFC")) ?? (aliased && changed(aliased, { exact: false }));
  if (origins || (library !== "spark" && library !== "duckdb")) return origins ?? [];
  const [whole, first, second] = [name, ...name.split(".")].map((part) => part.replaceAll("`", "").toLowerCase());
  const find = (wanted?: string) => [...columns].find(([other]) => other.toLowerCase() === wanted)?.[1];
  return find(whole) ?? find(first) ?? changed(find(second) ?? [], { certainty: "possible" });
}

/** `town_Alden` needs the column `town`, and its label `Alden`. */
function useMadeName(frame: Frame, name: Text, separator: string, trace: Trace): void {
  const [source] = [...frame.columns.keys()]
    .filter((column) => name.value.startsWith(column + separator))
    .sort((a, b) => b.length - a.length);
  if (source === undefined || frame.columns.has(name.value)) return;
  const origins = originsOf(frame, source);
  trace.use(origins, partOf(name, source, 0));
  trace.use(origins, name, [{ kind: "labels", labels: [name.value.slice(source.length + separator.length)] }]);
}

/** Records that this line names a column, and gives the column. */
export function columnNamed(frame: Frame, name: Text, trace: Trace, needs?: Need[]): Column {
  const origins = originsOf(frame, name.value);
  // A name that comes from the frame itself follows a rename, but nothing says what is done with the column.
  if (name.nameOf !== undefined || name.value.includes(UNKNOWN) || name.value === "*") trace.escape(frame);
  else if (origins.length > 0) trace.use(origins, name, needs);
  else if (frame.separator !== undefined) useMadeName(frame, name, frame.separator, trace);
  else if (!frame.columns.has(name.value)) trace.miss(frame, name);
  return { kind: "column", origins, mentions: [], name: name.value };
}

/** `"town" in row`, `row.get("town")`: a use, by code that may cope without the column. */
export function columnIfAny(frame: Frame, name: Text, trace: Trace): Column {
  trace.ask(name.value);
  return trace.guard(() => columnNamed(frame, name, trace));
}

/** A column that goes on as it is. No use is recorded. */
export const carried = (frame: Frame, name: string): Column => ({
  ...derived([], name),
  origins: originsOf(frame, name),
});

export function columnAt(frame: Frame, position: number, trace: Trace, written?: Text): Column {
  const origins = frame.positions?.at(position);
  if (origins) trace.use(origins, written, [{ kind: "position" }]);
  else trace.escape(frame);
  return { ...derived(), origins: changed(origins ?? [], { indirect: true }) };
}

/** Records the columns that the expressions among these values name. */
export function bind(frame: Frame, values: (Value | undefined)[], trace: Trace): void {
  for (const value of leavesOf(values, true)) {
    if (value.kind !== "column") continue;
    for (const { name, needs } of value.mentions) columnNamed(frame, name, trace, needs);
    if (value.isWide) trace.escape(frame);
  }
}

/** Records each of the values as a column's name, and gives the columns. Expressions must have been bound. */
export function columnsIn(frame: Frame, values: (Value | undefined)[], trace: Trace): Column[] {
  return leavesOf(values).flatMap((value): Column[] => {
    if (value.kind === "text") return [columnNamed(frame, value, trace)];
    if (value.kind === "column")
      return [value.source ? { ...value, origins: originsOf(frame, value.source.value) } : value];
    const number = numberOf(value);
    if (number !== undefined && frame.columns.has(String(number)))
      return [columnNamed(frame, text(String(number)), trace)];
    if (value.kind === "unknown" || value.kind === "external") trace.escape(frame);
    return [];
  });
}

/** The origins of a column once it is called `name`. One that is worked out from its namesake, as in `df["a"] = df["a"] * 2`, is still that column. */
function originsAs(frame: Frame, name: string, column: Column): Origin[] {
  const origins = column.source ? originsOf(frame, column.source.value) : column.origins;
  const old = originsOf(frame, name);
  if (origins.length > 0)
    return origins === old || origins.every((origin) => old.includes(origin))
      ? origins
      : changed(origins, { indirect: true });
  return column.mentions.some((mention) => mention.name.value === name) ? changed(old, { altered: true }) : [];
}

/** A frame of just these columns. */
export function narrowed(frame: Frame, columns: Column[]): Frame {
  const isWide = columns.some(({ isWide, name }) => isWide || name === "*" || name?.includes(UNKNOWN));
  const result = isWide ? copyOf(frame) : { ...frame, columns: new Map<string, Origin[]>(), whole: [] };
  for (const key of frame.keys ?? []) result.columns.set(key, originsOf(frame, key));
  for (const column of columns)
    if (column.name !== undefined) result.columns.set(column.name, originsAs(frame, column.name, column));
  return { ...result, positions: undefined };
}

/** A frame of just the columns that these values name. */
export const narrowedTo = (frame: Frame, values: (Value | undefined)[], trace: Trace): Frame =>
  narrowed(frame, columnsIn(frame, values, trace));

/** Sets a column in place. */
export function assignColumn(frame: Frame, name: string, value: Value, trace: Trace): void {
  trace.make(name);
  if (name === "" || name.includes(UNKNOWN)) frame.isComplete = false;
  const old = originsOf(frame, name);
  const made = value.kind === "column" ? originsAs(frame, name, value) : [];
  if (made.length > 0) frame.columns.set(name, made);
  else if (trace.hasJustUsed(old)) frame.columns.set(name, changed(old, { altered: true }));
  else frame.columns.set(name, trace.isConditional ? changed(old, { altered: true, certainty: "possible" }) : []);
}

/** `names` maps old names to new. `isSpelledOut` is false for a rule such as lower-casing, after which later lines still depend on the file's name. */
export function renamed(frame: Frame, names: Map<string, string>, isSpelledOut: boolean): Frame {
  const columns = new Map([...frame.columns].filter(([name]) => !names.has(name)));
  const taken = new Set<string>();
  for (const [from, to] of names) {
    const origins = changed(
      originsOf(frame, from),
      isSpelledOut && from !== to ? { indirect: true } : { exact: false },
    );
    // A name that the frame lacks renames nothing, and must not hide the column that has the new name.
    if (origins.length === 0 && !frame.columns.has(from)) continue;
    columns.set(to, taken.has(to) ? [...(columns.get(to) ?? []), ...origins] : origins);
    taken.add(to);
  }
  const isComplete = frame.isComplete && [...names].every(([from, to]) => to !== "" && frame.columns.has(from));
  return { ...frame, columns, isComplete, keys: frame.keys?.map((key) => names.get(key) ?? key) };
}

/** The frame's names, each remembering its column. */
export const namesOf = (frame: Frame): Text[] =>
  [...frame.columns.keys()]
    .filter((name) => !frame.keys?.includes(name))
    .map((name) => ({ ...text(name), nameOf: name }));

export function listOfNames(frame: Frame, trace: Trace): List {
  trace.looksAtNames++;
  return { ...list(namesOf(frame)), of: frame };
}

/** Gives all the columns new names, as `df.columns = …` and `names=[…]` do. */
export function relabelled(frame: Frame, value: Value | undefined, trace: Trace): Frame {
  const names = value?.kind === "list" && !value.isOpen ? value.items : [];
  if (names.length === 0 || !names.every((name): name is Text => stringOf(name) !== undefined))
    return lost(frame, trace);
  if (names.every(({ nameOf }) => nameOf !== undefined))
    return renamed(frame, new Map(names.map((name) => [name.nameOf ?? "", name.value])), false);
  // With more names than the file has columns, the frame is not what it was taken for.
  if (frame.positions && names.length > frame.positions.length) return lost(frame, trace);
  // These names hide the file's own, so later lines do not depend on those.
  const originsAt = (name: Text, at: number) =>
    frame.positions
      ? columnAt(frame, at, trace, name).origins
      : changed(originsOf(frame, name.value), { indirect: true });
  if (!frame.positions) trace.escape(frame);
  return { ...frame, isComplete: false, columns: new Map(names.map((name, at) => [name.value, originsAt(name, at)])) };
}

/** Renames each column by a function of its name. Later lines still depend on the file's name, not on a position. */
export function renamedBy(frame: Frame, rule: (name: Text) => Value, trace: Trace, names = namesOf(frame)): Frame {
  const renaming = (name: Text) =>
    across(rule(name), (made) => (made.kind === "text" ? { ...made, nameOf: name.nameOf } : made));
  return relabelled(frame, list(names.map(renaming)), trace);
}

export function without(frame: Frame, columns: Column[]): Frame {
  const result = copyOf(frame, { positions: undefined });
  for (const { name } of columns) if (name !== undefined) result.columns.delete(frame.aliases?.get(name) ?? name);
  return result;
}

export const oneFrame = (value: Value | undefined): Frame | undefined => {
  const [first, ...others] = framesOf(value);
  return first && others.reduce(union, first);
};

/** `concat`, `union` and their kin. */
export function stacked(values: (Value | undefined)[], isSideBySide = false): Value {
  const frame = oneFrame(list(values.filter((value) => value !== undefined)));
  return frame ? copyOf(frame, { isComplete: false, ...(isSideBySide && { positions: undefined }) }) : unknown;
}
