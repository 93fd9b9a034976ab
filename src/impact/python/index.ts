import { allArguments, type Call } from "../flow/call.js";
import { follow } from "../flow/follow.js";
import type { FrontEnd } from "../flow/front-end.js";
import { isNotebook, languageOf } from "../flow/notebook.js";
import { textsOf, type Value } from "../flow/values.js";
import type { Analysis, Codebase } from "../language.js";
import { packageData } from "./data-files.js";
import { argumentsFor } from "./fixtures.js";
import { deleteFromFrame } from "./indexing.js";
import { attributeOf, callFunction, callMethod, globalNamed, indexOf, operateOn, putInto } from "./members.js";
import { Modules, PYTHON_FILES } from "./modules.js";
import { parseNotebook } from "./notebook.js";
import { parsePython } from "./parse.js";

export async function analyse(codebase: Codebase): Promise<Analysis> {
  const modules = new Modules(codebase);
  // The SQL parser is large, and cannot be loaded halfway. So the code is followed again if it turns out to run SQL.
  let sql: ReturnType<typeof import("./sql.js").sqlRunner> | undefined;
  let needsSql = false;
  const frontEnd: FrontEnd = {
    files: PYTHON_FILES,
    takes: (file) => !isNotebook(file) || languageOf(codebase.text(file) ?? "") === "python",
    parse: (text, file) => (isNotebook(file) ? parseNotebook(text) : parsePython(text)),
    modules,
    initialiser: "__init__",
    global: globalNamed,
    attribute: attributeOf,
    index: indexOf,
    put: putInto,
    remove: (owner, key, { trace }) => owner.kind === "frame" && deleteFromFrame(owner, key, trace),
    operate: operateOn,
    callMethod(owner, call) {
      needsSql ||= mayRunSql(owner, call);
      const data = owner.kind === "external" && packageData({ ...call, name: `${owner.name}.${call.name}` }, modules);
      if (data) return data;
      return sql?.(owner, call) ?? callMethod(owner, call);
    },
    callLibrary: (call, callee) => packageData(call, modules) ?? callFunction(call, callee),
    argumentsFor,
  };
  const { steps } = codebase.budget;
  const analysis = follow(codebase, frontEnd);
  if (!needsSql) return analysis;
  sql = (await import("./sql.js")).sqlRunner();
  codebase.budget.steps = steps;
  return follow(codebase, frontEnd);
}

const mayRunSql = (owner: Value, call: Call): boolean =>
  (owner.kind === "external" || owner.kind === "unknown") &&
  /^(sql|query|execute|from_query)$/.test(call.name) &&
  (call.trace.views.size > 0 ||
    (owner.kind === "external" && /^(duckdb|polars)$/.test(owner.name)) ||
    textsOf(...allArguments(call)).some(({ value }) => call.trace.mayNameTarget(value)));
