import { allArguments, argument, type Call, keyword } from "../flow/call.js";
import {
  assignColumn,
  carried,
  columnNamed,
  columnsIn,
  copyOf,
  guessAt,
  lost,
  narrowed,
  narrowedTo,
  relabelled,
  renamed,
  renamedBy,
  rowOf,
  withEachOrigin,
  without,
} from "../flow/frames.js";
import { comparedWith } from "../flow/needs.js";
import { bindNamesIn } from "../flow/predicates.js";
import {
  type Column,
  constantOf,
  derived,
  dictKeys,
  dictValues,
  entriesOf,
  type Frame,
  framesOf,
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

/** `itertuples` puts the index first, unless it is told not to. */
export const tuples: Method = (frame, call) => {
  const hasIndex = constantOf(call.named.get("index")) !== false;
  return many({ ...rowOf(frame), positions: hasIndex ? frame.positions && [[], ...frame.positions] : frame.positions });
};

/** Keeps only the columns of the first argument, if that is given. */
export const choosing =
  (name: string, otherwise: Method): Method =>
  (frame, call) =>
    argument(call, 0, name) ? narrowedTo(frame, [argument(call, 0, name)], call.trace) : otherwise(frame, call);

/** Takes columns by name, and keeps all of them. */
export const naming =
  (first: number, last = first + 1): Method =>
  (frame, call) => {
    const named = keywords(call, "by subset columns column time_column level cols weights");
    columnsIn(frame, [...call.args.slice(first, last), ...named], call.trace);
    return asTable(frame);
  };

/** Takes a dict whose keys are columns. */
export const byColumn: Method = (frame, { args, named, trace }) => {
  const keys = [...args, named.get("value")].flatMap(dictKeys);
  columnsIn(frame, [...keys, frame.library === "spark" ? args[1] : undefined, named.get("subset")], trace);
  return asTable(frame);
};

/** The keys of `{"old": "new"}` are values, unless another argument or an inner dict gives the replacement. */
export const replace: Method = (frame, call) => {
  const isNested = dictValues(call.args[0]).some(({ kind }) => kind === "dict");
  if (isNested || argument(call, 1, "value", "subset")) byColumn(frame, call);
  return withEachOrigin(asTable(frame), { altered: true });
};

export const group: Method = (frame, { args, trace }) => {
  const [key = "", ...others] = frame.keys ?? [];
  if (others.length === 0) comparedWith(carried(frame, key), args[0], trace);
  return asTable(frame);
};

export const inText: Method = (frame, call) => {
  if (call.args[0]?.kind === "unknown") call.trace.escape(frame);
  bindNamesIn(frame, textsOf(...call.args), frame.library === "pandas" ? "expression" : "sql", call.trace);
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
  const keys = frame.shape === "groups" ? frame.keys : undefined;
  return narrowed({ ...frame, keys, shape: "table" }, made(frame, call));
}

export function aggregate(frame: Frame, call: Call): Value {
  const { args, named, trace } = call;
  const [first] = args;
  if (frame.library === "polars" || frame.library === "duckdb" || (frame.library === "spark" && first?.kind !== "dict"))
    return select(frame, call);
  const firstOf = (pair: Value) => (pair.kind === "list" ? pair.items[0] : undefined);
  if (frame.library === "arrow")
    return narrowedTo(asTable(frame), first?.kind === "list" ? first.items.map(firstOf) : [first], trace);
  const pairs = [...named].flatMap(([name, pair]) =>
    columnsIn(frame, [firstOf(pair)], trace).map((column) => ({ ...column, name })),
  );
  const columns = [...columnsIn(frame, dictKeys(first), trace), ...pairs];
  if (first?.kind === "unknown") trace.escape(frame);
  return columns.length > 0 ? narrowed(asTable(frame), columns) : asTable(frame);
}

export function grouped(frame: Frame, call: Call): Value {
  const args = frame.library === "pandas" ? call.args.slice(0, 1) : call.args;
  const given = [...args, ...keywords(call, "by keys level group_by index_column")];
  const keys = columnsIn(frame, given, call.trace).flatMap(({ name }) => name ?? []);
  return copyOf(frame, { shape: "groups", keys, positions: undefined });
}

export function rename(frame: Frame, call: Call): Value {
  const { trace } = call;
  const isPandas = frame.library === "pandas";
  const mapping = isPandas
    ? (call.named.get("columns") ?? (isOnColumns(call) ? argument(call, 0, "mapper") : undefined))
    : argument(call, 0, "mapping", "existing");
  if (!mapping) return asTable(frame);
  if (mapping.kind === "list") return relabelled(frame, mapping, trace);
  if (mapping.kind !== "dict" && mapping.kind !== "text")
    return renamedBy(frame, (name) => call.invoke(mapping, [name]), trace);
  const pairs = mapping.kind === "dict" ? mapping.entries : [[mapping, argument(call, 1, "new")] as const];
  const names = pairs.flatMap(([from, to]) =>
    columnsIn(frame, [from], trace).map(({ name = "" }): [string, string] => [name, stringOf(to) ?? ""]),
  );
  const isSpelledOut = pairs.some(([from]) => from.kind !== "text" || from.nameOf === undefined);
  return renamed(frame, new Map(names), isSpelledOut);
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
    for (const [key, value] of entriesOf(args[0])) assignColumn(result, stringOf(key) ?? "", value, trace);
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
  if (frame.library === "spark" && args.length > 0) return narrowedTo(asTable(frame), args, trace);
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
  const args = [isByRow ? rowOf(frame) : asTable(frame), ...(extra?.kind === "list" ? extra.items : [])];
  const [result] = callee?.kind === "text" ? [] : framesOf(call.invoke(callee, args));
  if (result) return copyOf(result, { shape: "table" });
  return isByRow ? derived() : narrowed(asTable(frame), []);
}

export function filter(frame: Frame, call: Call): Value {
  if (frame.library === "spark" || frame.library === "duckdb") return inText(frame, call);
  if (frame.library === "polars") {
    for (const [name, label] of call.named) {
      columnNamed(frame, text(name), call.trace);
      const labels = textsOf(label).map(({ value }) => value);
      columnNamed(frame, text(name), call.trace, [{ kind: "labels", labels }]);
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
  call.trace.escape(columns ? narrowedTo(frame, [columns], call.trace) : frame);
  return unknown;
}

/** `town` becomes `town_Alden`, `town_Brook` and so on. */
export function dummies(frame: Frame, call: Call): Value {
  const { named, trace } = call;
  columnsIn(frame, [call.name === "to_dummies" ? argument(call, 0, "columns") : named.get("columns")], trace);
  const given = keyword(call, "prefix_sep", "separator");
  const separator = given ? stringOf(given) : "_";
  if (separator !== undefined && !named.has("prefix")) return copyOf(frame, { positions: undefined, separator });
  return lost(frame, trace);
}

export function affixed(frame: Frame, call: Call): Value {
  const affix = stringOf(call.args[0]) ?? UNKNOWN;
  const rule = ({ value }: Text) => text(call.name === "add_prefix" ? affix + value : value + affix);
  return renamedBy(frame, rule, call.trace);
}
