import { allArguments, argument, type Call } from "../flow/call.js";
import {
  assignColumn,
  bind,
  columnNamed,
  columnsIn,
  copyOf,
  guessAt,
  namesOf,
  narrowed,
  originsOf,
  relabelled,
  renamed,
  rowOf,
  withEachOrigin,
  without,
} from "../flow/frames.js";
import { comparedWith } from "../flow/needs.js";
import { mentionsIn } from "../flow/predicates.js";
import {
  type Column,
  constantOf,
  derived,
  type Frame,
  framesOf,
  list,
  many,
  stringOf,
  type Text,
  text,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { UNKNOWN } from "../language.js";

export type Method = (frame: Frame, call: Call) => Value;

const keywords = (call: Call, names: string): (Value | undefined)[] =>
  names.split(" ").map((name) => call.named.get(name));
const keysOf = (value: Value | undefined): Value[] => (value?.kind === "dict" ? value.entries.map(([key]) => key) : []);
export const isOnColumns = (call: Call, position = 1): boolean => {
  const axis = argument(call, position, "axis");
  return constantOf(axis) === 1 || stringOf(axis) === "columns";
};
export const asTable = (frame: Frame): Frame =>
  copyOf(frame, { shape: frame.shape === "groups" ? "table" : frame.shape });
export const same: Method = (frame) => asTable(frame);
export const converted =
  (library: string): Method =>
  (frame) =>
    copyOf(frame, { library });
export const rows: Method = (frame) => many(rowOf(frame));

/** Takes columns by name, and keeps all of them. */
export const naming =
  (first: number, last = first + 1): Method =>
  (frame, call) => {
    const given = [
      ...call.args.slice(first, last),
      ...keywords(call, "by subset columns column time_column level cols weights"),
    ];
    columnsIn(frame, given, call.trace);
    return asTable(frame);
  };

/** Takes a dict whose keys are columns. */
export const byColumn: Method = (frame, call) => {
  columnsIn(
    frame,
    [
      ...call.args.flatMap(keysOf),
      frame.library === "spark" ? call.args[1] : undefined,
      ...keysOf(call.named.get("value")),
      call.named.get("subset"),
    ],
    call.trace,
  );
  return asTable(frame);
};

/** The keys of `{"old": "new"}` are values, unless another argument or an inner dict gives the replacement. */
export const replace: Method = (frame, call) => {
  const [first] = call.args;
  const isNested = first?.kind === "dict" && first.entries.some(([, value]) => value.kind === "dict");
  if (isNested || argument(call, 1, "value", "subset")) byColumn(frame, call);
  return withEachOrigin(asTable(frame), { altered: true });
};

export const group: Method = (frame, { args, trace }) => {
  const [key = "", ...others] = frame.keys ?? [];
  if (others.length === 0) comparedWith({ ...derived(), origins: originsOf(frame, key) }, args[0], trace);
  return asTable(frame);
};

export const inText: Method = (frame, call) => {
  const language = frame.library === "pandas" ? "expression" : "sql";
  const [first] = call.args;
  if (first?.kind === "unknown") call.trace.escape(frame);
  bind(
    frame,
    textsOf(...call.args).map((each) => derived(mentionsIn(each, language))),
    call.trace,
  );
  return asTable(frame);
};

/** The positional arguments and the keywords of `select`, `agg` and `with_columns`, as the columns that they make. */
function made(frame: Frame, call: Call): Column[] {
  const aliased = [...call.named].flatMap(([name, value]) =>
    columnsIn(frame, [value], call.trace).map((column) => ({ ...column, name })),
  );
  // `pl.col("a", "b")` makes two columns.
  const several = (column: Column): Column[] =>
    column.source ||
    column.origins.length > 0 ||
    frame.library !== "polars" ||
    column.name !== column.mentions[0]?.name.value
      ? [column]
      : [column, ...column.mentions.slice(1).map((mention) => derived([mention], mention.name.value))];
  return [...columnsIn(frame, call.args, call.trace).flatMap(several), ...aliased];
}

export function select(frame: Frame, call: Call): Value {
  if (frame.library === "duckdb" || call.name === "selectExpr")
    return copyOf(inText(frame, call) as Frame, { positions: undefined });
  return {
    ...narrowed({ ...frame, keys: frame.shape === "groups" ? frame.keys : undefined }, made(frame, call)),
    shape: "table",
  };
}

export function aggregate(frame: Frame, call: Call): Value {
  const { args, named, trace } = call;
  const [first] = args;
  if (frame.library === "polars" || frame.library === "duckdb" || (frame.library === "spark" && first?.kind !== "dict"))
    return select(frame, call);
  const firstOf = (pair: Value) => (pair.kind === "list" ? pair.items[0] : undefined);
  if (frame.library === "arrow")
    return narrowed(
      asTable(frame),
      columnsIn(frame, first?.kind === "list" ? first.items.map(firstOf) : [first], trace),
    );
  const pairs = [...named].flatMap(([name, pair]) =>
    columnsIn(frame, [firstOf(pair)], trace).map((column) => ({ ...column, name })),
  );
  const columns = [...columnsIn(frame, keysOf(first), trace), ...pairs];
  if (first?.kind === "unknown") trace.escape(frame);
  return columns.length > 0 ? narrowed(asTable(frame), columns) : asTable(frame);
}

export function grouped(frame: Frame, call: Call): Value {
  const given = [
    ...(frame.library === "pandas" ? call.args.slice(0, 1) : call.args),
    ...keywords(call, "by keys level group_by index_column"),
  ];
  const keys = columnsIn(frame, given, call.trace).flatMap(({ name }) => name ?? []);
  return copyOf(frame, { shape: "groups", keys, positions: undefined });
}

/** Whatever a function makes of a name stands for that column, and not for its position. */
function renamedBy(rule: Value, name: Text, call: Call): Value {
  const result = call.invoke(rule, [name]);
  return result.kind === "text" ? { ...result, nameOf: name.nameOf } : result;
}

export function rename(frame: Frame, call: Call): Value {
  const { args, trace } = call;
  const isPandas = frame.library === "pandas";
  const mapping = isPandas
    ? (call.named.get("columns") ?? (isOnColumns(call) ? argument(call, 0, "mapper") : undefined))
    : argument(call, 0, "mapping", "existing");
  if (!mapping) return asTable(frame);
  if (mapping.kind === "list") return relabelled(frame, mapping, trace);
  if (mapping.kind !== "dict" && mapping.kind !== "text")
    return relabelled(frame, list(namesOf(frame).map((name) => renamedBy(mapping, name, call))), trace);
  const pairs =
    mapping.kind === "dict" ? mapping.entries : [[mapping, argument(call, 1, "new") ?? args[1] ?? unknown] as const];
  const names = pairs.flatMap(([from, to]) =>
    columnsIn(frame, [from], trace).map(({ name = "" }): [string, string] => [name, stringOf(to) ?? ""]),
  );
  return renamed(
    frame,
    new Map(names),
    pairs.some(([from]) => from.kind !== "text" || from.nameOf === undefined),
  );
}

export function drop(frame: Frame, call: Call): Value {
  // Spark's `na.drop` drops rows.
  if (call.named.has("subset")) return naming(9)(frame, call);
  const labels = frame.library !== "pandas" ? call.args : isOnColumns(call) ? [argument(call, 0, "labels")] : [];
  const given = [...labels, call.named.get("columns")].filter(Boolean);
  // These drop a column only if it is there.
  const isLenient =
    frame.library === "spark" ||
    stringOf(call.named.get("errors")) === "ignore" ||
    constantOf(call.named.get("strict")) === false;
  return given.length > 0
    ? without(frame, columnsIn(isLenient ? guessAt(frame) : frame, given, call.trace))
    : asTable(frame);
}

export function withColumns(frame: Frame, call: Call): Value {
  const { name, args, named, trace } = call;
  const result = copyOf(frame);
  if (name === "assign") {
    for (const [key, value] of named)
      assignColumn(result, key, value.kind === "function" ? call.invoke(value, [result]) : value, trace);
  } else if (name === "withColumns") {
    for (const [key, value] of args[0]?.kind === "dict" ? args[0].entries : [])
      assignColumn(result, stringOf(key) ?? "", value, trace);
  } else if (name === "with_columns") {
    const columns = made(frame, call);
    const source = columns.some(({ isWide }) => isWide) ? withEachOrigin(frame, { altered: true }) : frame;
    for (const [key, origins] of narrowed({ ...source, keys: undefined }, columns).columns)
      result.columns.set(key, origins);
  } else assignColumn(result, stringOf(args[0]) ?? "", args[1] ?? unknown, trace);
  return result;
}

export function reshape(frame: Frame, call: Call): Value {
  const given = [...call.args.slice(0, 3), ...keywords(call, "index columns values on id_vars value_vars")];
  const columns = columnsIn(frame, given, call.trace);
  if (frame.shape === "groups") return frame;
  // Without a list of values, all the other columns are taken.
  if (!keywords(call, "values value_vars").some(Boolean) && call.args.length < 2) call.trace.escape(frame);
  return narrowed(frame, columns);
}

export function summarise(frame: Frame, call: Call): Value {
  const { name, args, trace } = call;
  if (frame.library === "spark" && args.length > 0) return narrowed(asTable(frame), columnsIn(frame, args, trace));
  if (frame.shape !== "groups") return name === "first" ? rowOf(frame) : copyOf(frame, { positions: undefined });
  return name === "size" || name === "len" || frame.library === "spark" ? narrowed(asTable(frame), []) : asTable(frame);
}

export function apply(frame: Frame, call: Call): Value {
  const [callee, ...rest] = call.args;
  if (call.name === "pipe" || (call.name === "transform" && frame.library === "spark"))
    return call.invoke(callee, [frame, ...rest], call.named);
  const isByRow = isOnColumns(call);
  if (!isByRow && frame.shape !== "groups") {
    call.trace.escape(frame);
    return withEachOrigin(frame, { altered: true });
  }
  // `transform("first")` keeps the columns.
  if (callee?.kind === "text" && !isByRow) return withEachOrigin(asTable(frame), { altered: true });
  const extra = call.named.get("args");
  const result =
    callee?.kind === "text"
      ? unknown
      : call.invoke(callee, [isByRow ? rowOf(frame) : asTable(frame), ...(extra?.kind === "list" ? extra.items : [])]);
  return framesOf(result)[0]
    ? copyOf(framesOf(result)[0] ?? frame, { shape: "table" })
    : isByRow
      ? derived()
      : narrowed(asTable(frame), []);
}

export function filter(frame: Frame, call: Call): Value {
  if (frame.library === "spark" || frame.library === "duckdb") return inText(frame, call);
  if (frame.library === "polars") {
    for (const [name, label] of call.named) {
      columnNamed(frame, text(name), call.trace);
      columnNamed(frame, text(name), call.trace, [
        { kind: "labels", labels: textsOf(label).map(({ value }) => value) },
      ]);
    }
    return naming(0, 9)(frame, call);
  }
  if (call.name === "where" || frame.library !== "pandas") return asTable(frame);
  if (frame.shape === "groups") call.invoke(call.args[0], [asTable(frame)]);
  else if (argument(call, 0, "items")) columnsIn(frame, [argument(call, 0, "items")], call.trace);
  else call.trace.escape(frame);
  return copyOf(asTable(frame), { positions: undefined });
}

/** The path that `to_csv` and its kin are given. */
export const outputOf = (call: Call): Value | undefined =>
  argument(call, 0, "path_or_buf", "path", "file", "excel_writer");

export function write(frame: Frame, call: Call): Value {
  call.trace.explain(...allArguments(call));
  call.trace.write(outputOf(call));
  const columns = call.named.get("columns");
  call.trace.escape(columns ? narrowed(frame, columnsIn(frame, [columns], call.trace)) : frame);
  return unknown;
}

/** `town` becomes `town_Alden`, `town_Brook` and so on. */
export function dummies(frame: Frame, call: Call): Value {
  const { named, trace } = call;
  columnsIn(frame, [call.name === "to_dummies" ? argument(call, 0, "columns") : named.get("columns")], trace);
  const given = named.get("prefix_sep") ?? named.get("separator");
  const separator = given ? stringOf(given) : "_";
  if (separator !== undefined && !named.has("prefix")) return copyOf(frame, { positions: undefined, separator });
  trace.escape(frame);
  return guessAt(frame);
}

export function affixed(frame: Frame, call: Call): Value {
  const affix = stringOf(call.args[0]) ?? UNKNOWN;
  const names = namesOf(frame).map((name) => ({
    ...name,
    value: call.name === "add_prefix" ? affix + name.value : name.value + affix,
  }));
  return relabelled(frame, list(names), call.trace);
}
