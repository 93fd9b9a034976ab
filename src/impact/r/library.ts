// The rest of what R's functions do with a table or a column, and the way into all the tables.

import { allArguments, argument, byWord, type Call, keyword, type Run, type Runtime } from "../flow/call.js";
import {
  columnIfAny,
  columnNamed,
  columnsIn,
  copyOf,
  guessAt,
  lenient,
  listOfNames,
  stacked,
  withEachOrigin,
} from "../flow/frames.js";
import { comparedWith, parsedAs } from "../flow/needs.js";
import { Scope } from "../flow/scope.js";
import { asText } from "../flow/strings.js";
import { callUnknown, harmless } from "../flow/unknown-code.js";
import {
  across,
  constant,
  derived,
  dictKeys,
  either,
  external,
  type Frame,
  framesIn,
  framesOf,
  leavesOf,
  list,
  many,
  numberOf,
  optionsOf,
  stringOf,
  type Text,
  text,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { INDEXING_FUNCTIONS } from "./indexing.js";
import { JOIN_FUNCTIONS } from "./joins.js";
import { workspaceOf } from "./modules.js";
import { addLayer, bindMappings, extendPlot, layerFunction, PLOT_FUNCTIONS } from "./plots.js";
import { formulasIn, inject, lookUpSymbol, maskOf, nameIn, requireColumn, symbol } from "./quoted.js";
import { READER_FUNCTIONS } from "./readers.js";
import { Selection } from "./selection.js";
import { VECTOR_FUNCTIONS } from "./vectors.js";
import { allRenamedBy, lengthened, open, VERB_FUNCTIONS } from "./verbs.js";

/** The argument that the function is about. */
const subject = (call: Call): Value => keyword(call, "x", ".data", "expr") ?? call.args[0] ?? unknown;

const onFrame =
  (change: (frame: Frame, call: Call) => Value): Run =>
  (call) =>
    across(subject(call), (each) =>
      each.kind === "frame" ? change(each, call) : each.kind === "column" ? derived() : unknown,
    );

const converted = (library: string): Run =>
  onFrame((frame, { name }) =>
    name.startsWith("set") ? Object.assign(frame, { library }) : copyOf(frame, { library, shape: "table" }),
  );

/** `data.frame(orders, extra = 1)` keeps a table. One that is made of columns is the code's own. */
const tableOf =
  (library: string): Run =>
  (call) => {
    for (const name of call.named.keys()) call.trace.make(name);
    return across(stacked(call.args, call.args.length > 1), (each) =>
      each.kind === "frame" ? { ...each, library } : each,
    );
  };

/** As janitor has it: `Total Sales (%)` becomes `total_sales_percent`. */
const snakeCase = (name: string): string =>
  name
    .normalize("NFD")
    .replace(/['"\p{M}]/gu, "")
    .replaceAll("%", "_percent_")
    .replaceAll("#", "_number_")
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, "$1$3_$2$4")
    .replace(/[^A-Za-z\d]+/g, "_")
    .replace(/^_|_$/g, "")
    .replace(/^\d/, "x$&")
    .toLowerCase();

const inSight: Run = (call) => {
  const mask = maskOf(call);
  const name = subject(call);
  const named = (each: Text) => (mask ? columnNamed(mask, each, call.trace) : symbol(each));
  if (call.name !== "get")
    return across(name, (each) => (each.kind === "text" ? named(each) : inject(each, mask, call.trace)));
  if (name.kind === "text" && mask?.columns.has(name.value)) return columnNamed(mask, name, call.trace);
  if (stringOf(name) === undefined) call.trace.escape(mask);
  return call.scope.get(stringOf(name) ?? "") ?? unknown;
};

/** `melt(x, id.vars, measure.vars)` */
const melted = onFrame((frame, call) => {
  const [ids, measures] = [argument(call, 1, "id.vars", "id", "id.var"), argument(call, 2, "measure.vars", "measure")];
  const made = ["variable", "value"].map((name) => stringOf(call.named.get(`${name}.name`)) ?? name);
  return lengthened(new Selection(frame, call).add(ids, true).add(measures), made, call.trace);
});

/** `aggregate(amount ~ town, x, sum)` and `dcast(x, town ~ year)` keep the columns of their formula. */
const byFormula: Run = (call) => {
  const values = allArguments(call);
  const [frame] = framesOf(...values);
  if (!frame || formulasIn(values).length === 0) return callOther(call);
  bindMappings(frame, formulasIn(values), call);
  columnsIn(frame, [call.named.get("value.var")], call.trace);
  return open(frame);
};

const withLabels =
  (labelsOf: (call: Call) => Value | undefined, keepsValues: (call: Call) => boolean): Run =>
  (call) => {
    const column = subject(call);
    requireColumn(column, call.trace);
    if (column.kind !== "column") return unknown;
    comparedWith(column, labelsOf(call), call.trace);
    return keepsValues(call) ? column : derived();
  };

function source(call: Call): Value {
  for (const { value } of textsOf(argument(call, 0, "file"))) {
    const file = workspaceOf(call.trace.codebase).sourced(value, [call.trace.script, call.trace.at.file]);
    if (file === undefined || !call.include(file))
      call.trace.escape(call.scope instanceof Scope ? list([...call.scope.own().values()]) : undefined);
  }
  return unknown;
}

const OTHER_FUNCTIONS: Record<string, Run> = {
  "%symbol": lookUpSymbol,
  "%inject": (call) => inject(subject(call), maskOf(call), call.trace),
  "%later": ({ args }) => args.at(-1) ?? unknown,
  "callModule moduleServer": ({ name, args, named, invoke }) => {
    const others = new Map([...named].filter(([key]) => key !== "module" && key !== "id"));
    const module = named.get("module") ?? args.find(({ kind }) => kind === "function");
    const given = name === "callModule" ? args.slice(2 - (named.size - others.size)) : [];
    return invoke(module, [unknown, unknown, unknown, ...given], others);
  },
  "as.character": (call) => {
    const spelled = (each: Value) => (numberOf(each) === undefined ? each : asText(each));
    return across(subject(call), (each) =>
      each.kind === "list" ? { ...each, items: each.items.map(spelled) } : spelled(each),
    );
  },
  "sym as.name as.symbol get": inSight,
  "source sys.source": source,
  "<<- assign": ({ name, args: [key, value = unknown], scope, trace }) => {
    if (stringOf(key) === undefined) trace.escape(value);
    else scope[name === "assign" ? "set" : "update"](stringOf(key) ?? "", value);
    return value;
  },
  attach: (call) => {
    call.scope.set(ATTACHED, either([subject(call), call.scope.get(ATTACHED) ?? constant(null)]));
    return unknown;
  },
  [`print head tail unique sort rev na.omit droplevels invisible identity suppressWarnings suppressMessages isolate try tryCatch local collect compute
    as.factor as_factor as.vector unlist unname trimws str_trim rowwise glimpse enquo ensym normalizePath path.expand as.formula which
    file gzfile url remove_empty rownames<- row.names<- attr<- class<- type_convert debounce bindCache bindEvent`]:
    subject,
  copy: onFrame((frame) => copyOf(frame)),
  ungroup: onFrame((frame) => copyOf(frame, { keys: undefined })),
  [`library require str summary dim nrow ncol NROW length class typeof View view cat message warning stop skim kable datatable file.exists dir.exists
    is.data.frame rownames row.names rm set.seed install.packages ggsave setwd dir.create detach stopifnot
    starts_with ends_with contains matches labs ggtitle xlab ylab`]: harmless,
  "names colnames": (call) =>
    across(subject(call), (each) => {
      if (each.kind === "frame") return listOfNames({ ...each, keys: undefined }, call.trace);
      return each.kind === "dict" ? list(dictKeys(each)) : unknown;
    }),
  "is.null exists hasName has_name": (call) => {
    for (const each of leavesOf(call.args)) call.trace.ask((each.kind === "column" ? each.name : stringOf(each)) ?? "");
    return unknown;
  },
  "as.data.frame setDF": converted("base"),
  "as_tibble as.tibble tbl_df as_data_frame": converted("tibble"),
  "as.data.table setDT": converted("data.table"),
  "data.frame": tableOf("base"),
  tibble: tableOf("tibble"),
  "data.table": tableOf("data.table"),
  clean_names: onFrame((frame, call) =>
    call.args.length + call.named.size > 1
      ? callOther(call)
      : lenient(allRenamedBy(frame, (name) => text(snakeCase(name.value)), call.trace)),
  ),
  "rownames_to_column rowid_to_column add_row": onFrame(open),
  replace_na: onFrame((frame, call) => {
    columnsIn(lenient(frame), dictKeys(argument(call, 1, "replace")), call.trace);
    return frame;
  }),
  "mutate_if mutate_all summarise_each summarise_all summarize_all summarise_if summarize_if select_if": onFrame(
    (frame, { trace }) => {
      trace.escape(frame);
      return { ...withEachOrigin(frame, { altered: true }), positions: undefined };
    },
  ),
  "split group_split": onFrame((frame) => many(frame)),
  melt: melted,
  "aggregate dcast": byFormula,
  factor: withLabels(
    (call) => argument(call, 1, "levels"),
    ({ args, named }) => args.length < 3 && !named.has("labels"),
  ),
  recode: withLabels(
    ({ named }) => list([...named.keys()].filter((key) => key[0] !== ".").map((key) => text(key))),
    () => false,
  ),
  "levels<-": () => derived(),
  "as.Date as.POSIXct strptime": (call) =>
    derived(parsedAs(subject(call), argument(call, call.name === "as.POSIXct" ? 2 : 1, "format"), call.trace)),
  "sum mean median min max sd var n_distinct is.na desc as.numeric as.integer round log abs cumsum table": (call) => {
    requireColumn(call.args[0], call.trace);
    call.trace.escape(list(allArguments(call)));
    return derived();
  },
};

const FUNCTIONS = byWord(
  OTHER_FUNCTIONS,
  VECTOR_FUNCTIONS,
  READER_FUNCTIONS,
  VERB_FUNCTIONS,
  JOIN_FUNCTIONS,
  INDEXING_FUNCTIONS,
  PLOT_FUNCTIONS,
);

/** A function that is not known. By R's custom, a formula beside `data` is about that table, and a bare name may be. */
function callOther(call: Call): Value {
  const values = allArguments(call);
  const [frame] = framesOf(call.named.get("data") ?? list(values));
  if (frame) {
    bindMappings(call.named.has("data") ? lenient(frame) : guessAt(frame), values, call);
    const names = leavesOf(values).flatMap((each) => nameIn(each) ?? []);
    columnsIn(guessAt(frame), names, call.trace);
  }
  const result = callUnknown(call);
  // An assignment such as `attr(x, "a") <- 1` leaves the rest of `x` as it was.
  return call.name.endsWith("<-") && result.kind !== "frame" ? subject(call) : result;
}

export const callFunction = (call: Call): Value =>
  (FUNCTIONS.get(call.name) ?? layerFunction(call.name))?.(call) ?? extendPlot(call) ?? callOther(call);

const ATTACHED = "%attached";

export function globalNamed(name: string, { scope, trace, member }: Runtime): Value | undefined {
  if (name === "T" || name === "F") return constant(name === "T");
  // All the files of a run share one workspace.
  const shared = scope.file === trace.script ? unknown : member({ kind: "module", path: trace.script }, name);
  if (shared !== unknown) return shared;
  const home = FUNCTIONS.has(name) ? undefined : workspaceOf(trace.codebase).homeOf(name);
  const defined = home === undefined || home === scope.file ? unknown : member({ kind: "module", path: home }, name);
  if (defined.kind === "function") return defined;
  const attached = framesIn(scope.get(ATTACHED)).find(({ columns }) => columns.has(name));
  return attached && !FUNCTIONS.has(name) ? columnNamed(guessAt(attached), text(name), trace) : undefined;
}

export function operateOn(operator: string, operands: Value[], runtime: Runtime): Value | undefined {
  const [left = unknown, right = unknown] = operands;
  const [from, to] = [numberOf(left), numberOf(right)];
  if (operator === "function") {
    const callable = optionsOf(right).filter(({ kind }) => kind === "function" || kind === "external");
    return callable.length > 0 ? either(callable) : external(stringOf(left) ?? "");
  }
  if (operator === "first") return left;
  if (operator === "last") return operands.at(-1);
  if (operands.length > 1) requireColumn(left, runtime.trace);
  if (operator === ":")
    return from !== undefined && to !== undefined && to >= from && to - from < 500
      ? list(Array.from({ length: to - from + 1 }, (_, at) => constant(from + at)))
      : many(unknown);
  if (operator === "-" && operands.length === 1 && left.kind === "list")
    return list(left.items.map(numberOf).map((number) => (number === undefined ? unknown : constant(-number))));
  // `names(x) == "town"` picks that name.
  if (left.kind === "list" && left.of && /^(==|!=|in)$/.test(operator)) {
    for (const name of textsOf(right)) columnIfAny(left.of, name, runtime.trace);
    return operator === "==" ? right : unknown;
  }
  if (operator !== "+") return undefined;
  // `+` joins neither strings nor vectors.
  const isJoining = left.kind === "text" || left.kind === "list" || right.kind === "list";
  return addLayer(left, right, runtime) ?? (isJoining ? unknown : undefined);
}
