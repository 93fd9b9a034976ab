// Frames that are put together. A side that holds no target's columns is not a `Frame`, and its names are not known.
import { allArguments, argument, type Call } from "../flow/call.js";
import { bind, changed, columnsIn, copyOf, guessAt, oneFrame, stacked, withEachOrigin } from "../flow/frames.js";
import { type Frame, stringOf, textsOf, unknown, type Value } from "../flow/values.js";

/** A frame of series, as `pd.concat([df.a, df.b], axis=1)` makes. */
export function ofColumns(columns: [name: string | undefined, column: Value][]): Value {
  const named = columns.flatMap(([name, column]) =>
    name !== undefined && column.kind === "column" && column.origins.length > 0
      ? [[name, name === column.name ? column.origins : changed(column.origins, { indirect: true })] as const]
      : [],
  );
  return named.length > 0
    ? { kind: "frame", library: "pandas", shape: "table", whole: [], columns: new Map(named) }
    : unknown;
}

/** What is added to a name that both sides have. */
function suffixesOf({ name, named }: Call, library: Frame["library"]): (string | undefined)[] {
  const given = named.get("suffixes");
  if (given?.kind === "list") return given.items.map((item) => stringOf(item) ?? "");
  if (library === "polars") return ["", stringOf(named.get("suffix")) ?? "_right"];
  if (library !== "pandas") return [];
  if (name !== "join") return ["_x", "_y"];
  const suffixes = ["lsuffix", "rsuffix"].map((key) => stringOf(named.get(key)) ?? "");
  return suffixes.some(Boolean) ? suffixes : [];
}

/** `call.args[0]` is the right side. */
export function joined(left: Value | undefined, call: Call): Value {
  const { named, trace } = call;
  const sides = [oneFrame(left), oneFrame(argument(call, 0, "right", "other", "right_table"))];
  const library = (sides[0] ?? sides[1])?.library;
  if (!library) return unknown;
  // pandas' `merge` takes `how` before `on`, and its `join` matches `on` with the right side's index.
  const on = argument(call, library === "pandas" && call.name === "merge" ? 2 : 1, "on", "keys");
  const isOnIndex = library === "pandas" && call.name === "join";
  const keys = [
    [on, named.get("by"), named.get("left_on")],
    [isOnIndex ? undefined : (named.get("right_keys") ?? on), named.get("by"), named.get("right_on")],
  ];
  const shared = new Set(textsOf(on).map(({ value }) => value));
  const suffixes = suffixesOf(call, library);
  const results = sides.flatMap((side, at) => {
    if (!side) return [];
    bind(sides.every(Boolean) ? side : guessAt(side), allArguments(call), trace);
    columnsIn(side, keys[at] ?? [], trace);
    // With no key named, pandas joins on all the names that the sides share.
    if (library === "pandas" && !isOnIndex && !keys.flat().some(Boolean) && !named.has("left_index"))
      trace.escape(side);
    const [suffix, other] = [suffixes[at], sides[1 - at]];
    // Where the other side keeps its names as they are, a plain name may be its column and not this side's.
    const mayBeHidden = Boolean(suffix) && suffixes[1 - at] === "";
    const result = copyOf(mayBeHidden && !other ? withEachOrigin(side, { certainty: "possible" }) : side, {
      positions: undefined,
      keys: undefined,
    });
    for (const [name, origins] of side.columns) {
      if (shared.has(name)) result.columns.set(name, origins);
      else if (suffix) {
        if (!side.columns.has(name + suffix)) result.columns.set(name + suffix, changed(origins, { exact: false }));
        if (mayBeHidden && other?.columns.has(name)) result.columns.delete(name);
      }
    }
    return [result];
  });
  return stacked(results);
}
