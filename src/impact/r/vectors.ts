// Vectors, lists, strings and paths, and the functions that go through them.

import { posix } from "node:path";
import { allArguments, argument, type Call, keyword, type Run } from "../flow/call.js";
import { chained, itemsOf } from "../flow/collections.js";
import { columnNamed, stacked } from "../flow/frames.js";
import { comparedWith } from "../flow/needs.js";
import {
  concatenated,
  dirname,
  edited,
  filled,
  joinedPath,
  joinedWith,
  rooted,
  TEMPORARY_FOLDER,
} from "../flow/strings.js";
import type { Trace } from "../flow/trace.js";
import {
  across,
  constant,
  constantOf,
  type Dict,
  derived,
  dict,
  dictValues,
  either,
  external,
  type List,
  leavesOf,
  list,
  many,
  partOf,
  stringOf,
  type Text,
  text,
  unknown,
  type Value,
} from "../flow/values.js";
import { UNKNOWN } from "../language.js";
import { element } from "./indexing.js";
import { workspaceOf } from "./modules.js";
import { lazyArguments, maskOf } from "./quoted.js";
import { validName } from "./readers.js";

const itemsIn = (value: Value | undefined, trace: Trace): List => {
  if (value?.kind === "dict") return list(dictValues(value));
  if (value?.kind === "text" || value?.kind === "constant") return list([value]);
  return itemsOf(value ?? unknown, trace);
};

function combine(call: Call): Value {
  const given = allArguments(call).filter((each) => constantOf(each) !== null);
  return chained(given.map((each) => (each.kind === "list" ? each : list([each]))));
}

/** A list with names is a dict, whose other keys are positions. */
function listOf({ name, args, named }: Call): Value {
  if (named.size === 0 && name !== "reactiveValues") return list(args);
  const positional = args.map((each, at): [Value, Value] => [constant(at + 1), each]);
  return dict([...positional, ...Array.from(named, ([key, each]): [Value, Value] => [text(key), each])]);
}

function labelled(call: Call): Dict {
  const table = call.name === "%c" ? undefined : unknown;
  return dict(lazyArguments(call).map((arg, at) => [arg.label ?? constant(at + 1), arg.force(table)]));
}

/** R's string functions take vectors: given one, they give one. */
function vectorised(parts: Value[], make: (parts: Value[]) => Value): Value {
  const vector = parts.find((part) => part.kind === "list");
  if (!vector) return make(parts);
  const itemOf = (part: Value, at: number) =>
    part.kind !== "list" ? part : part.isOpen ? either(part.items) : (part.items[at % part.items.length] ?? unknown);
  return { ...vector, items: vector.items.slice(0, 200).map((_, at) => make(parts.map((part) => itemOf(part, at)))) };
}

const hasColumn = ({ args }: Call): boolean => leavesOf(args).some(({ kind }) => kind === "column");

const pasting =
  (separator: string): Run =>
  (call) => {
    if (hasColumn(call)) return derived();
    const between = call.named.get("sep") ?? text(separator);
    const pasted = vectorised(call.args, (parts) => joinedWith(between, parts));
    const collapse = call.named.get("collapse");
    return collapse && pasted.kind === "list" ? joinedWith(collapse, pasted.items) : pasted;
  };

/** `glue("data/{name}.csv")`. Inside a verb, a hole may hold a column. */
function glued(call: Call): Value {
  const mask = maskOf(call);
  const fill = (template: Text) => {
    const holes = Array.from(template.value.matchAll(/\{([^{}]*)\}/g), ({ 1: code = "", index }): [string, Value] => {
      const names = Array.from(code.matchAll(/[\p{L}.][\p{L}\p{N}._]*/gu), (name) =>
        partOf(template, name[0], index + 1 + name.index),
      );
      for (const name of names) if (mask?.columns.has(name.value)) columnNamed(mask, name, call.trace);
      if (code.includes("$")) for (const name of names) call.trace.escape(call.scope.get(name.value));
      return [code, call.named.get(code) ?? call.scope.get(code) ?? unknown];
    });
    return filled(template, /\{([^{}]*)\}/, [], new Map(holes));
  };
  return concatenated(call.args.map((each) => (each.kind === "text" ? fill(each) : each)));
}

const editing =
  (position: number, edit: (value: string, call: Call) => string | undefined): Run =>
  (call) => {
    const given = keyword(call, "x", "string") ?? call.args.at(position) ?? unknown;
    if (given.kind === "column") return derived();
    return vectorised([given], ([each = unknown]) =>
      across(each, (one) => (one.kind === "text" ? edited(one, edit(one.value, call) ?? UNKNOWN) : unknown)),
    );
  };

/** Only a pattern that is plain text is applied: another's may take any time. */
const replacing = (at: number) => (value: string, call: Call) => {
  const [pattern, to] = [stringOf(argument(call, at, "pattern")), stringOf(argument(call, at + 1, "replacement"))];
  const plain = pattern !== undefined && /^(\\\W|[\w /-])+$/.test(pattern) ? pattern.replaceAll("\\", "") : undefined;
  if (plain === undefined || to === undefined) return undefined;
  return /^g|all$/.test(call.name) ? value.split(plain).join(to) : value.replace(plain, () => to);
};

function listFiles(call: Call): Value {
  const folder = argument(call, 0, "path") ?? text(".");
  const pattern = stringOf(argument(call, 1, "pattern", "glob", "regexp")) ?? "";
  const start = /^\^([\w-]+)/.exec(pattern)?.[1] ?? "";
  const ending = /\.\]?(\w+)\$?$/.exec(pattern)?.[1];
  // Any other pattern picks some of the files, and which ones is not known.
  const isPlain = /^(\^[\w-]+\.?\*|\.?\*)?(\\?\.\w+\$?)?$/.test(pattern);
  const name = text(`${start}${isPlain ? "*" : UNKNOWN}${ending ? `.${ending}` : ""}`);
  const isFull = call.name === "dir_ls" || constantOf(keyword(call, "full.names", "full")) === true;
  const isDeep = constantOf(keyword(call, "recursive", "recurse")) === true;
  return many(isFull ? joinedPath([folder, ...(isDeep ? [text("**")] : []), name]) : name);
}

/** `system.file("extdata", "a.csv", package = "shop")` lies under `inst/` of the package that holds the code. */
function packageFile({ args, scope, trace }: Call): Value {
  const folder = workspaceOf(trace.codebase).nearest(scope.file, /DESCRIPTION$/);
  return joinedPath([folder === undefined ? text(UNKNOWN) : rooted(posix.join(folder, "inst")), ...args]);
}

/** `here` starts at the nearest folder above the script that is a project's root. */
function here({ args, trace }: Call): Value {
  const nearest = workspaceOf(trace.codebase).nearest(trace.script, /./) || ".";
  return vectorised(args, (parts) => joinedPath([rooted(nearest), ...parts]));
}

/** `lapply(files, read.csv)` and its kin. */
function mapped(call: Call): Value {
  const args = [...call.args];
  const [source, callee] = [keyword(call, "X", ".x") ?? args.shift(), keyword(call, "FUN", ".f") ?? args.shift()];
  const named = new Map([...call.named].filter(([key]) => !/^(X|FUN|\.(x|f|id))$/.test(key)));
  const { items, isOpen } = itemsIn(source, call.trace);
  const each = items.length > 100 ? [either(items)] : items;
  const results = each.map((item) =>
    callee?.kind === "text" ? element(item, callee, call.trace) : call.invoke(callee, [item, ...args], named),
  );
  return /_df[rc]?$|^ldply$/.test(call.name) ? stacked(results) : { ...list(results), isOpen };
}

export const VECTOR_FUNCTIONS: Record<string, Run> = {
  "c append": combine,
  "%c %cols %cols_only": labelled,
  "list . reactiveValues": listOf,
  "as.list": ({ args, trace }) => itemsIn(args[0], trace),
  paste: pasting(" "),
  "paste0 str_c": pasting(""),
  sprintf: (call) =>
    hasColumn(call)
      ? derived()
      : vectorised(call.args, ([format, ...rest]) =>
          format?.kind === "text" ? filled(format, /%()[\d.]*[sdi]/, rest, new Map()) : unknown,
        ),
  "glue str_glue": glued,
  "file.path path": ({ args }) => vectorised(args, joinedPath),
  here: here,
  "system.file path_package": packageFile,
  test_path: ({ args, scope }) => joinedPath([rooted(scope.file.replace(/(tests\/testthat)\/.*/, "$1")), ...args]),
  getwd: () => text("."),
  "tempdir tempfile": () => TEMPORARY_FOLDER,
  dirname: ({ args }) => dirname(args[0]),
  "list.files dir dir_ls": listFiles,
  "Sys.glob": ({ args }) => many(args[0] ?? unknown),
  "tolower str_to_lower": editing(0, (value) => value.toLowerCase()),
  "toupper str_to_upper": editing(0, (value) => value.toUpperCase()),
  "make.names": editing(0, validName),
  basename: editing(0, (value) => value.replace(/.*\//, "").replaceAll("*", UNKNOWN)),
  "sub gsub": editing(-1, replacing(0)),
  "str_replace str_replace_all": editing(0, replacing(1)),
  "lapply sapply vapply map map_df map_dfr map_chr map_dbl map_int map_lgl walk ldply": mapped,
  "do.call": ({ args: [callee, given], invoke, trace }) =>
    invoke(callee?.kind === "text" ? external(callee.value) : callee, itemsIn(given, trace).items),
  switch: ({ args: [key, ...others], named, trace }) => {
    if (key?.kind === "column") comparedWith(key, list([...named.keys()].map((name) => text(name))), trace);
    return named.get(stringOf(key) ?? "") ?? either([...named.values(), ...others]);
  },
};
