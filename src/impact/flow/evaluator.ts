import { obtain } from "../../support/collections.js";
import { type Arguments, allArguments, type Runtime } from "./call.js";
import { chained, itemAt, itemsOf, LONGEST_LIST, lookUp, store } from "./collections.js";
import type { FrontEnd } from "./front-end.js";
import { operate } from "./operators.js";
import { Scope } from "./scope.js";
import { concatenated } from "./strings.js";
import type { Argument, Clause, Expression, Statement } from "./syntax.js";
import type { Trace } from "./trace.js";
import { callUnknown } from "./unknown-code.js";
import {
  across,
  type Callable,
  constant,
  constantOf,
  type Dict,
  dict,
  either,
  external,
  type Instance,
  inherited,
  leavesOf,
  list,
  stringOf,
  type Text,
  text,
  unknown,
  type Value,
  type Variables,
} from "./values.js";

/** A longer list is gone through once, with a value that stands for all its items. */
const MOST_UNROLLED = 100;

export const NOT_KNOWN: Arguments = { args: [], named: new Map(), isOpen: true };

/** Works out expressions. Statements, calls of the repository's own functions and imports are its subclasses'. */
export abstract class Evaluator {
  private readonly runtimes = new WeakMap<Variables, Runtime>();

  constructor(
    protected readonly trace: Trace,
    protected readonly frontEnd: FrontEnd,
  ) {}

  protected abstract spend(steps?: number): void;
  protected abstract assign(target: Expression, value: Value, scope: Variables): void;
  protected abstract block(body: Statement[], scope: Variables): Value;
  protected abstract define(callable: Callable, owner?: Instance): void;
  protected abstract callOwn(callee: Callable | Instance, given: Arguments): Value;
  protected abstract memberOfModule(path: string, name: string): Value;
  protected abstract include(file: string, scope: Variables): boolean;

  protected runtimeAt(scope: Variables): Runtime {
    return obtain(this.runtimes, scope, () => ({
      trace: this.trace,
      scope,
      invoke: (callee = unknown, args, named = new Map()) =>
        this.call(callee, { args, named, isOpen: args.length === 0 }, scope),
      member: (owner, name) => across(owner, (each) => this.attribute(each, text(name), scope)),
      index: (owner, key) => across(owner, (each) => this.index(each, key, scope)),
      evaluate: (expression, where) => this.evaluate(expression, where),
      include: (file) => this.include(file, scope),
    }));
  }

  private call(callee: Value, given: Arguments, scope: Variables, name = ""): Value {
    return across(callee, (each) => {
      this.spend();
      if (each.kind === "function" || each.kind === "class") return this.callOwn(each, given);
      const call = { ...this.runtimeAt(scope), ...given, name: each.kind === "external" ? each.name : name };
      return (each.kind === "external" ? this.frontEnd.callLibrary(call, each) : undefined) ?? callUnknown(call);
    });
  }

  /** Where the owner may also be some other table, a name that this one lacks may be meant for that one. */
  private onEach(owner: Value, operate: (option: Value) => Value): Value {
    if (owner.kind !== "either") return operate(owner);
    const isMixed = owner.options.filter(({ kind }) => kind !== "constant").length > 1;
    return across(owner, (each) =>
      operate(isMixed && each.kind === "frame" ? Object.assign(each, { isComplete: false }) : each),
    );
  }

  private attribute(owner: Value, written: Text, scope: Variables): Value {
    const own = this.frontEnd.attribute?.(owner, written, this.runtimeAt(scope));
    if (own) return own;
    const name = written.value;
    if (owner.kind === "module") return this.memberOfModule(owner.path, name);
    if (owner.kind === "external")
      return this.trace.stored.get(`${owner.name}.${name}`) ?? external(`${owner.name}.${name}`);
    if (owner.kind !== "instance" && owner.kind !== "class") return unknown;
    const found = inherited(owner, name) ?? unknown;
    if (found.kind !== "function" || found.definition.role === "static") return found;
    const { role } = found.definition;
    const bound = owner.kind === "instance" || role === "class" ? { ...found, self: owner } : found;
    return role === "getter" ? this.call(bound, NOT_KNOWN, scope) : bound;
  }

  private index(owner: Value, key: Value, scope: Variables): Value {
    const { trace } = this;
    const own = this.frontEnd.index?.(owner, key, this.runtimeAt(scope));
    if (own) return own;
    if (owner.kind === "dict") return lookUp(owner, key, trace);
    if (owner.kind === "list") return itemAt(owner, key, trace);
    trace.escape(owner);
    return (owner.kind === "external" && trace.stored.get(`${owner.name}.${stringOf(key)}`)) || unknown;
  }

  /** The entries that `**value` stands for. */
  private unpacked(value: Value): Dict["entries"] {
    if (value.kind === "dict") return value.entries;
    this.trace.escape(value);
    return [[unknown, value]];
  }

  private argumentsOf(written: Argument[], scope: Variables): Arguments {
    const given = { args: [] as Value[], named: new Map<string, Value>(), isOpen: false };
    for (const { name, value: expression } of written) {
      const value = this.evaluate(expression, scope);
      if (name === undefined) given.args.push(value);
      else if (name === "*") given.args.push(...itemsOf(value, this.trace).items);
      else if (name !== "**") given.named.set(name, value);
      else {
        for (const [key, each] of this.unpacked(value)) {
          given.isOpen ||= stringOf(key) === undefined;
          given.named.set(stringOf(key) ?? "**", each);
        }
      }
    }
    return given;
  }

  private evaluateCall({ callee, args, line }: Expression & { is: "call" }, scope: Variables): Value {
    const owner = this.evaluate(callee.is === "attribute" ? callee.of : callee, scope);
    const given = this.argumentsOf(args, scope);
    this.trace.at.line = line;
    this.spend(leavesOf([owner, list(allArguments(given))], true).length >> 1);
    if (callee.is !== "attribute") return this.call(owner, given, scope);
    const call = { ...this.runtimeAt(scope), ...given, name: callee.name };
    return this.onEach(
      owner,
      (each) =>
        this.frontEnd.callMethod?.(each, call) ??
        this.call(this.attribute(each, text(callee.name), scope), given, scope, callee.name),
    );
  }

  /** Runs `body` for each item where that could tell more than one run for all. Says whether it did. */
  protected loop(
    target: Expression,
    source: Value,
    scope: Variables,
    body: () => void,
    isComprehension = false,
  ): boolean {
    const all = itemsOf(source, this.trace);
    const isWorthIt = all.of
      ? isComprehension
      : all.items.length <= MOST_UNROLLED && (isComprehension || this.trace.matters(all));
    for (const item of isWorthIt ? [...all.items] : [all.of ? unknown : either(all.items)]) {
      this.assign(target, item, scope);
      body();
    }
    return isWorthIt && !all.isOpen;
  }

  private comprehension({ key, item, clauses }: Expression & { is: "comprehension" }, outer: Variables): Value {
    const scope = new Scope(outer.file, outer);
    const [entries, result] = [dict(), list([])];
    const run = ([clause, ...rest]: Clause[]): void => {
      if (!clause) {
        if (key) store(entries, this.evaluate(key, scope), this.evaluate(item, scope), this.trace);
        else if (result.items.length < LONGEST_LIST) result.items.push(this.evaluate(item, scope));
        return;
      }
      const source = clause.target ? this.evaluate(clause.source, scope) : this.test(clause.source, scope);
      const isExact = clause.target
        ? this.loop(clause.target, source, scope, () => run(rest), true)
        : source.kind === "constant";
      if (!clause.target && constantOf(source) !== false) run(rest);
      result.isOpen ||= !isExact;
    };
    run(clauses);
    return key ? entries : result;
  }

  private collection(expression: Expression & { is: "list" | "dict" }, scope: Variables): Value {
    if (expression.is === "dict") {
      const entries = expression.entries.flatMap(([key, written]): Dict["entries"] => {
        const value = this.evaluate(written, scope);
        return key ? [[this.evaluate(key, scope), value]] : this.unpacked(value);
      });
      return dict(entries.slice(0, LONGEST_LIST));
    }
    const parts = expression.items.map((item) => {
      const [starred] =
        item.is === "operation" && item.operator === "*" && item.operands.length === 1 ? item.operands : [];
      return starred ? itemsOf(this.evaluate(starred, scope), this.trace) : list([this.evaluate(item, scope)]);
    });
    return { ...chained(parts), isTuple: expression.isTuple };
  }

  private variable(name: string, scope: Variables): Value {
    const value = scope.get(name) ?? this.frontEnd.global?.(name, this.runtimeAt(scope)) ?? external(name);
    // Whatever is done with it is done for each option, and the results are compared with each other.
    if (value.kind === "either") this.spend((value.options.length ** 2) >> 4);
    return value;
  }

  /** Works out a condition. */
  protected test(expression: Expression, scope: Variables): Value {
    const value = this.evaluate(expression, scope);
    this.trace.unfiltered.clear();
    return value;
  }

  protected evaluate(expression: Expression, scope: Variables): Value {
    this.spend();
    const { trace } = this;
    const inner = (part: Expression): Value => this.evaluate(part, scope);
    switch (expression.is) {
      case "name":
        return this.variable(expression.name, scope);
      case "constant":
        return constant(expression.value);
      case "string":
        return text(expression.value, [
          trace.literal(expression.value, expression.line, expression.isTall, expression.start),
        ]);
      case "template":
        return concatenated(expression.parts.map(inner));
      case "attribute": {
        const owner = inner(expression.of);
        trace.at.line = expression.line;
        const { name, line, start } = expression;
        const written = text(name, [
          { value: name, line, start, isTall: false, file: trace.at.file, statement: trace.at.statement },
        ]);
        return this.onEach(owner, (each) => this.attribute(each, written, scope));
      }
      case "index": {
        const [owner, key] = [inner(expression.of), inner(expression.key)];
        trace.at.line = expression.line;
        return this.onEach(owner, (each) => this.index(each, key, scope));
      }
      case "slice": {
        const [from, to] = [expression.from, expression.to].map((end) => end && inner(end));
        return { kind: "slice", from, to };
      }
      case "call":
        return this.evaluateCall(expression, scope);
      case "operation": {
        const operands = expression.operands.map((each) =>
          expression.operator === "and" ? this.test(each, scope) : inner(each),
        );
        return (
          this.frontEnd.operate?.(expression.operator, operands, this.runtimeAt(scope)) ??
          operate(expression.operator, operands, trace)
        );
      }
      case "list":
      case "dict":
        return this.collection(expression, scope);
      case "comprehension":
        return this.comprehension(expression, scope);
      case "choice": {
        const test = constantOf(this.test(expression.test, scope));
        const isDecided = typeof test === "boolean" && expression.test.is !== "name";
        return isDecided
          ? inner(test ? expression.yes : expression.no)
          : either([inner(expression.yes), inner(expression.no)]);
      }
      case "lambda": {
        const callable: Callable = { kind: "function", definition: expression.definition, scope };
        this.define(callable);
        return callable;
      }
      case "block":
        return this.block(expression.body, scope);
      case "walrus": {
        const value = inner(expression.value);
        this.assign(expression.target, value, scope);
        return value;
      }
    }
  }
}
