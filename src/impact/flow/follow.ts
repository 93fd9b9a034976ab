// Starts from the files that can name a target, and goes on to those that import what was found there.

import { obtain } from "../../support/collections.js";
import { messageOf } from "../../support/errors.js";
import type { Analysis, Codebase } from "../language.js";
import { isCode } from "../sources.js";
import type { FrontEnd, ModuleSystem } from "./front-end.js";
import { Interpreter, OutOfSteps } from "./interpreter.js";
import type { Statement } from "./syntax.js";
import { Trace } from "./trace.js";

/** The base is searched for the same targets, and most of its files are the same. */
const parsed = new WeakMap<object, Map<string, { text: string; body: Statement[] | undefined }>>();

function parserOf(codebase: Codebase, frontEnd: FrontEnd): (file: string) => Statement[] | undefined {
  const known = obtain(parsed, codebase.targets, () => new Map());
  return (file) => {
    const text = codebase.text(file);
    if (text === undefined) return undefined;
    const key = `${frontEnd.files.source}\0${file}`;
    if (known.get(key)?.text !== text) known.set(key, { text, body: frontEnd.parse(text, file) });
    return known.get(key)?.body;
  };
}

/** Gives the files that may take one of `names` from a file. The index is made on first use: few searches need it. */
function importersIn(files: string[], codebase: Codebase, modules: ModuleSystem) {
  let index: Map<string, Set<string>> | undefined;
  const indexed = () => {
    const byName = new Map<string, Set<string>>();
    for (const file of files) {
      const shared = modules.sharedWith?.(file).map((other) => `/${other}`) ?? [];
      for (const name of [...modules.importedNames(codebase.text(file) ?? "", file), ...shared])
        obtain(byName, name, () => new Set()).add(file);
    }
    return byName;
  };
  return (file: string, names: string[]): string[] => {
    index ??= indexed();
    const sharing = index.get(`/${file}`);
    const importers = [...(index.get(modules.nameOf(file)) ?? []), ...(sharing ?? [])];
    return importers.filter((importer) => {
      const text = codebase.text(importer) ?? "";
      const mayTake = names.some((name) => name === "default" || text.includes(name)) || modules.takesAll.test(text);
      return mayTake && (sharing?.has(importer) || (modules.imports?.(importer, text, file) ?? true));
    });
  };
}

const [UNPARSED, PARTLY_PARSED] = ["it does not parse", "a part of it does not parse"];

function reasonOf(error: unknown): string {
  if (error instanceof OutOfSteps) return "it takes too many steps";
  if (error instanceof SyntaxError) return PARTLY_PARSED;
  return error instanceof RangeError ? "it is nested too deeply" : messageOf(error);
}

/** What the code of one language does with the targets. Where a part fails or runs out, the rest is kept. */
export function follow(codebase: Codebase, frontEnd: FrontEnd): Analysis {
  const { modules } = frontEnd;
  const files = codebase.files.filter((file) => frontEnd.files.test(file) && isCode(file));
  const importersOf = importersIn(files, codebase, modules);
  const trace = new Trace(codebase);
  const failures = new Map<string, string>();
  const interpreter = new Interpreter(trace, frontEnd, parserOf(codebase, frontEnd), (file, error) =>
    failures.set(file, reasonOf(error)),
  );
  const queue = new Set(codebase.startingPoints(files));
  const understood = new Set<string>();
  /** For each file, the carriers that its importers have been shown, and those that it takes from others. */
  const [exported, imported] = [new Map<string, Set<string>>(), new Map<string, Set<string>>()];

  for (const file of queue) {
    if (codebase.budget.steps <= 0) break;
    queue.delete(file);
    if (frontEnd.takes?.(file) === false) continue;
    const isParsed = interpreter.script(file);
    const text = codebase.text(file) ?? "";
    if (isParsed) understood.add(file);
    else if (!failures.has(file) && (imported.has(file) || trace.namesColumn(text))) failures.set(file, UNPARSED);
    for (const receiver of interpreter.receivers) if (!understood.has(receiver)) queue.add(receiver);
    interpreter.receivers.clear();

    const shown = obtain(exported, file, () => new Set());
    const passedOn = imported.has(file) && modules.takesAll.test(text) ? [...(imported.get(file) ?? [])] : [];
    const names = [...interpreter.exportsOf(file, passedOn.length > 0), ...passedOn].filter((name) => !shown.has(name));
    for (const name of names) shown.add(name);
    for (const importer of names.length > 0 ? importersOf(file, names) : []) {
      if (importer === file) continue;
      const taken = obtain(imported, importer, () => new Set());
      for (const name of names) taken.add(name);
      queue.add(importer);
    }
  }
  interpreter.finish();
  for (const file of queue) failures.set(file, "the search ran out of steps");
  const { reads, uses, writes } = trace.finish();
  // What a file does with the tables that it reads or imports is not known unless all of it was followed.
  const isAnyImported = [...failures.keys()].some((file) => imported.has(file));
  for (const read of reads) if (isAnyImported || failures.has(read.file)) read.followed = false;
  return {
    reads,
    uses,
    writes,
    understood: [...understood].filter((file) => !failures.has(file)),
    unparsed: [...failures].flatMap(([file, reason]) => (reason === UNPARSED || reason === PARTLY_PARSED ? file : [])),
    gaps: Array.from(failures, ([file, reason]) => `${file} could not be followed to its end: ${reason}.`),
  };
}
