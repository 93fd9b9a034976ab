// Strings and paths: `os.path`, `pathlib`, `glob`, and the methods of `str`.

import { posix } from "node:path";
import { argument, type Call, first, type Run } from "../flow/call.js";
import {
  asText,
  dirname,
  edited,
  filled,
  folderOfPath,
  joinedPath,
  joinedWith,
  LONGEST_TEXT,
  TEMPORARY_FOLDER,
} from "../flow/strings.js";
import { ROOT } from "../flow/trace.js";
import {
  across,
  constant,
  constantOf,
  either,
  list,
  many,
  partOf,
  stringOf,
  type Text,
  text,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { UNKNOWN } from "../language.js";

export function textAttribute(path: Text, name: string): Value {
  const { base, name: stem, ext } = posix.parse(path.value);
  if (name === "parent") return folderOfPath(path);
  if (name === "parents") {
    const parents = [folderOfPath(path)];
    while (parents.length < 8) parents.push(folderOfPath(parents.at(-1) ?? path));
    return list(parents);
  }
  // What a pattern's match is called is not known.
  const part = name === "name" ? base : name === "stem" ? stem : name === "suffix" ? ext : undefined;
  if (part !== undefined) return { ...edited(path, part.replace(/[*?]/g, UNKNOWN)), isPath: false };
  return name === "str" || name === "value" || (name === "path" && path.isPath) ? path : unknown;
}

const EDITS = new Map<string, (value: string, a?: string, b?: string) => string | undefined>([
  ["lower", (value) => value.toLowerCase()],
  ["upper", (value) => value.toUpperCase()],
  ["title", (value) => value.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (letter) => letter.toUpperCase())],
  ["strip", (value, characters) => (characters === undefined ? value.trim() : value)],
  ["rstrip", (value, characters) => (characters === undefined ? value.trimEnd() : value)],
  ["lstrip", (value, characters) => (characters === undefined ? value.trimStart() : value)],
  [
    "replace",
    (value, from, to) =>
      from && to !== undefined && value.length * to.length < LONGEST_TEXT ? value.split(from).join(to) : undefined,
  ],
  ["with_suffix", (value, suffix) => suffix && value.replace(/\.\w+$|$/, () => suffix)],
  ["with_name", (value, name) => name && `${posix.dirname(value)}/${name}`],
  ...["resolve", "absolute", "expanduser", "as_posix"].map((name) => [name, (value: string) => value] as const),
]);

export function callOnText(self: Text, call: Call): Value {
  const { name, args, named, trace } = call;
  const edit = EDITS.get(name);
  if (edit) {
    const isLiteral = !named.has("regex") || constantOf(named.get("regex")) === false;
    const value = (isLiteral ? edit(self.value, stringOf(args[0]), stringOf(args[1])) : undefined) ?? UNKNOWN;
    return { ...self, value, literals: [...self.literals, ...textsOf(...args).flatMap(({ literals }) => literals)] };
  }
  if (name === "format") return filled(self, /(?<!\{)\{(\w*)[^{}]*\}/, args, named);
  if (name === "joinpath") return joinedPath([self, ...args]);
  if (name === "glob") return many(joinedPath([self, args[0] ?? unknown]));
  if (name === "rglob") return many(joinedPath([self, text("**"), args[0] ?? unknown]));
  if (name === "iterdir") return many(joinedPath([self, unknown]));
  if (name === "open") return opened(self, argument(call, 0, "mode"), call);
  const [first] = args;
  if (name === "join" && first?.kind === "list" && !first.isOpen) return joinedWith(self, first.items);
  const [whole, part] = [stringOf(self), stringOf(first)];
  if (whole !== undefined && !whole.includes("*")) {
    const pieces = () => (part ? whole.split(part) : whole.trim().split(/\s+/));
    if (name === "split") return list(pieces().map((piece) => ({ ...partOf(self, piece), nameOf: self.nameOf })));
    if (name === "endswith" && part) return constant(whole.endsWith(part));
  }
  if (/^read_(text|bytes)$/.test(name)) return opened(self, undefined, call);
  if (/^write_(text|bytes)$/.test(name)) trace.write(self);
  if (self.isPath) trace.explain(self);
  trace.escape(...args);
  return unknown;
}

export function opened(path: Value, mode: Value | undefined, call: Call, encoding = call.named.get("encoding")): Value {
  if (!/[wax]/.test(stringOf(mode) ?? "")) return { kind: "file", path, encoding };
  call.trace.write(path);
  return unknown;
}

const onText = (edit: (path: Text) => Value) => (call: Call) => across(first(call), (each) => edit(asText(each)));

/** By the function's dotted name. */
export const PATH_FUNCTIONS: Record<string, Run> = {
  "os.path.join pathlib.Path pathlib.PurePath pathlib.PosixPath": ({ args }) =>
    joinedPath(args.length > 0 ? args : [text(".")]),
  "os.getcwd pathlib.Path.cwd": () => joinedPath([text(".")]),
  "tempfile.mkdtemp tempfile.gettempdir tempfile.TemporaryDirectory": () => TEMPORARY_FOLDER,
  "pyprojroot.here here": ({ args }) => joinedPath([text(ROOT), ...args]),
  "os.path.abspath os.path.realpath os.path.normpath os.path.expanduser os.fspath": (call) =>
    across(first(call), (each) => (stringOf(each) === "" ? text(".") : each)),
  "os.path.dirname": ({ args }) => dirname(args[0]),
  "os.path.basename": onText((path) => textAttribute(path, "name")),
  "os.path.splitext": onText((path) =>
    list([edited(path, path.value.replace(/\.\w+$/, "")), textAttribute(path, "suffix")]),
  ),
  "glob.glob glob.iglob": (call) => many(first(call)),
  // A setting that is not given has its default, and one that is given is not known.
  "os.getenv os.environ.get": (call) => either([argument(call, 1, "default") ?? unknown, unknown]),
  "open io.open gzip.open bz2.open": (call) =>
    opened(argument(call, 0, "file") ?? unknown, argument(call, 1, "mode"), call),
  "codecs.open": (call) => opened(first(call), argument(call, 1, "mode"), call, call.args[2]),
  "io.StringIO io.BytesIO": first,
};
