// dplyr, tidyr, and the functions of base R that name columns the same way.

import { words } from "../../support/text.js";
import type { Call, Run } from "../flow/call.js";
import {
  assignColumn,
  carried,
  changed,
  columnNamed,
  copyOf,
  guessAt,
  lenient,
  lost,
  namesOf,
  narrowed,
  originsOf,
  renamed,
  renamedBy,
  withEachOrigin,
  without,
} from "../flow/frames.js";
import type { Trace } from "../flow/trace.js";
import {
  type Column,
  constantOf,
  derived,
  either,
  type Frame,
  framesIn,
  leavesOf,
  list,
  optionsOf,
  stringOf,
  type Text,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { formulasIn, type Lazy, lazy, lazyArguments, maskOf, requireColumn, take } from "./quoted.js";
import { calleeOf, type Selection, selectionOf } from "./selection.js";

/** `args` are those after the table. */
type Verb = (frame: Frame, args: Lazy[], call: Call) => Value;

/** Settings of a verb, such as `.groups` and `na.rm`, which make no column. */
const SETTING = /^(\.\w+|na\.rm)$/;
const COLUMN_SETTING = /^\.(by|before|after)$/;

/** Works out each argument with the columns in sight. */
export function look(frame: Frame, args: (Lazy | undefined)[], call: Call): Value[] {
  return args.flatMap((arg) => {
    if (!arg) return [];
    if (COLUMN_SETTING.test(arg.label?.value ?? "")) return selectionOf(frame, [arg], call).chosen;
    const value = arg.force(frame);
    requireColumn(value, call.trace);
    return [value];
  });
}

const sameRows: Verb = (frame, args, call) => {
  look(frame, args, call);
  return frame;
};

/** Sets one column of a copy that is being made. */
export function setColumn(frame: Frame, name: Text, value: Value, trace: Trace): void {
  const old = originsOf(frame, name.value);
  if (constantOf(value) === null) {
    // Removing a column that is not there does no harm.
    columnNamed(guessAt(frame), name, trace);
    frame.columns.delete(name.value);
    frame.positions = undefined;
    return;
  }
  // In `amount = amount * 2` both sides have to follow a rename.
  if (trace.hasJustUsed(old)) trace.use(old, name);
  assignColumn(frame, name.value, value, trace);
}

/** Adds a column for each labelled argument, in order. Also gives the names of all that the arguments make or name. */
export function mutated(frame: Frame, args: Lazy[], call: Call, isSummary = false): { result: Frame; names: string[] } {
  const { trace } = call;
  const result = copyOf(frame);
  const names = args.flatMap((arg) => {
    trace.at.usesBefore = trace.uses.length;
    const values = look(result, [arg], call);
    const { label } = arg;
    if (!label || label.value === ".by") {
      const columns = leavesOf(values).flatMap((each) =>
        each.kind === "column" && each.name !== undefined ? [each.name] : [],
      );
      if (columns.length === 0 || calleeOf(arg.expression) === "%across") result.isComplete = false;
      return columns;
    }
    if (SETTING.test(label.value)) return [];
    if (isSummary) result.columns.set(label.value, []);
    else setColumn(result, label, values[0] ?? unknown, trace);
    return [label.value];
  });
  return { result, names };
}

export function only(frame: Frame, names: string[]): Frame {
  const columns = names.map((name) => carried(frame, name));
  return { ...narrowed(frame, columns), isComplete: false };
}

const keeping =
  (isSummary: boolean): Verb =>
  (frame, args, call) => {
    const { result, names } = mutated(frame, args, call, isSummary);
    return only(result, names);
  };

const count: Verb = (frame, args, call) => {
  look(frame, [take(args, "wt", false), take(args, "sort", false)], call);
  const name = stringOf(take(args, "name", false)?.force()) ?? "n";
  const { result, names } = mutated(frame, args, call);
  result.columns.set(name, []);
  return call.name === "%add_count" ? result : only(result, [...names, name]);
};

const rename: Verb = (frame, args, call) => {
  const { chosen, names } = selectionOf(frame, args, call);
  return renamed(frame, new Map(names.map((from, at) => [from, chosen[at]?.name ?? from])), true);
};

/** Names the columns in these arguments, and passes over the others. */
const naming =
  (labels: string, positions = 99): Verb =>
  (frame, args, call) => {
    const unlabelled = args.filter(({ label }) => !label).slice(0, positions);
    selectionOf(frame, [...unlabelled, ...args.filter(({ label }) => label && words(labels).has(label.value))], call);
    return frame;
  };

/** A copy that may have more columns, in another order.*/
export const open = (frame: Frame): Frame => copyOf(frame, { isComplete: false, positions: undefined });

function withMade(frame: Frame, made: string[]): Frame {
  const result = open(frame);
  for (const name of made) result.columns.set(name, []);
  return result;
}

const unlabelled = (...args: (Lazy | undefined)[]) => args.map((arg) => arg && { ...arg, label: undefined });

/** The chosen columns become values, so those that are not named cannot be followed. */
export function lengthened({ frame, chosen, dropped, isWide }: Selection, made: string[], trace: Trace): Frame {
  if (isWide || chosen.length === 0) trace.escape(frame);
  const kept = dropped.map(({ name = "" }) => name);
  return withMade(chosen.length > 0 ? without(frame, chosen) : only(frame, kept), made);
}

/** A name that a verb is to make, as a string or bare. */
function newNames(arg: Lazy | undefined, fallback?: string): string[] {
  const value = arg?.force(unknown);
  const bare =
    arg?.expression?.is === "call" && calleeOf(arg.expression) === "%symbol"
      ? arg.force(unknown, arg.expression.args[0]?.value)
      : undefined;
  const names = textsOf(value).length > 0 ? textsOf(value) : textsOf(bare);
  return arg ? names.map((name) => name.value) : fallback ? [fallback] : [];
}

const longer: Verb = (frame, args, call) => {
  const isGather = call.name === "%gather";
  const made = [
    newNames(take(args, "key names_to", isGather), isGather ? "key" : "name"),
    newNames(take(args, "value values_to", isGather), "value"),
  ];
  const columns = args.filter(({ label }) => !label || label.value === "cols");
  return lengthened(selectionOf(frame, unlabelled(...columns), call), made.flat(), call.trace);
};

const wider: Verb = (frame, args, call) => {
  const isSpread = call.name === "%spread";
  const spread = unlabelled(take(args, "key names_from", isSpread), take(args, "value values_from", isSpread));
  selectionOf(frame, unlabelled(take(args, "id_cols")), call);
  return open(without(frame, selectionOf(frame, spread, call).chosen));
};

const splitOrJoin: Verb = (frame, args, call) => {
  const isKept = constantOf(take(args, "remove cols_remove", false)?.force()) === false;
  const first = take(args, "col cols");
  const made = newNames(call.name === "%unite" ? first : take(args, "into names"));
  const given = call.name === "%unite" ? args.filter(({ label }) => !label) : unlabelled(first);
  const { chosen } = selectionOf(frame, given, call);
  return withMade(isKept ? frame : without(frame, chosen), made);
};

/** `across(cols, f)`, and the older `mutate_at(df, cols, f)`. Gives the columns. */
function overColumns(frame: Frame, args: Lazy[], call: Call): Column[] {
  const given = /%(pick|group_by_at|select_at)/.test(call.name)
    ? args.splice(0)
    : unlabelled(take(args, ".cols .vars cols"));
  const { chosen, names, isWide } = selectionOf(frame, given, call);
  if (isWide || chosen.length === 0) call.trace.escape(frame);
  for (const arg of args)
    for (const each of leavesOf([arg.force(frame)], true)) if (each.kind === "function") call.invoke(each, [derived()]);
  if (/%(across|mutate_at)/.test(call.name) && args.length > 0)
    for (const name of chosen.length > 0 ? names : [...frame.columns.keys()])
      frame.columns.set(name, changed(originsOf(frame, name), { altered: true }));
  return chosen;
}

const scoped: Verb = (frame, args, call) => {
  const result = open(frame);
  const names = overColumns(result, args, call).map(({ name = "" }) => name);
  if (call.name === "%group_by_at") return { ...result, keys: names };
  return /summari|select/.test(call.name) && names.length > 0 ? only(result, names) : result;
};

/** In R, the columns that a table is grouped by have names like any other. */
export const allRenamedBy = (frame: Frame, rule: (name: Text) => Value, trace: Trace): Frame =>
  renamedBy(frame, rule, trace, namesOf({ ...frame, keys: undefined }));

const VERBS: Record<string, Verb> = {
  "filter arrange slice slice_max slice_min slice_head slice_tail slice_sample top_n sample_n sample_frac setkey setorder":
    sameRows,
  "mutate transform": (frame, args, call) => mutated(frame, args, call).result,
  transmute: keeping(false),
  "summarise summarize reframe": keeping(true),
  group_by: (frame, args, call) => {
    const { result, names } = mutated(frame, args, call);
    const isAdding = args.some(({ label }) => /^\.?add$/.test(label?.value ?? ""));
    return { ...result, keys: isAdding ? [...(frame.keys ?? []), ...names] : names };
  },
  distinct: (frame, args, call) =>
    (args.length === 0 || take(args, ".keep_all", false) ? sameRows : keeping(false))(frame, args, call),
  "count add_count tally tabyl": count,
  select: (frame, args, call) => selectionOf(frame, args, call).result(),
  rename: rename,
  pull: (frame, args, call) => selectionOf(frame, unlabelled(...args), call).chosen[0] ?? derived(),
  "drop_na fill": naming(""),
  "relocate separate_rows unnest column_to_rownames": (frame, args, call) =>
    open(naming(".before .after cols var")(frame, args, call) as Frame),
  complete: (frame, args, call) => open(sameRows(frame, args, call) as Frame),
  "nest ddply": (frame, args, call) => {
    call.trace.unsure(() => look(frame, args, call));
    return lost(frame, call.trace);
  },
  subset: (frame, args, call) => {
    look(frame, [take(args, "subset")], call);
    return selectionOf(frame, unlabelled(take(args, "select")), call).result();
  },
  with: (frame, args) => args[0]?.force(frame) ?? unknown,
  within: (frame, args) => {
    args[0]?.force(lenient(frame));
    return withEachOrigin(open(frame), { altered: true });
  },
  "pivot_longer gather": longer,
  "pivot_wider spread": wider,
  "separate separate_wider_delim unite": splitOrJoin,
  "mutate_at summarise_at summarize_at group_by_at select_at filter_at": scoped,
  rename_with: (frame, args, call) => {
    const rule = take(args, ".fn")?.force();
    if (args.length > 0) return lost(frame, call.trace);
    return allRenamedBy(frame, (name) => call.invoke(rule, [name]), call.trace);
  },
};

/** The arguments of a verb on another table may still use a target's, as in `filter(shops, id %in% orders$shop)`. */
function onOtherTable(table: Value, args: Lazy[], call: Call): Value {
  const values = args.map((arg) => arg.force(unknown));
  for (const formula of formulasIn(values)) lazy(formula, call).force(unknown);
  call.trace.escape(table, list(values));
  return table.kind === "column" ? derived() : unknown;
}

const asRun =
  (verb: Verb): Run =>
  (call) => {
    const args = lazyArguments(call);
    // To `mutate`, `data = …` and `x = …` are new columns.
    const labels = { "%subset": "x", "%with": "data", "%within": "data" }[call.name] ?? ".data .tbl";
    const table = (take(args, labels) ?? take(args, "data x"))?.force() ?? unknown;
    const frames = framesIn(table);
    if (frames.length === 0) return onOtherTable(table, args, call);
    const isMixed = optionsOf(table).length > 1;
    return either(frames.map((frame) => verb(isMixed ? lenient(frame) : frame, [...args], call)));
  };

const inMask: Run = (call) => {
  const mask = maskOf(call);
  return mask ? list(overColumns(mask, lazyArguments(call), call)) : onOtherTable(unknown, lazyArguments(call), call);
};

const quoting = (names: string): string => names.replace(/\S+/g, "%$&");

export const VERB_FUNCTIONS: Record<string, Run> = {
  ...Object.fromEntries(Object.entries(VERBS).map(([names, verb]) => [quoting(names), asRun(verb)])),
  [quoting("across if_any if_all c_across pick")]: inMask,
};
