// Follows values through scripts, functions and imports. Nothing is run: a value is only what can be told from the text.

import { obtain } from "../../support/collections.js";
import { type Arguments, allArguments } from "./call.js";
import { Carriers } from "./carriers.js";
import { NOT_KNOWN } from "./evaluator.js";
import { Executor } from "./executor.js";
import { columnNamed, guessAt } from "./frames.js";
import type { FrontEnd } from "./front-end.js";
import { Scope, withoutCycles } from "./scope.js";
import type { Definition, Statement } from "./syntax.js";
import type { Trace } from "./trace.js";
import {
  type Callable,
  constant,
  dict,
  either,
  type Instance,
  inherited,
  leavesOf,
  list,
  many,
  optionsOf,
  pathIn,
  type Text,
  text,
  textsOf,
  unknown,
  type Value,
  type Variables,
} from "./values.js";

/** For one way into the code, with all that it calls. Ordinary ones take a few thousand. */
const MOST_STEPS = 400_000;
/** Past this many, only the calls that are given a table, or may return one, are followed. */
const STEPS_OF_ANY_CALL = 20_000;
/** The same for the steps that go into parsing the modules that it imports. */
const STEPS_OF_ANY_IMPORT = 25_000;
/**
 * A detour is a call into another file, or the setting up of a module, that is given no table. It may yet give a path
 * or a list of names, but those are never far; and in a large package, each module leads to all the others.
 */
const DEEPEST_DETOUR = 3;
const CHARACTERS_IN_A_STEP = 4;
const DEEPEST_CALL = 24;

export class OutOfSteps extends Error {}

export class Interpreter extends Executor {
  private readonly scopes = new Map<string, Scope | undefined>();
  private readonly carriers = new Carriers(this.trace, this.frontEnd.modules, (scope, name) => this.peek(scope, name));
  /** The steps since the script, or the function that is being looked into, began. */
  private steps = 0;
  private mostSteps = 0;
  private parsingSteps = 0;
  private detours = 0;
  private isPeeking = false;
  private running: Definition[] = [];
  private including: string[] = [];
  private readonly called = new Set<Definition>();
  private readonly skipped = new Set<Definition>();
  /** By file, the functions that have been defined and not yet called. */
  private readonly waiting = new Map<string, Map<Definition, { callable: Callable; owner: Instance | undefined }>>();
  private readonly instances = new Map<Instance, Instance>();
  /** What functions return that nothing was seen to call. */
  private readonly unclaimed = new Map<Definition, Value>();
  /** The files whose functions were given a table. They may keep it. */
  readonly receivers = new Set<string>();

  constructor(
    trace: Trace,
    frontEnd: FrontEnd,
    private readonly parse: (file: string) => Statement[] | undefined,
    private readonly onError: (file: string, error: unknown) => void,
  ) {
    super(trace, frontEnd);
  }

  /**
   * Goes through a file, and then through each function of it that may involve a target and that nothing has called.
   * False if it does not parse. Where one part fails, `onError` is told and the next goes on.
   */
  script(file: string): boolean {
    const enter = (work: () => void): void => {
      [this.steps, this.parsingSteps, this.detours, this.running, this.including] = [0, 0, 0, [], []];
      this.mostSteps = MOST_STEPS;
      Object.assign(this.trace, { script: file, isConditional: false, isGuarded: false, isUnsure: false });
      try {
        work();
      } catch (error) {
        this.onError(file, error);
      }
    };
    enter(() => this.load(file));
    const waiting = this.waiting.get(file) ?? new Map();
    // A function that returns a table, or keeps one in a variable, makes others worth a look.
    for (let isMore = true; isMore; ) {
      isMore = false;
      for (const [definition, { callable, owner }] of waiting) {
        if (this.trace.codebase.budget.steps <= 0) break;
        const self = owner && (this.instances.get(owner) ?? owner);
        // Each pass costs steps, as a chain of functions in the wrong order takes one pass for each.
        this.trace.codebase.budget.steps--;
        if (!this.called.has(definition) && !this.carriers.involves({ ...callable, self })) continue;
        waiting.delete(definition);
        if (this.called.has(definition)) continue;
        enter(() => this.lookInto(callable, owner));
        isMore = true;
      }
    }
    this.trace.adopt([], this.trace.possibleNames.takeUses());
    return this.scopes.get(file) !== undefined;
  }

  /** The top-level names by which another file could get at a target. */
  exportsOf(file: string, passesOn: boolean): string[] {
    const scope = this.scopes.get(file);
    return scope ? this.carriers.namesIn(scope, passesOn) : [];
  }

  /** Call it last. A table that is returned to no known caller goes to one that is not known. */
  finish(): void {
    for (const result of this.unclaimed.values()) this.trace.escape(result);
    for (const definition of this.skipped) this.trace.escape(this.carriers.resultOf(definition));
  }

  private lookInto(callable: Callable, owner: Instance | undefined): void {
    const { definition, scope } = callable;
    this.trace.at = { ...this.trace.at, file: scope.file, statement: -1 };
    const isMethod = owner && definition.role !== "static";
    const self = isMethod ? (this.instances.get(owner) ?? this.construct(owner, NOT_KNOWN)) : undefined;
    const calls = this.frontEnd.argumentsFor?.(callable, this.runtimeAt(scope)) ?? [NOT_KNOWN];
    const { readsSeen } = this.trace;
    const result = either(calls.map((given) => this.callFunction({ ...callable, self }, given)));
    // Which file it reads, or what it does with it, may be up to its callers.
    const isReader = this.trace.readsSeen > readsSeen && definition.parameters.length > Number(Boolean(self));
    this.carriers.note(definition, result, isReader);
    this.unclaimed.set(definition, result);
  }

  protected spend(steps = 1): void {
    const { budget } = this.trace.codebase;
    budget.steps -= steps;
    this.steps += steps;
    if (budget.steps < 0 || this.steps > this.mostSteps) throw new OutOfSteps();
  }

  /** Code that does not parse is a gap only if it may involve a target. */
  protected passOver(source: string, scope: Scope): void {
    const code: Callable = { kind: "function", definition: { parameters: [], body: [], source }, scope };
    if (this.carriers.involves(code) || this.trace.namesColumn(source)) this.onError(scope.file, new SyntaxError());
  }

  protected define(callable: Callable, owner?: Instance): void {
    const { definition, scope } = callable;
    if (definition.source !== undefined && !this.called.has(definition))
      obtain(this.waiting, scope.file, () => new Map()).set(definition, { callable, owner });
  }

  /** Runs other code, and comes back to the same statement. */
  private aside<T>(work: () => T): T {
    const { results, trace } = this;
    const at = { ...trace.at };
    this.results = [];
    const result = trace.unsure(work, false);
    [this.results, trace.at] = [results, at];
    return result;
  }

  private detour<T>(isOne: boolean, work: () => T): T {
    this.detours += Number(isOne);
    const result = work();
    this.detours -= Number(isOne);
    return result;
  }

  private isTooFar(): boolean {
    return this.detours >= DEEPEST_DETOUR || this.parsingSteps > STEPS_OF_ANY_IMPORT;
  }

  /** Looks a name up without parsing another file for it. */
  private peek(scope: Variables, name: string): Value | undefined {
    const was = this.isPeeking;
    this.isPeeking = true;
    try {
      return scope.get(name);
    } finally {
      this.isPeeking = was;
    }
  }

  private bodyOf(file: string): Statement[] | undefined {
    const { codebase } = this.trace;
    this.spend();
    const body = this.parse(file);
    const cost = Math.ceil((codebase.text(file)?.length ?? 0) / CHARACTERS_IN_A_STEP);
    codebase.budget.steps -= cost;
    // A long file has that many more steps to take.
    this.mostSteps += cost * CHARACTERS_IN_A_STEP;
    if (file !== this.trace.script) this.parsingSteps += cost;
    return body;
  }

  /** A notebook goes on after a cell that raises, and so does the search after a statement that overflows the stack. */
  private runFile(body: Statement[], scope: Scope): void {
    this.aside(() => {
      const { running, detours, results } = this;
      const { isConditional, isGuarded, isUnsure } = this.trace;
      const depth = running.length;
      for (const statement of body) {
        try {
          this.run([statement], scope);
        } catch (error) {
          if (error instanceof OutOfSteps || depth > 0) throw error;
          this.onError(scope.file, error);
          [running.length, this.detours, this.results] = [depth, detours, results];
          Object.assign(this.trace, { isConditional, isGuarded, isUnsure });
        }
      }
    });
  }

  private load(file: string): Scope | undefined {
    if (this.scopes.has(file) || this.isPeeking) return this.scopes.get(file);
    if (this.detours > 0 && this.isTooFar() && !this.trace.codebase.isMentioning(file)) return undefined;
    const body = this.bodyOf(file);
    const scope = body && new Scope(file);
    this.scopes.set(file, scope);
    if (!scope) return undefined;
    const sharedValue = (name: string): Value | undefined => {
      for (const other of this.frontEnd.modules.sharedWith?.(file, name) ?? []) {
        const value = this.load(other)?.ownValue(name);
        if (value) return value;
      }
      return undefined;
    };
    if (this.frontEnd.modules.sharedWith?.(file).length) scope.starImports.push(withoutCycles(sharedValue));
    this.detour(file !== this.trace.script, () => this.runFile(body, scope));
    return scope;
  }

  protected include(file: string, scope: Variables): boolean {
    if (this.including.includes(file)) return true;
    const body = this.bodyOf(file);
    if (!body) return false;
    this.including.push(file);
    this.runFile(body, Scope.writingTo(scope, file));
    this.including.pop();
    return true;
  }

  private nameIn(path: string, name: string): Value | undefined {
    const file = this.frontEnd.modules.fileOf(path);
    return file === undefined ? undefined : this.load(file)?.get(name);
  }

  protected memberOfModule(path: string, name: string): Value {
    return this.nameIn(path, name) ?? this.frontEnd.modules.inner?.(path, name) ?? unknown;
  }

  protected import({ from, names }: Statement & { is: "import" }, scope: Scope): void {
    const runtime = this.runtimeAt(scope);
    const source = this.frontEnd.modules.find(from, scope.file, runtime);
    const member = withoutCycles((name) => runtime.member(source, name));
    for (const { name, alias = name } of names) {
      if (name === "") scope.set(alias, source);
      else if (name !== "*")
        scope.set(alias, source.kind === "module" ? () => member(name) ?? unknown : (member(name) ?? unknown));
      else if (source.kind === "module")
        scope.starImports.push(withoutCycles((wanted) => this.nameIn(source.path, wanted)));
      // Which names a library brings is for the language's `global` to say.
      else if (source.kind === "external") scope.set(`* from ${source.name}`, source);
    }
  }

  /** `Order(**row)` needs a column for each of these names that is not given otherwise. */
  private takeFromRow(required: Text[], { named }: Arguments): void {
    for (const row of optionsOf(named.get("**"))) {
      if (row.kind !== "frame" || row.shape !== "row") continue;
      for (const name of required.filter(({ value }) => !named.has(value))) {
        columnNamed(row, text(name.value), this.trace);
        // The field's own line is only listed. `fix` must not rename it, as the code that uses the field is not followed.
        if (name.literals.length > 0) columnNamed(guessAt(row), name, this.trace);
      }
    }
  }

  private construct(type: Instance, given: Arguments): Instance {
    const instance: Instance = { kind: "instance", attributes: new Map(), parents: [type] };
    this.instances.set(type, instance);
    const initialiser = inherited(type, this.frontEnd.initialiser ?? "");
    if (initialiser?.kind === "function") this.callOwn({ ...initialiser, self: instance }, given);
    else {
      // A data class. Its fields are not known by position.
      this.takeFromRow(type.fields ?? [], given);
      for (const [name, value] of given.named) instance.attributes.set(name, value);
      this.trace.escape(list(given.args));
    }
    return instance;
  }

  private parametersOf({ definition, scope: outer, self }: Callable, given: Arguments): Scope {
    const scope = new Scope(outer.file, outer);
    const { receiver, parameters } = definition;
    if (receiver) scope.set(receiver, self ?? unknown);
    const args = self && !receiver ? [self, ...given.args] : [...given.args];
    const named = new Map(given.named);
    for (const { name, fallback } of parameters) {
      if (name.startsWith("**")) {
        const entries = Array.from(named, ([key, each]): [Value, Value] => [key === "**" ? unknown : text(key), each]);
        scope.set(name.slice(2), dict(given.isOpen ? [...entries, [unknown, unknown]] : entries));
      } else if (name.startsWith("*"))
        scope.set(name.slice(1), given.isOpen ? many(...args.splice(0), unknown) : list(args.splice(0)));
      else {
        const value = named.get(name) ?? args.shift();
        if (!value && !fallback) this.takeFromRow([text(name)], given);
        if (!value && fallback) this.trace.at = { ...this.trace.at, file: outer.file, statement: -1 };
        const byDefault = value || !fallback ? unknown : this.evaluate(fallback, scope);
        scope.set(name, value ?? (given.isOpen ? either([byDefault, unknown]) : byDefault));
        named.delete(name);
      }
    }
    return scope;
  }

  protected callOwn(callee: Callable | Instance, given: Arguments): Value {
    if (callee.kind !== "function") return this.construct(callee, given);
    const { definition } = callee;
    const values = list(allArguments(given));
    if (this.running.includes(definition) || this.running.length >= DEEPEST_CALL) {
      this.trace.escape(values);
      return unknown;
    }
    const isGivenTable = values.items.some((value) => this.carriers.holdsTable(value));
    const isGivenPath = () => textsOf(values).some(({ value }) => this.trace.mayNameTarget(value));
    const isElsewhere = callee.scope.file !== this.trace.at.file;
    const isDetour =
      (isElsewhere || this.steps > STEPS_OF_ANY_CALL) &&
      !isGivenTable &&
      ![callee, ...values.items].some((each) => each.kind === "function" && this.carriers.involves(each, false));
    if (isDetour && (this.steps > STEPS_OF_ANY_CALL || this.detours >= DEEPEST_DETOUR)) {
      this.skipped.add(definition);
      this.trace.escape(values);
      for (const each of leavesOf([values], true)) this.trace.handOver(pathIn(each));
      return unknown;
    }
    const result = this.detour(isDetour, () => this.callFunction(callee, given));
    if (isGivenTable) this.receivers.add(callee.scope.file);
    else if (!isGivenPath() && !this.carriers.holds(callee.self) && !this.carriers.holds(values))
      this.carriers.note(definition, result);
    return result;
  }

  private callFunction(callee: Callable, given: Arguments): Value {
    const { definition } = callee;
    this.called.add(definition);
    this.unclaimed.delete(definition);
    this.running.push(definition);
    const result = this.aside(() => {
      const isThrough = this.run(definition.body, this.parametersOf(callee, given));
      return this.results.length === 0 && isThrough ? constant(null) : either(this.results);
    });
    this.running.pop();
    return result;
  }

  protected hasParameters(): boolean {
    return (this.running.at(-1)?.parameters.length ?? 0) > 0;
  }
}
