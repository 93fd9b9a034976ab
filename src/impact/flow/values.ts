import type { Certainty } from "../../model/report/uses.js";
import { type Need, type Read, UNKNOWN } from "../language.js";
import type { Definition } from "./syntax.js";

/** A string as it stands in the code. */
export interface Literal {
  value: string;
  file: string;
  line: number;
  isTall: boolean;
  /** Where the value starts in its line, or a little before. */
  start?: number | undefined;
  /** Identifies the run of the statement that holds it. */
  statement: number;
}

export interface Text {
  kind: "text";
  /** Parts that are not known are `UNKNOWN`. */
  value: string;
  /** The strings that it was put together from. */
  literals: Literal[];
  isPath?: boolean;
  /** It is a key of an object that the code writes out, as `id` is in `{ id: 1 }`. */
  isKey?: boolean;
  /** It was worked out from the name of this column, as in `[c.lower() for c in df.columns]`. */
  nameOf?: string | undefined;
}

/** The column of a data file that a frame's column holds. */
export interface Origin {
  read: Read;
  column: string;
  certainty: Certainty;
  /** An earlier line gave it another name. */
  indirect?: boolean;
  /** Its values are no longer the file's. */
  altered?: boolean;
  /** The code's name for it must equal the header's, spaces and all. */
  exact?: boolean;
  /** The code's name for it stands for its position, as `_c0` does. */
  isByPosition?: boolean;
}

/** A table, or a view of one, that holds columns of a target. Other tables are `unknown`. */
export interface Frame {
  kind: "frame";
  /** Whose table it is, such as `pandas`. */
  library: string;
  /** `records` is a list of rows. A language may add views of its own, such as `loc`. */
  shape: "table" | "groups" | "row" | "records" | (string & {});
  columns: Map<string, Origin[]>;
  /** The reader's own names for some of `columns`, such as `Unnamed: 0`. */
  aliases?: Map<string, string>;
  /** The reads whose columns it still carries without having named them. */
  whole: Read[];
  /** The columns in the file's order, for as long as a position in the frame is one in the file. */
  positions?: Origin[][] | undefined;
  /** The columns that it is grouped or indexed by. */
  keys?: string[] | undefined;
  /** It came out of code that was not followed, so it may be no table at all. */
  isGuess?: boolean;
  /** It has a column for each value of a column, named with this between them: `town_Alden`. */
  separator?: string;
  /** It has no names but those of `columns`, so asking for another fails. Clear it wherever that is not certain. */
  isComplete?: boolean;
}

/** A column's name in an expression that has yet to meet its frame, as in `pl.col("town")`. */
export interface Mention {
  name: Text;
  needs?: Need[];
}

/** A series, a cell, a mask or a column expression. */
export interface Column {
  kind: "column";
  /** Where it holds one column's values as they are: that column's origins, or its name. */
  origins: Origin[];
  source?: Text | undefined;
  mentions: Mention[];
  /** What it is called in the frame that it goes into. */
  name?: string | undefined;
  /** It stands for columns that are not named, as `pl.all()` does. */
  isWide?: boolean;
}

export interface List {
  kind: "list";
  items: Value[];
  /** Its length is not known, and each element is like one of `items`. */
  isOpen?: boolean;
  isTuple?: boolean;
  /** It is the list of this frame's names. */
  of?: Frame;
}

export interface Dict {
  kind: "dict";
  entries: [key: Value, value: Value][];
}

/** The variables that some code sees. */
export interface Variables {
  readonly file: string;
  get(name: string): Value | undefined;
  set(name: string, value: Value): void;
  /** Sets the variable in the nearest scope that has it, or else in the outermost. */
  update(name: string, value: Value): void;
}

export interface Callable {
  kind: "function";
  definition: Definition;
  scope: Variables;
  self?: Value;
}

/** A class or one of its instances. */
export interface Instance {
  kind: "class" | "instance";
  attributes: Map<string, Value>;
  parents: Instance[];
  /** The fields that a class declares without a default. */
  fields?: Text[];
}

/** Something from a library, by its dotted name. `settings` are what earlier calls gave it. */
export interface External {
  kind: "external";
  name: string;
  settings?: Map<string, Value>;
}

export type Value =
  | { kind: "unknown" }
  | { kind: "constant"; value: number | boolean | null }
  | { kind: "either"; options: Value[] }
  | { kind: "slice"; from: Value | undefined; to: Value | undefined }
  /** An open file, or its text. `wasAdvanced`: the code has taken lines from it by itself. */
  | { kind: "file"; path: Value; encoding: Value | undefined; wasAdvanced?: boolean }
  /** A module or a package of this repository, by its path without the ending. */
  | { kind: "module"; path: string }
  | Text
  | List
  | Dict
  | Frame
  | Column
  | Callable
  | Instance
  | External;

export const unknown: Value = { kind: "unknown" };
export const constant = (value: number | boolean | null): Value => ({ kind: "constant", value });
export const text = (value: string, literals: Literal[] = []): Text => ({ kind: "text", value, literals });
export const list = (items: Value[]): List => ({ kind: "list", items });
export const many = (...items: Value[]): List => ({ kind: "list", items, isOpen: true });
export const dict = (entries: Dict["entries"] = []): Dict => ({ kind: "dict", entries });
export const external = (name: string, settings?: Record<string, Value | undefined>): External => ({
  kind: "external",
  name,
  settings: settings && new Map(Object.entries(settings).filter((entry): entry is [string, Value] => !!entry[1])),
});
export const derived = (mentions: Mention[] = [], name?: string): Column => ({
  kind: "column",
  origins: [],
  mentions,
  name,
});

export const optionsOf = (value: Value | undefined): Value[] =>
  value?.kind === "either" ? value.options : value ? [value] : [];

/** Those of the value's options that are frames. `framesOf` also looks inside lists and dicts. */
export const framesIn = (value: Value | undefined): Frame[] => optionsOf(value).filter((each) => each.kind === "frame");

export const entriesOf = (value: Value | undefined): Dict["entries"] => (value?.kind === "dict" ? value.entries : []);
export const dictKeys = (value: Value | undefined): Value[] => entriesOf(value).map(([key]) => key);
export const dictValues = (value: Value | undefined): Value[] => entriesOf(value).map(([, each]) => each);

/** An open file stands for its path. */
export const pathIn = (value: Value): Value => (value.kind === "file" ? value.path : value);

/** The string, if all of it is known. */
export const stringOf = (value: Value | undefined): string | undefined =>
  value?.kind === "text" && !value.value.includes(UNKNOWN) ? value.value : undefined;

/** A part of a string that is a name of its own, as `town` is in `"town == 'Alden'"`. `index` is where it starts. */
export function partOf(whole: Text, value: string, index = whole.value.indexOf(value)): Text {
  const literal =
    whole.literals.find((each) => each.value === whole.value) ??
    whole.literals.find((each) => each.value.includes(value));
  if (!literal) return text(value);
  const before = literal.value.slice(
    0,
    Math.max(literal.value === whole.value ? index : literal.value.indexOf(value), 0),
  );
  const lines = literal.isTall ? before.split("\n") : [before];
  const start =
    literal.start === undefined ? undefined : (lines.length > 1 ? 0 : literal.start) + (lines.at(-1)?.length ?? 0);
  return text(value, [{ ...literal, value, line: literal.line + lines.length - 1, start }]);
}

export const constantOf = (value: Value | undefined) => (value?.kind === "constant" ? value.value : undefined);

export const numberOf = (value: Value | undefined): number | undefined =>
  value?.kind === "constant" && typeof value.value === "number" ? value.value : undefined;

/** Names and tables are seldom kept deeper than this in lists and dicts. */
const DEEPEST = 12;

/** A value, or all that it holds if it is a list. With `inDicts`, a dict's keys and values too. */
export function leavesOf(values: (Value | undefined)[], inDicts = false): Value[] {
  const leaves: Value[] = [];
  const seen = new Set<Value>();
  const visit = (value: Value | undefined, depth: number): void => {
    if (!value || depth > DEEPEST || seen.has(value)) return;
    seen.add(value);
    if (value.kind === "either") for (const option of value.options) visit(option, depth);
    else if (value.kind === "list") for (const item of value.items) visit(item, depth + 1);
    else if (value.kind !== "dict" || !inDicts) leaves.push(value);
    else for (const entry of value.entries) for (const part of entry) visit(part, depth + 1);
  };
  for (const value of values) visit(value, 0);
  return leaves;
}

export const textsOf = (...values: (Value | undefined)[]): Text[] =>
  leavesOf(values).filter((leaf) => leaf.kind === "text");

export const framesOf = (...values: (Value | undefined)[]): Frame[] =>
  leavesOf(values, true).filter((leaf) => leaf.kind === "frame");

function distinct(origins: Origin[]): Origin[] {
  const same = (a: Origin, b: Origin) =>
    a.read === b.read && a.column === b.column && a.indirect === b.indirect && a.certainty === b.certainty;
  const kept: Origin[] = [];
  for (const origin of origins) {
    const twin = kept.findIndex((other) => same(other, origin));
    if (twin < 0) kept.push(origin);
    else if (origin.altered) kept[twin] = origin;
  }
  return kept;
}

/** A frame with the columns of both. */
export function union(a: Frame, b: Frame): Frame {
  const columns = new Map(a.columns);
  for (const [name, origins] of b.columns) {
    if (columns.get(name) !== origins) columns.set(name, distinct([...(columns.get(name) ?? []), ...origins]));
  }
  const positions =
    a.positions === b.positions
      ? a.positions
      : b.positions && a.positions?.map((each, at) => distinct([...each, ...(b.positions?.[at] ?? [])]));
  return {
    ...a,
    columns,
    positions,
    whole: [...new Set([...a.whole, ...b.whole])],
    isComplete: a.isComplete && b.isComplete,
  };
}

const MOST_OPTIONS = 64;

const isBlank = (value: Value): boolean =>
  value.kind === "column" && value.origins.length + value.mentions.length === 0 && !value.isWide;

function isSame(a: Value, b: Value): boolean {
  if (a.kind === "column" && b.kind === "column")
    return (
      a === b || (isBlank(a) && isBlank(b)) || (a.origins === b.origins && a.mentions.length + b.mentions.length === 0)
    );
  if (a.kind === "text" || a.kind === "constant") return a.kind === b.kind && a.value === b.value;
  return a === b || (a.kind === "external" && b.kind === "external" && a.name === b.name && a.settings === b.settings);
}

/** Any one of the values. Frames become one, so that ten optional filters do not make a thousand. */
export function either(values: Value[]): Value {
  if (values.length === 1) return values[0] ?? unknown;
  const options: Value[] = [];
  for (const value of values.flatMap(optionsOf)) {
    if (options.some((other) => isSame(other, value))) continue;
    const twin =
      value.kind === "frame" ? options.findIndex((other) => other.kind === "frame" && other.shape === value.shape) : -1;
    const other = options[twin];
    if (value.kind === "frame" && other?.kind === "frame") options[twin] = union(other, value);
    else if (options.length < MOST_OPTIONS || value.kind === "frame") options.push(value);
    else if (!options.includes(unknown)) options.push(unknown);
  }
  return options.length > 1 ? { kind: "either", options } : (options[0] ?? unknown);
}

/** Applies an operation to each thing that the value may be. */
export const across = (value: Value, operate: (option: Value) => Value): Value =>
  value.kind === "either" ? either(value.options.map(operate)) : operate(value);

export function inherited(owner: Instance, name: string): Value | undefined {
  let found = owner.attributes.get(name);
  for (const parent of owner.parents) found ??= inherited(parent, name);
  return found;
}
