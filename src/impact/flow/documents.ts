// A parsed JSON or YAML file: dicts that lead to its tables, and the members inside their cells.

import { fileOf } from "../../formats/names.js";
import { groupBy, obtain } from "../../support/collections.js";
import { escapeRegExp } from "../../support/glob.js";
import type { Match, Target } from "../language.js";
import { columnNamed, guessAt, originsOf } from "./frames.js";
import { frameOf } from "./reads.js";
import type { Trace } from "./trace.js";
import {
  type Column,
  type Dict,
  derived,
  dict,
  either,
  type Frame,
  many,
  stringOf,
  type Text,
  text,
  textsOf,
  unknown,
  type Value,
} from "./values.js";

export interface DocumentSettings {
  library: string;
  /** What the language makes of a list of records. By default it is a list of the row. */
  records?(row: Frame): Value;
}

const JSON_LINES = /\.(jsonl|ndjson)$/i;
const STARTS_A_LIST = /^(\s|#.*\n|---)*(\[|-\s)/;

/** The keys that lead to a table: `body` and `results` for `api.json#body.results`. */
const keysOf = (path: string): string[] =>
  path
    .slice(fileOf(path).length + 1)
    .split(".")
    .filter(Boolean);

/** Does the key hold a list? The text is searched and not parsed, as it may be large. */
function isList(content: string, key: string | undefined): boolean {
  if (key === undefined) return content === "" || STARTS_A_LIST.test(content.slice(0, 4096));
  const named = String.raw`(?<!\w)${escapeRegExp(key)}["']?\s*:`;
  return new RegExp(String.raw`${named}\s*(#.*\s*)?(\[|-\s)`).test(content) || !new RegExp(named).test(content);
}

function tableAt(match: Match, settings: DocumentSettings, isOneFile: boolean, trace: Trace): Value {
  const { library, records = (row) => many(row) } = settings;
  const path = match.paths.at(-1) ?? "";
  const [key, content] = [keysOf(path).at(-1), trace.codebase.text(fileOf(path)) ?? ""];
  const isLine = JSON_LINES.test(path);
  const row = frameOf(match, { library, shape: "row" }, trace);
  Object.assign(row, { isComplete: isOneFile && match.certainty === "proven", positions: undefined });
  const { columns } = match.target;
  // These columns have no name in the file, so whatever reads the table may use them.
  const implied = (name: string): Column => ({
    ...columnNamed(guessAt(row), text(name), trace),
    origins: originsOf(row, name),
  });
  if (isLine) return row;
  if (columns.includes("geometry") && /"(FeatureCollection|Feature)"/.test(content)) {
    const features = many({ ...row, library: "geojson" });
    return key === undefined ? dict([[text("features"), features]]) : features;
  }
  if (isList(content, key)) {
    const isOfValues = columns.length === 1 && columns[0] === (key ?? "value");
    return isOfValues ? many(implied(key ?? "value")) : records(row);
  }
  const keyColumn = ["_key", "key"].find(
    (name) => columns.includes(name) && (key !== undefined || !content.includes(`"${name}"`)),
  );
  if (keyColumn === undefined) return row;
  implied(keyColumn);
  const isOfValues = columns.length === 2 && columns.includes("value");
  return dict([[unknown, isOfValues ? implied("value") : row]]);
}

function place(root: Dict, [key = "", ...rest]: string[], table: Value): void {
  const found = root.entries.find(([other]) => stringOf(other) === key);
  const entry: [Value, Value] = found ?? [text(key), rest.length > 0 ? dict() : table];
  if (!found) root.entries.push(entry);
  if (rest.length === 0) entry[1] = either([entry[1], table]);
  else if (entry[1].kind === "dict") place(entry[1], rest, table);
}

/** `data.towns`, `data["towns"]`, `data$towns` or `const { towns } = data`, but not a variable of that name. */
function takesMember(code: string, key: string): boolean {
  const name = escapeRegExp(key);
  return new RegExp(
    String.raw`[\w)\]?][.$]${name}(?![\w-])|["']${name}["']|[{,]\s*${name}\b[\w\s,:]{0,200}\}\s*(=|from\b)`,
  ).test(code);
}

/** Of records that moved inside a file, code reads the place whose key it takes, or else the top. */
function placesReadBy(code: string, places: string[][]): string[][] {
  const keyOf = ([path = ""]: string[]) => keysOf(path).at(-1) ?? "";
  const choices = [
    places.filter((place) => keyOf(place) !== "" && takesMember(code, keyOf(place))),
    places.filter((place) => keyOf(place) === ""),
    places.filter((place) => code.includes(keyOf(place))),
  ];
  return choices.find((some) => some.length > 0) ?? places;
}

/** Records a read of each table in the files that the path stands for. A line of JSON Lines gives one row. */
export function documentAt(path: Value | undefined, settings: DocumentSettings, trace: Trace): Value {
  trace.explain(path);
  const paths = textsOf(path);
  const isOneFile = paths.length === 1 && !/[*\0]/.test(paths[0]?.value.slice(1) ?? "");
  const root = dict();
  const tops: Value[] = [];
  const code = trace.codebase.text(trace.at.file) ?? "";
  for (const match of paths.flatMap(({ value }) => trace.resolve(value))) {
    const places = [...groupBy(match.paths, (each) => keysOf(each).join(".")).values()];
    for (const own of places.length > 1 ? placesReadBy(code, places) : places) {
      const table = tableAt({ ...match, paths: own }, settings, isOneFile, trace);
      const keys = keysOf(own[0] ?? "");
      if (keys.length > 0) place(root, keys, table);
      else tops.push(table);
    }
  }
  return either(root.entries.length > 0 ? [...tops, root] : tops);
}

/** For each target: its nested columns and their parents, as code reaches them. `tags[].name` is at `tags.name`. */
const nestedColumns = new WeakMap<Target, Map<string, string>>();

function nestedIn(target: Target): Map<string, string> {
  return obtain(nestedColumns, target, () => {
    const found = new Map<string, string>();
    for (const column of target.columns) {
      for (const { index } of column.matchAll(/(?<=[^\]])(?=[.[]|$)/g))
        found.set(column.slice(0, index).replaceAll("[]", ""), column.slice(0, index));
    }
    return found;
  });
}

/** `row.name` or `row["name"]`, for a document's row or for a cell that holds an object. */
export function documentMember(owner: Frame | Column, name: Text, trace: Trace): Value {
  if (owner.kind === "frame") {
    if (owner.library !== "geojson") return columnNamed(owner, name, trace);
    if (name.value === "properties") return { ...owner, library: "json" };
    const own = { geometry: name, id: text("feature_id") }[name.value];
    return own?.kind === "text" && owner.columns.has(own.value) ? columnNamed(owner, own, trace) : unknown;
  }
  const origins = owner.origins.flatMap((origin) => {
    const target = trace.codebase.targets.find((each) => each.name === origin.read.target);
    const nested = target ? nestedIn(target) : new Map<string, string>();
    const parent = `${origin.column.replaceAll("[]", "")}.`;
    // A target lists only the members that a finding is about.
    const hasMembers = name.value !== "length" && [...nested.keys()].some((each) => each.startsWith(parent));
    const column = nested.get(parent + name.value) ?? (hasMembers ? parent + name.value : undefined);
    return column === undefined ? [] : [{ ...origin, column, indirect: false }];
  });
  trace.use(origins, name);
  return { ...derived(), origins };
}
