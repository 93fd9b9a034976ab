// What the interpreter asks of JavaScript, passed on to the table that knows.

import { posix } from "node:path";
import type { Call, Runtime } from "../flow/call.js";
import type { EmbeddedSql } from "../flow/embedded-sql.js";
import { columnIfAny, rowOf } from "../flow/frames.js";
import type { FrontEnd, ModuleSystem } from "../flow/front-end.js";
import { rooted } from "../flow/strings.js";
import { ROOT } from "../flow/trace.js";
import {
  across,
  type External,
  either,
  external,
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
import type { Codebase } from "../language.js";
import { arqueroFunction, callOnTable } from "./arquero.js";
import { callPlot, vegaLite } from "./charts.js";
import { callD3, callOnGenerator, GENERATOR, generate, SELECTION, Selections } from "./d3.js";
import { callOnAny, extendTest, FRAMEWORKS, Listeners, runTest, State } from "./frameworks.js";
import { BUILT_INS } from "./library.js";
import { lower, REQUIRED } from "./lower.js";
import { scriptsIn } from "./markup.js";
import { callOnList, callOnMap, callOnText, callOther, callWithList } from "./methods.js";
import { importedNames, type Locator, nameOf } from "./modules.js";
import { indexOf, iterated, memberOf, option, putInto } from "./objects.js";
import { operateOn } from "./operators.js";
import { callOnContents, contents, DOCUMENT, documentIn, fetched, parsedByEnding, READERS } from "./readers.js";
import { callZod, typed } from "./schemas.js";
import { Stores } from "./stores.js";

const FILES = /\.([cm]?[jt]sx?|vue|svelte|astro|html?|vl\.json)$/i;

/** The names that libraries go by as globals, or in other packages. */
const ALIASES: [pattern: RegExp, name: string][] = [
  [/^(node:|npm:|(window|globalThis)\.)/, ""],
  [/^https?:\/\/.*\/(d3|arquero|papaparse|hyparquet)[@/.-].*/, "$1"],
  [/^d3-[\w-]+/, "d3"],
  [/^(fs\/promises|fs\.promises|fs-extra|graceful-fs)\b/, "fs"],
  [/^(@observablehq\/plot|https?:.*@observablehq\/plot.*)/, "Plot"],
  [/^csv(-parse)?\/[\w/-]+/, "csv-parse"],
  [/^(_|lodash-es|underscore|lodash)(?:[./]|$)/, "lodash."],
  [/^jquery\b/i, "$$"],
  [/^Vuex\b/, "vuex"],
  [/^(React|preact\/hooks)\b/, "react"],
  [/^(astro\/zod|zod\/v\d|astro:content\.z|zod\.z)\b/, "zod"],
  [/^Papa\b/, "papaparse"],
  [/^XLSX\b/, "xlsx"],
  [/^aq\b/, "arquero"],
  [/^(vitest|@jest\/globals|@playwright\/test)\./, ""],
];
const library = (name: string): External =>
  external(ALIASES.reduce((result, [pattern, other]) => result.replace(pattern, other), name).replace(/\.$/, ""));

const BUILT = /(^|\/)(dist|build|vendor|third[-_]party|bower_components)\//;

/** Minified or packed code is nobody's source, and is slow to parse. */
function isBundle(code: string, file: string): boolean {
  // A page that was built into one file, as dbt's docs are. Smaller scripts may be data beside the page's own code.
  if (/\.html?$/i.test(file)) return scriptsIn(code).some(({ body: [start, end] }) => end - start > 1_000_000);
  return (
    /\.[cm]?js$/.test(file) &&
    code.length > 20_000 &&
    (BUILT.test(file) || code.length > 1_000_000 || code.split("\n", 5000).length < code.length / 500)
  );
}

const RUNS_SQL = /^(run|all|each|exec|execute|query|sql|send|prepare|stream|runAndRead\w*|arrowIPCAll)$/;
const GIVES_ROWS = /^(toArray|getRowObjects\w*)$/;

export class JavaScript implements FrontEnd {
  readonly files = FILES;
  readonly initialiser = "constructor";
  readonly index = (owner: Value, key: Value, runtime: Runtime): Value =>
    owner.kind === "external" && owner.name === "xlsx.Sheets"
      ? contents(owner.settings?.get("path") ?? unknown, key)
      : indexOf(owner, key, runtime);
  readonly put = putInto;
  readonly modules: ModuleSystem;
  needsSql = false;
  readonly stores = new Stores();
  private readonly state = new State();
  private readonly listeners = new Listeners();
  private readonly selections = new Selections();
  private readonly exported: [file: string, value: Value][] = [];
  private readonly imported = new Set<string>();

  constructor(
    private readonly codebase: Codebase,
    private readonly locator: Locator,
    private readonly sql?: EmbeddedSql,
  ) {
    this.modules = {
      find: (written, importer, runtime) => this.find(text(written), importer, runtime),
      fileOf: (path) => path,
      nameOf,
      importedNames,
      takesAll: /\bexport\s*\*|\brequire\(/,
      sharedWith: (file) => this.locator.sharedWith(file),
    };
  }

  parse(code: string, file: string) {
    if (!isBundle(code, file)) return lower(code, file);
    return [{ is: "foreign" as const, text: code, seesVariables: false, line: 1 }];
  }

  /** Rows that a module exports to no code here go to a framework, or to another package. */
  finish(): void {
    for (const [file, value] of this.exported)
      for (const { whole } of this.imported.has(file) ? [] : framesOf(value))
        for (const read of whole) read.followed = false;
  }

  private find(written: Text, importer: string, runtime: Runtime): Value {
    const [path = "", query] = written.value.split("?");
    // In its own repository a library is an alias of its source, which says less than its manual does.
    const file = /^(d3|Plot|arquero|papaparse|csv-parse|hyparquet)$/.test(library(path).name)
      ? undefined
      : this.locator.imported(path, importer);
    if (file === undefined) {
      const isPattern = path.startsWith(".") && stringOf(written) === undefined;
      if (isPattern) return parsedByEnding(rooted(posix.join(importer, "..", path), written), runtime);
      runtime.trace.handOver(written);
      return path.startsWith(".") ? unknown : library(path);
    }
    this.imported.add(file);
    if (FILES.test(file) && !DOCUMENT.test(file)) return { kind: "module", path: file };
    const found = rooted(file, written);
    const value = query === "url" ? found : query === "raw" ? contents(found) : parsedByEnding(found, runtime);
    // Whether it is then parsed in a way that is known is found out only for a path that is written as a string.
    if (query !== undefined || value.kind === "file")
      found.literals = [runtime.trace.literal(path, runtime.trace.at.line)];
    return value;
  }

  global(name: string, { scope, trace }: Runtime): Value {
    if (/^(__filename|import\.meta)$/.test(name)) return rooted(scope.file);
    if (name === "__dirname") return text(posix.join(ROOT, scope.file, ".."));
    return trace.stored.get(`window.${name}`) ?? library(name);
  }

  attribute(owner: Value, name: Text, runtime: Runtime): Value | undefined {
    if (owner.kind === "module") {
      const isCommonJs = name.value !== "default" && this.locator.isCommonJs(owner.path);
      const all = isCommonJs ? runtime.member(owner, "default") : owner;
      return name.value === REQUIRED ? all : isCommonJs ? runtime.member(all, name.value) : undefined;
    }
    if (name.value === REQUIRED) return owner;
    if (name.value === "$store") return this.stores.shared;
    // `import.meta`, and a URL.
    if (owner.kind === "text" && name.value === "dirname") return text(posix.dirname(owner.value));
    if (owner.kind === "text") return /^(default|url|filename|href|pathname)$/.test(name.value) ? owner : unknown;
    if (owner.kind !== "external" || name.value === "default") return memberOf(owner, name, runtime);
    if (owner.name === "xlsx.Sheets") return this.index(owner, name, runtime);
    if (owner.name === GENERATOR || owner.name === "%test") return owner;
    const full = `${owner.name}.${name.value}`;
    return runtime.trace.stored.get(full) ?? library(full);
  }

  operate(operator: string, operands: Value[], runtime: Runtime): Value | undefined {
    if (operator !== "exported") return operateOn(operator, operands, runtime);
    this.exported.push([runtime.scope.file, list(operands)]);
    return operands[0];
  }

  private runSql(call: Call): Value | undefined {
    const statements = textsOf(call.args[0]).filter(({ value }) =>
      /^\s*\(?\s*(select|with|from|create|copy|insert)\s/i.test(value),
    );
    this.needsSql ||= statements.some(({ value }) => call.trace.mayNameTarget(value));
    const { sql } = this;
    if (!sql || statements.length === 0) return undefined;
    const parameters = call.args.find(({ kind }) => kind === "list" || kind === "dict");
    const isInMemory = !/\.(duck)?db\b/.test(this.codebase.text(call.trace.at.file) ?? "");
    const results = statements.map((each) => sql.run(each, parameters, { name: "duckdb", isInMemory }, call));
    const row = either(framesOf(...results).map((table) => ({ ...rowOf(table), library: "javascript" })));
    const callback = call.args.find(({ kind }) => kind === "function");
    if (callback) call.invoke(callback, [unknown, call.name === "each" ? row : many(row)]);
    return many(row);
  }

  private callOnLibrary(owner: External, call: Call): Value | undefined {
    if (owner.name === SELECTION) return this.selections.call(owner, call);
    if (owner.name === GENERATOR) return callOnGenerator(owner, call);
    if (/^zod\b/.test(owner.name)) return callZod(owner, call);
    if (/^%?test$/.test(owner.name) && call.name === "extend") return extendTest(owner, call);
    return undefined;
  }

  callMethod(owner: Value, call: Call): Value | undefined {
    const { name, args, trace } = call;
    const isOwn = owner.kind === "module" || (owner.kind === "dict" && option(owner, name) !== undefined);
    if (isOwn || owner.kind === "constant") return isOwn ? undefined : owner;
    this.listeners.note(call);
    const common = callOnAny(owner, call);
    if (common) return common;
    const withOwner = () => callOther({ ...call, args: [owner, ...args] });
    switch (owner.kind) {
      case "list":
        return GIVES_ROWS.test(name) ? owner : (callOnList(owner, call) ?? this.onOther(call) ?? withOwner());
      case "dict":
        return (
          callOnMap(owner, call) ??
          (owner.entries.some(([key]) => key.kind !== "text") && !/^(should|its)$/.test(name) ? undefined : withOwner())
        );
      case "text":
        return callOnText(owner, call);
      case "file":
        return callOnContents(owner, call) ?? withOwner();
      case "column":
        return (/^(includes|indexOf|join)$/.test(name) ? undefined : callOnList(many(owner), call)) ?? callOther(call);
      case "frame":
        if (owner.library === "arquero" && owner.shape === "table") return callOnTable(owner, call);
        if (name === "hasOwnProperty") return either(textsOf(args[0]).map((each) => columnIfAny(owner, each, trace)));
        return name === "toJSON" ? owner : (owner.isGuess && callOnList(iterated(owner, trace), call)) || withOwner();
      case "function":
        if (name === "bind") return args.length > 1 ? withOwner() : owner;
        return name === "call" ? call.invoke(owner, args.slice(1)) : withOwner();
      case "external":
        return (
          this.callOnLibrary(owner, call) ?? (READERS.has(`${owner.name}.${name}`) ? undefined : this.onOther(call))
        );
      case "unknown":
        return this.onOther(call) ?? callOther(call);
      default:
        return undefined;
    }
  }

  /** A method of something that is not known may still be told by what it is given. */
  private onOther(call: Call): Value | undefined {
    const { name, args } = call;
    if (/^dat(a|um)$/.test(name) && framesOf(args[0]).length > 0) return this.selections.call(unknown, call);
    if (/^select(All)?$/.test(name) && args.length === 1 && args[0]?.kind === "text") return external(SELECTION);
    // Angular's `http.get`.
    const isRequest = name === "get" && args.length === 1 && DOCUMENT.test(stringOf(args[0]) ?? "");
    if (isRequest) return typed(documentIn(fetched(args[0], this.locator, call), call), call.named.get("%type"), call);
    return RUNS_SQL.test(name) ? this.runSql(call) : undefined;
  }

  private fixture(call: Call): Value {
    return across(call.args[0] ?? unknown, (name) => {
      if (name.kind !== "text") return unknown;
      const file = call.name === "cy.fixture" ? this.locator.fixture(name.value, call.trace.at.file) : undefined;
      const path = file === undefined ? name : rooted(file, name);
      // Cypress parses only JSON.
      return /\.json$/.test(path.value)
        ? typed(documentIn(contents(path), call), call.named.get("%type"), call)
        : contents(path);
    });
  }

  callLibrary(call: Call, callee: External): Value {
    const { name, args } = call;
    const [first = unknown] = args;
    const cell = callee.settings?.get("cell");
    if (cell?.kind === "either") return this.state.update(cell, call);
    this.listeners.note(call);
    if (name === "%events") return this.listeners.run(call);
    if (name === "%settled") return this.state.settled(call);
    if (name === "react.useState") return this.state.use(call);
    if (name === "%result") return callee.settings?.get("result") ?? unknown;
    if (name === "%test") return runTest(callee, call);
    if (name === "%vega") return vegaLite(call, this.locator);
    if (name === GENERATOR) return generate(callee, call);
    if (name === "cy.fixture" || name === "cy.readFile") return this.fixture(call);
    if (name === "module.createRequire") return external("require");
    if (name === "require" || name === "import") {
      const found = across(first, (each) => (each.kind === "text" ? this.find(each, call.scope.file, call) : unknown));
      return name === "require" ? call.member(found, REQUIRED) : found;
    }
    const known = READERS.get(name)?.(call, this.locator) ?? (BUILT_INS.get(name) ?? FRAMEWORKS.get(name))?.(call);
    if (known) return known;
    const stored = this.stores.call(call);
    if (stored) return stored;
    const [, owner, own = ""] = /^(\w+)\.(.*)/.exec(name) ?? [];
    const inner = { ...call, name: own };
    if (owner === "Plot") return callPlot(inner);
    if (owner === "arquero" || owner === "op") return arqueroFunction(call);
    return (owner === "d3" ? callD3(inner) : owner === "lodash" ? callWithList(inner) : undefined) ?? callOther(call);
  }
}
