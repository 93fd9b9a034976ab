import { applyFilter, callFunction, callMethod, operate, passes } from "./builtins.js";
import type { CallNode, TemplateNode } from "./parse.js";
import {
  type Budget,
  isTrue,
  itemsOf,
  memberOf,
  sizeOf,
  TUPLES,
  textOf,
  UNKNOWN_VALUE,
  Unknown,
  type Value,
} from "./values.js";

export class Variables extends Map<string, Value> {
  constructor(readonly outer?: Variables) {
    super();
  }

  holder(name: string): Variables | undefined {
    return this.has(name) ? this : this.outer?.holder(name);
  }
}

/** What dbt adds to Jinja. */
export interface Host {
  budget: Budget;
  /** What a condition that is not known is taken to be. */
  assumes: boolean;
  /** Functions, macros and packages by their dotted names, such as `ref` and `dbt_utils.star`. */
  global(name: string): Value;
  unknownCall(args: Value[]): Value;
}

const CONSTANTS = new Map<string, Value>([
  ["true", true],
  ["false", false],
  ["none", null],
]);

export class Evaluator {
  /** How many unknown conditions have been guessed. */
  guesses = 0;

  constructor(readonly host: Host) {}

  holds(value: Value): boolean {
    if (!(value instanceof Unknown)) return isTrue(value);
    this.guesses++;
    return this.host.assumes;
  }

  evaluate(node: TemplateNode, variables: Variables): Value {
    const { budget } = this.host;
    budget.spend();
    const of = (inner: TemplateNode) => this.evaluate(inner, variables);
    switch (node.type) {
      case "StringLiteral":
      case "IntegerLiteral":
      case "FloatLiteral":
        return node.value;
      case "ArrayLiteral":
      case "TupleLiteral": {
        const items = node.value.map(of);
        if (node.type === "TupleLiteral") TUPLES.add(items);
        return items;
      }
      case "ObjectLiteral":
        return new Map(Array.from(node.value, ([key, value]) => [of(key), of(value)]));
      case "Identifier": {
        const holder = variables.holder(node.value);
        if (holder) return holder.get(node.value);
        const constant = CONSTANTS.get(node.value.toLowerCase());
        return constant === undefined ? this.host.global(node.value) : constant;
      }
      case "MemberExpression": {
        const { property } = node;
        const global = this.host.global(this.globalName(node, variables));
        if (global !== undefined) return global;
        const object = of(node.object);
        if (property.type !== "SliceExpression") {
          return memberOf(object, !node.computed && property.type === "Identifier" ? property.value : of(property));
        }
        const ends = [property.start, property.stop].map((end) => (end ? of(end) : undefined));
        const isKnown = !property.step && ends.every((end) => end === undefined || typeof end === "number");
        budget.spend(sizeOf(object));
        return isKnown && (typeof object === "string" || Array.isArray(object)) ? object.slice(...ends) : UNKNOWN_VALUE;
      }
      case "CallExpression":
        return this.call(node, variables);
      case "FilterExpression": {
        const { filter } = node;
        const name = filter.type === "Identifier" ? filter.value : this.globalName(filter.callee, new Variables());
        const [args, named] = this.argumentsOf(filter.type === "Identifier" ? [] : filter.args, variables);
        return applyFilter(name, of(node.operand), args, named, budget);
      }
      case "TestExpression": {
        const result = passes(node.test.value, of(node.operand), budget);
        return node.negate ? !this.holds(result) : result;
      }
      case "UnaryExpression":
        if (node.operator.value === "not") return !this.holds(of(node.argument));
        return operate(node.operator.value, 0, of(node.argument), budget);
      case "BinaryExpression": {
        const operator = node.operator.value;
        const left = of(node.left);
        if (operator === "and" || operator === "or")
          return this.holds(left) === (operator === "or") ? left : of(node.right);
        const opposite = operator === "not in" ? "in" : operator === "!=" ? "==" : undefined;
        const result = operate(opposite ?? operator, left, of(node.right), budget);
        return opposite ? !this.holds(result) : result;
      }
      case "SelectExpression":
        return this.holds(of(node.test)) ? of(node.lhs) : "";
      case "Ternary":
        return of(this.holds(of(node.condition)) ? node.trueExpr : node.falseExpr);
      default:
        return UNKNOWN_VALUE;
    }
  }

  /** `dbt_utils.star`, unless a variable hides it. */
  private globalName(node: TemplateNode, variables: Variables): string {
    if (node.type === "Identifier") return variables.holder(node.value) ? "" : node.value;
    if (node.type !== "MemberExpression" || node.computed || node.property.type !== "Identifier") return "";
    const object = this.globalName(node.object, variables);
    return object && `${object}.${node.property.value}`;
  }

  private argumentsOf(nodes: TemplateNode[], variables: Variables): [Value[], Map<string, Value>] {
    let args: Value[] = [];
    const named = new Map<string, Value>();
    for (const node of nodes) {
      if (node.type === "KeywordArgumentExpression") named.set(node.key.value, this.evaluate(node.value, variables));
      else if (node.type === "SpreadExpression") args = args.concat(itemsOf(this.evaluate(node.argument, variables)));
      else if (node.type === "KeywordSpreadExpression") {
        const all = this.evaluate(node.argument, variables);
        for (const [key, value] of all instanceof Map ? all : []) named.set(textOf(key, this.host.budget), value);
      } else args.push(this.evaluate(node, variables));
    }
    return [args, named];
  }

  call({ callee, args: nodes }: CallNode, variables: Variables, caller?: Value): Value {
    const [args, named] = this.argumentsOf(nodes, variables);
    if (caller) named.set("caller", caller);
    const name = this.globalName(callee, variables);
    let target = this.host.global(name);
    if (target === undefined && callee.type === "MemberExpression" && callee.property.type === "Identifier") {
      const self = this.evaluate(callee.object, variables);
      const key = callee.computed ? this.evaluate(callee.property, variables) : callee.property.value;
      target = memberOf(self, key);
      if (typeof target !== "function" && self !== undefined && !(self instanceof Unknown)) {
        return callMethod(self, callee.property.value, args, named, this.host.budget);
      }
    } else target ??= this.evaluate(callee, variables);
    if (typeof target === "function") return target(args, named);
    const result = callFunction(name, args, named, this.host.budget);
    return result instanceof Unknown ? this.host.unknownCall([...args, ...named.values()]) : result;
  }
}
