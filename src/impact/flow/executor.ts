import { itemsOf, store } from "./collections.js";
import { Evaluator } from "./evaluator.js";
import { columnAt } from "./frames.js";
import { Scope } from "./scope.js";
import type { Branch, Expression, Statement } from "./syntax.js";
import {
  type Callable,
  constantOf,
  either,
  type Instance,
  list,
  many,
  optionsOf,
  stringOf,
  text,
  unknown,
  type Value,
  type Variables,
} from "./values.js";

/** Runs statements. Every branch that may be taken is, and a loop's body runs once unless its items matter. */
export abstract class Executor extends Evaluator {
  /** What the function that is running has returned or yielded so far. */
  protected results: Value[] = [];
  private statements = 0;

  protected abstract import(statement: Statement & { is: "import" }, scope: Scope): void;
  protected abstract passOver(code: string, scope: Scope): void;
  /** Is the function that is running given anything? */
  protected abstract hasParameters(): boolean;

  protected assign(target: Expression, value: Value, scope: Variables): void {
    if (target.is === "name") scope.set(target.name, value);
    else if (target.is === "list") this.unpack(target.items, value, scope);
    else if (target.is === "attribute" || target.is === "index") {
      const owners = optionsOf(this.evaluate(target.of, scope));
      const isAttribute = target.is === "attribute";
      const key = isAttribute
        ? text(target.name, [this.trace.literal(target.name, target.line, false, target.start)])
        : this.evaluate(target.key, scope);
      this.trace.at.line = target.line;
      for (const owner of owners)
        if (!this.frontEnd.put?.(owner, key, value, this.runtimeAt(scope), isAttribute))
          this.put(owner, key, value, isAttribute);
    }
  }

  private put(owner: Value, key: Value, value: Value, isAttribute: boolean): void {
    const { trace } = this;
    const name = stringOf(key);
    if (owner.kind === "dict") store(owner, key, value, trace);
    else if ((owner.kind === "instance" || owner.kind === "class") && isAttribute && name !== undefined) {
      // Methods may be called in any order, so an attribute may still be what it was.
      const old = optionsOf(owner.attributes.get(name)).filter(({ kind }) => kind !== "frame" || trace.isConditional);
      owner.attributes.set(name, either([value, ...old]));
    } else {
      if (owner.kind === "external") trace.stored.set(`${owner.name}.${name}`, value);
      // The owner may be a table that was lost sight of.
      if (name !== undefined) trace.make(name);
      trace.escape(value);
    }
  }

  private unpack(targets: Expression[], value: Value, scope: Variables): void {
    const star = targets.findIndex((target) => target.is === "operation");
    const parts = targets.map((target, index) => {
      const at = star >= 0 && index > star ? index - targets.length : index;
      const options = optionsOf(value).map((each): Value => {
        if (each.kind === "frame" && each.shape === "row") {
          if (index !== star) return columnAt(each, at, this.trace);
          this.trace.escape(each);
          return unknown;
        }
        const { items, isOpen } = itemsOf(each, this.trace);
        return index === star ? many(...items) : isOpen ? either(items) : (items.at(at) ?? unknown);
      });
      return [target.is === "operation" ? (target.operands[0] ?? target) : target, either(options)] as const;
    });
    for (const [target, part] of parts) this.assign(target, part, scope);
  }

  /** Returns false if the code after the branches cannot be reached. */
  private perhaps(scope: Scope, branches: (() => boolean)[]): boolean {
    return this.trace.during("isConditional", branches.length > 1, () => scope.branch(branches));
  }

  private branches(branches: Branch[], scope: Scope): boolean {
    const bodies: Statement[][] = [];
    let isUnsure = false;
    for (const { test, body } of [...branches, { test: undefined, body: [] }]) {
      if (test) this.begin(test.line, scope);
      const [usesBefore, looksBefore] = [this.trace.uses.length, this.trace.looksAtNames];
      const outcome = test ? constantOf(this.test(test, scope)) : true;
      // A flag may have changed by the next time round a loop. Only a comparison of strings decides.
      const isDecided = !test || (typeof outcome === "boolean" && (test.is === "operation" || test.is === "call"));
      // A function that serves several tables may choose its columns by what it is given, or by the names.
      isUnsure ||= !isDecided && this.hasParameters() && this.trace.uses.length === usesBefore;
      isUnsure ||= this.trace.looksAtNames > looksBefore;
      if (!isDecided || outcome) bodies.push(body);
      if (isDecided && outcome) break;
    }
    const runs = bodies.map((body) => () => this.run(body, scope));
    const goesOn = this.trace.unsure(() => this.perhaps(scope, runs), isUnsure);
    // After an early return, the rest of the function is a branch too.
    this.trace.isUnsure ||= isUnsure && bodies.some((body) => body.at(-1)?.is === "return");
    return goesOn;
  }

  private begin(line: number, { file }: Scope): void {
    this.trace.at = { file, line, statement: ++this.statements, usesBefore: this.trace.uses.length };
  }

  private defineClass({ name, bases, body }: Statement & { is: "class" }, scope: Scope): void {
    const parents = bases
      .map((base) => this.evaluate(base, scope))
      .filter((base): base is Instance => base.kind === "class");
    const inner = new Scope(scope.file, scope);
    const declared = body.flatMap((each) =>
      each.is === "expression" && each.value.is === "name"
        ? text(each.value.name, [this.trace.literal(each.value.name, each.line)])
        : [],
    );
    const fields = [...parents.flatMap((parent) => parent.fields ?? []), ...declared];
    const owner: Instance = { kind: "class", attributes: new Map(), parents, fields };
    this.run(
      body.filter(({ is }) => is !== "function"),
      inner,
    );
    owner.attributes = inner.own();
    for (const method of body.filter((each) => each.is === "function")) {
      const callable: Callable = { kind: "function", definition: method.definition, scope };
      owner.attributes.set(method.name, callable);
      this.define(callable, owner);
    }
    scope.set(name, owner);
  }

  private delete(target: Expression, scope: Scope): void {
    if (target.is === "list") for (const item of target.items) this.delete(item, scope);
    if (target.is !== "index") return;
    const [owner, key] = [this.evaluate(target.of, scope), this.evaluate(target.key, scope)];
    for (const each of optionsOf(owner)) this.frontEnd.remove?.(each, key, this.runtimeAt(scope));
  }

  /** Returns false after a `return` or a `raise`. */
  private step(statement: Statement, scope: Scope): boolean {
    this.begin(statement.line, scope);
    switch (statement.is) {
      case "expression":
      case "raise":
        this.evaluate(statement.value, scope);
        return statement.is === "expression";
      case "return":
      case "yield": {
        const value = this.evaluate(statement.value, scope);
        this.results.push(statement.is === "yield" ? many(...itemsOf(value, this.trace).items) : value);
        return statement.is === "yield";
      }
      case "branches":
        return this.branches(statement.branches, scope);
      case "try": {
        // A handler sees what the body has set, and need not be reached.
        const isThrough = this.trace.guard(() => this.run(statement.body, scope), statement.handlers.length > 0);
        return this.perhaps(scope, [
          () => isThrough,
          ...statement.handlers.map((handler) => () => this.run(handler, scope)),
        ]);
      }
      case "assign": {
        const value = this.evaluate(statement.value, scope);
        for (const target of statement.targets) this.assign(target, value, scope);
        break;
      }
      case "for": {
        const source = this.evaluate(statement.source, scope);
        const body = () => this.run(statement.body, scope);
        const isCertain = source.kind === "list" && !source.isOpen && this.trace.matters(source);
        this.loop(statement.target, source, scope, () =>
          isCertain ? body() : this.perhaps(scope, [body, () => true]),
        );
        break;
      }
      case "function": {
        const callable: Callable = { kind: "function", definition: statement.definition, scope };
        scope.set(statement.name, callable);
        this.define(callable);
        break;
      }
      case "class":
        this.defineClass(statement, scope);
        break;
      case "delete":
        this.delete(statement.value, scope);
        break;
      case "import":
        this.import(statement, scope);
        break;
      case "global":
        for (const name of statement.names) scope.outer.add(name);
        break;
      case "unparsed": {
        this.passOver(statement.text, scope);
        const assigned = /^\s*([\w.]+)\s*(?:=|<-)/.exec(statement.text)?.[1];
        if (assigned) scope.set(assigned, unknown);
        break;
      }
      case "foreign":
        this.trace.foreign(statement.text);
        if (statement.seesVariables) this.trace.escape(list([...scope.own().values()]));
    }
    return true;
  }

  protected block(body: Statement[], scope: Variables): Value {
    const { results, trace } = this;
    const { at } = trace;
    this.results = [];
    this.run(body, scope instanceof Scope ? scope : new Scope(scope.file, scope));
    const value = either(this.results);
    [this.results, trace.at] = [results, at];
    return value;
  }

  protected run(body: Statement[], scope: Scope): boolean {
    return body.every((statement) => this.step(statement, scope));
  }
}
