import type { Arguments, Call, Runtime } from "./call.js";
import type { Statement } from "./syntax.js";
import type { Callable, Text, Value } from "./values.js";

/** How a language's files find each other. */
export interface ModuleSystem {
  /** What an import in the file `importer` means: a `module` of the repository, an `external` library, or data. */
  find(written: string, importer: string, runtime: Runtime): Value;
  /** The file that holds the names of the module at this path. */
  fileOf(path: string): string | undefined;
  /** A module inside a package, where `package.name` is no variable. */
  inner?(path: string, name: string): Value | undefined;
  /** The word by which other files import this one: `io` for `app/io.py`. */
  nameOf(file: string): string;
  /** The `nameOf` of all that a text may import. It is found without parsing, and errs towards more. */
  importedNames(text: string, file: string): Iterable<string>;
  /** Of the files that `importedNames` points to, does this one really import `file`? Left out, all do. */
  imports?(importer: string, text: string, file: string): boolean;
  /** Matches a file that may take all of a module's names without spelling them, as `import *` does. */
  takesAll: RegExp;
  /** The files whose top-level names this one sees without an import, as a test sees those of `conftest.py`. With `name`, those to look for it in. */
  sharedWith?(file: string, name?: string): string[];
}

/**
 * All that the interpreter knows of a language. It asks each hook first, and uses its own rule where the hook returns
 * nothing. An `owner` is never an `either`: the hook is asked for each option.
 */
export interface FrontEnd {
  files: RegExp;
  /** False for one of `files` that is in another language, as a notebook may be. */
  takes?(file: string): boolean;
  /** Parses a file and lowers it to the shared syntax. Nothing if it does not parse. */
  parse(text: string, file: string): Statement[] | undefined;
  modules: ModuleSystem;
  /** The method that sets up an instance. */
  initialiser?: string;
  /** A name that no scope has. By default it is an `external` of that name. */
  global?(name: string, runtime: Runtime): Value | undefined;
  /** `owner.name`. The interpreter knows modules, classes and instances. */
  attribute?(owner: Value, name: Text, runtime: Runtime): Value | undefined;
  /** `owner[key]`. The interpreter knows lists and dicts. */
  index?(owner: Value, key: Value, runtime: Runtime): Value | undefined;
  /** `owner.key = value` or `owner[key] = value`. True if it is done. The interpreter knows dicts and instances. */
  put?(owner: Value, key: Value, value: Value, runtime: Runtime, isAttribute: boolean): boolean;
  remove?(owner: Value, key: Value, runtime: Runtime): void;
  /** The interpreter knows `==`, `!=`, `in`, `not in`, `and`, `or`, `await`, `+`, and arithmetic on columns. */
  operate?(operator: string, operands: Value[], runtime: Runtime): Value | undefined;
  /** `owner.name(…)`. By default the attribute is looked up and called. */
  callMethod?(owner: Value, call: Call): Value | undefined;
  /** A call of an `external`, whose name is `call.name`. By default its arguments go to code that is not known. */
  callLibrary(call: Call, callee: Value & { kind: "external" }): Value | undefined;
  /** What a framework passes to a function that no code here calls: one set of arguments for each call. */
  argumentsFor?(callable: Callable, runtime: Runtime): Arguments[];
}
