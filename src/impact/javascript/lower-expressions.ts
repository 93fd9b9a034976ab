// JavaScript's expressions and patterns in the shared syntax. What that lacks becomes an operation of operators.ts.

import type * as t from "@babel/types";
import {
  type Argument,
  assignment,
  call,
  callOf,
  type Definition,
  type Expression,
  lambda,
  literal,
  operation,
  returning,
  variable,
} from "../flow/syntax.js";
import { lowerType } from "./lower-types.js";
import { Builder, deferred, keyOf, nothing, opaque } from "./nodes.js";

/** The function that is being lowered. */
export interface Enclosing {
  parent?: Enclosing;
  declared: Set<string>;
  assigned: Set<string>;
  /** The variable that stands for `this`. */
  self: string;
  /** The class that `super` stands for. */
  base?: Expression | undefined;
  /** In a Vue template, a name that is no variable is a member of the component. */
  isTemplate?: boolean | undefined;
}

/** Outside a class or an object, all of a file's functions share one `this`, as those of a prototype or a test do. */
export const SHARED_THIS = "%this";
export const isDeclared = (name: string, where: Enclosing | undefined): boolean =>
  where !== undefined && (where.declared.has(name) || isDeclared(name, where.parent));

const COMPARISONS: Record<string, string> = { "===": "==", "!==": "!=" };
const TAKES_ROW_TYPE = /^(csv|tsv|dsv|json|parse|get|sheet_to_json|fixture|useState|ref)$/;
const VEGA_LITE_KEY = /^(mark|encoding|layer|[hv]?concat|spec)$/;
const isEmpty = (source: string): boolean => /^(null|undefined|\[\s*\]|\{\s*\})$/.test(source);

export abstract class ExpressionLowering extends Builder {
  protected within: Enclosing = { declared: new Set(), assigned: new Set(), self: SHARED_THIS };
  /** Variables that hold Vue's refs, so that `rows.value` is `rows`. */
  protected readonly refs = new Set<string>();
  /** In a branch of `?:` or `&&`, which may be meant for another kind of record. */
  protected isChosen = false;
  protected isVue = false;
  private temporaries = 0;

  protected abstract definition(node: t.Function, self?: string): Definition;
  protected abstract classValue(node: t.Class): Expression;

  protected temporary(line: number): Expression & { is: "name" } {
    return { is: "name", name: `%${this.temporaries++}`, line };
  }

  protected typed(value: Expression, type: t.Node | null | undefined): Expression {
    return type ? operation("typed", value.line, [value, lowerType(type, this)]) : value;
  }

  /** The code asks whether the value is there, so a field that it comes from is optional. */
  protected tested(node: t.Node): Expression {
    return operation("tested", this.lineOf(node), [this.expression(node)]);
  }

  /** No branch is ruled out: a handler may change any variable before the code runs again. */
  protected condition(node: t.Node): Expression {
    return opaque(this.lineOf(node), this.tested(node));
  }

  private chosen(node: t.Node): Expression {
    const was = this.isChosen;
    this.isChosen = true;
    const lowered = this.expression(node);
    this.isChosen = was;
    return lowered;
  }

  private key(node: t.Node, isComputed: boolean | undefined): Expression {
    const name = keyOf(node, isComputed);
    return name === undefined ? this.expression(node) : this.string(node, name);
  }

  protected member(of: Expression, property: t.Node, isComputed: boolean, isUnsure = false): Expression {
    const key = this.key(property, isComputed);
    const { line } = key;
    return key.is === "string" && !isUnsure
      ? { is: "attribute", of, name: key.value, start: key.start, line }
      : { is: "index", of, key, line };
  }

  private access(node: t.MemberExpression | t.OptionalMemberExpression, isRead: boolean): Expression {
    const { object, property, computed, optional } = node;
    const [owner, name] = [keyOf(object, false) ?? "", keyOf(property, computed)];
    const line = this.lineOf(property);
    if (name === "prototype") return variable(SHARED_THIS, line);
    if (name === "exports" && owner === "module") return variable("default", line);
    if (name === "value" && this.refs.has(owner)) return variable(owner, line);
    const of = optional ? this.tested(object) : this.expression(object);
    return this.member(of, property, computed, isRead && (this.isChosen || optional === true));
  }

  /** The assignments that give a pattern's variables their parts of the value. */
  protected bind(pattern: t.Node, given: Expression, isDeclaration: boolean): Expression[] {
    const { line } = given;
    const value = this.typed(given, "typeAnnotation" in pattern ? pattern.typeAnnotation : undefined);
    const bind = (inner: t.Node, part: Expression) => this.bind(inner, part, isDeclaration);
    const whole = this.temporary(line);
    switch (pattern.type) {
      case "AssignmentPattern":
        return bind(pattern.left, operation("default", line, [value, this.expression(pattern.right)]));
      case "ObjectPattern":
        return [
          assignment(whole, value),
          ...pattern.properties.flatMap((each) =>
            each.type === "RestElement"
              ? bind(each.argument, whole)
              : bind(each.value, this.member(whole, each.key, each.computed)),
          ),
        ];
      case "ArrayPattern":
        return [
          assignment(whole, operation("items", line, [value])),
          ...pattern.elements.flatMap((each, at) => {
            const part: Expression = { is: "index", of: whole, key: literal(at, line), line };
            return each?.type === "RestElement" ? bind(each.argument, whole) : each ? bind(each, part) : [];
          }),
        ];
      case "TSParameterProperty": {
        const own = pattern.parameter.type === "Identifier" ? pattern.parameter : pattern.parameter.left;
        return [...bind(pattern.parameter, value), assignment(this.member(variable("this", line), own, false), value)];
      }
      default: {
        if (isDeclaration) this.within.declared.add(keyOf(pattern, false) ?? "");
        const target = pattern.type === "MemberExpression" ? this.access(pattern, false) : this.expression(pattern);
        if (target.is === "name" && !isDeclaration) this.within.assigned.add(target.name);
        return [assignment(target, value)];
      }
    }
  }

  private assign({ operator, left, right }: t.AssignmentExpression, line: number): Expression {
    // A handler that resets an outer variable runs at some other time than the code that reads it.
    const isOuter = this.within.parent && !this.within.declared.has(this.sourceOf(left));
    if (isOuter && left.type === "Identifier" && isEmpty(this.sourceOf(right))) return nothing(line);
    const sign = operator.slice(0, -1);
    const given = this.expression(right);
    const isFallback = /^(\|\||\?\?|&&)$/.test(sign);
    const old = sign && (isFallback ? this.tested(left) : this.expression(left));
    const value = old ? operation(isFallback ? "or" : sign, line, [old, given]) : given;
    const isExport = /^(module\.)?exports\b/.test(this.sourceOf(left));
    const [first = value, ...rest] = this.bind(left, isExport ? operation("exported", line, [value]) : value, false);
    return rest.length > 0 ? operation("last", line, [first, ...rest]) : first;
  }

  private spread(node: t.Node): Expression {
    return operation("items", this.lineOf(node), [this.expression(node)]);
  }

  private call(node: t.CallExpression | t.OptionalCallExpression | t.NewExpression, line: number): Expression {
    const { callee: written, typeParameters } = node;
    const isMethod = written.type === "MemberExpression" || written.type === "OptionalMemberExpression";
    const name = keyOf(isMethod ? written.property : written, false) ?? "";
    const isBound = isMethod && name === "bind" && node.arguments[0]?.type === "ThisExpression";
    if (isBound && written.object.type === "FunctionExpression")
      return lambda(this.definition({ ...written.object, type: "ArrowFunctionExpression", expression: false }), line);
    const args = node.arguments.map((each): Argument => {
      const isSpread = each.type === "SpreadElement";
      return { name: isSpread ? "*" : undefined, value: isSpread ? this.spread(each.argument) : this.expression(each) };
    });
    const [type] = TAKES_ROW_TYPE.test(name) ? (typeParameters?.params ?? []) : [];
    if (type) args.push({ name: "%type", value: lowerType(type, this) });
    if (written.type === "Super")
      return callOf("%super", line, [this.expression(written), variable("this", line), ...args]);
    const callee = isMethod ? this.access(written, false) : this.expression(written);
    return node.type === "NewExpression" ? callOf("%new", line, [callee, ...args]) : call(callee, args);
  }

  /** Operands of `object` are keys and values in turn. A spread has null for its key. */
  private object({ properties }: t.ObjectExpression, line: number): Expression {
    const self = this.temporary(line);
    const receiver = this.isVue ? "$$this" : self.name;
    const operands = properties.flatMap((each): Expression[] => {
      if (each.type === "SpreadElement") return [nothing(line), this.expression(each.argument)];
      const method = each.type === "ObjectMethod" ? each : each.value.type === "FunctionExpression" && each.value;
      const value = method
        ? lambda(this.definition(method, receiver), line)
        : this.expression((each as t.ObjectProperty).value);
      return [this.key(each.key, each.computed), value];
    });
    const keys = operands.flatMap((each, at) => (at % 2 === 0 && each.is === "string" ? each.value : []));
    const isChart = keys.includes("data") && keys.some((key) => VEGA_LITE_KEY.test(key));
    const object = assignment(self, operation("object", line, operands));
    return isChart ? callOf("%vega", line, [object]) : object;
  }

  private element(node: t.JSXElement | t.JSXFragment, line: number): Expression {
    const opening = node.type === "JSXElement" ? node.openingElement : undefined;
    const operands = (opening?.attributes ?? []).flatMap((each) =>
      each.type === "JSXSpreadAttribute"
        ? [nothing(line), this.expression(each.argument)]
        : [this.string(each, this.sourceOf(each.name)), each.value ? this.expression(each.value) : opaque(line)],
    );
    const items = node.children.flatMap((child) => (child.type === "JSXText" ? [] : this.expression(child)));
    const [only, second] = items;
    if (only) operands.push(this.string(node, "children"), second ? { is: "list", items, line } : only);
    const props = operation("object", line, operands);
    const isPlain = !opening || /^([a-z][\w:-]*|(React\.)?Fragment)$/.test(this.sourceOf(opening.name));
    if (isPlain) return callOf("$$element", line, [props]);
    return callOf("$$render", line, [deferred(line, [returning(this.expression(opening.name))]), props]);
  }

  private binary({ operator, left, right }: t.BinaryExpression, line: number): Expression {
    const asksIfThere =
      /^[!=]=/.test(operator) &&
      [left, right].some((side) => /^(null|undefined|true|false)$/.test(this.sourceOf(side)));
    const operands = [left, right].map((side) => (asksIfThere ? this.tested(side) : this.expression(side)));
    return operation(COMPARISONS[operator] ?? operator, line, operands);
  }

  protected expression(node: t.Node): Expression {
    const line = this.lineOf(node);
    const all = (nodes: t.Node[]) => nodes.map((each) => this.expression(each));
    switch (node.type) {
      case "Identifier":
      case "JSXIdentifier": {
        const { name } = node;
        if (name === "undefined") return nothing(line);
        if (name === "exports" && !isDeclared(name, this.within)) return variable("default", line);
        const isMember = this.within.isTemplate && /^([a-z_]|\$store)/.test(name) && !isDeclared(name, this.within);
        return isMember ? this.member(variable("$$this", line), node, false) : variable(name, line);
      }
      case "ThisExpression":
        return variable(this.within.self, line);
      case "Super":
        return this.within.base ?? opaque(line);
      case "Import":
        return variable("import", line);
      case "MetaProperty":
        return variable(this.sourceOf(node), line);
      case "StringLiteral":
        return this.string(node, node.value);
      case "NumericLiteral":
      case "BooleanLiteral":
        return literal(node.value, line);
      case "NullLiteral":
        return nothing(line);
      case "TemplateLiteral": {
        const parts = node.quasis.flatMap((quasi, at) => [
          this.string(quasi, quasi.value.cooked ?? quasi.value.raw, true),
          ...all(node.expressions.slice(at, at + 1)),
        ]);
        return { is: "template", parts, line };
      }
      case "TaggedTemplateExpression":
        return call(this.expression(node.tag), [
          this.expression(node.quasi),
          ...all(node.quasi.expressions.filter(({ type }) => type === "Identifier")),
        ]);
      case "MemberExpression":
      case "OptionalMemberExpression":
        return this.access(node, true);
      case "JSXMemberExpression":
        return this.member(this.expression(node.object), node.property, false);
      case "CallExpression":
      case "OptionalCallExpression":
      case "NewExpression":
        return this.call(node, line);
      case "ArrayExpression": {
        const items = node.elements.map((each) =>
          each?.type === "SpreadElement"
            ? operation("*", line, [this.spread(each.argument)])
            : this.expression(each ?? { type: "NullLiteral" }),
        );
        return { is: "list", items, line };
      }
      case "ObjectExpression":
        return this.object(node, line);
      case "JSXElement":
      case "JSXFragment":
        return this.element(node, line);
      case "ArrowFunctionExpression":
      case "FunctionExpression":
      case "FunctionDeclaration":
        return lambda(this.definition(node), line);
      case "ClassExpression":
      case "ClassDeclaration":
        return this.classValue(node);
      case "AssignmentExpression":
        return this.assign(node, line);
      case "UpdateExpression":
        return opaque(line, ...this.bind(node.argument, opaque(line, this.expression(node.argument)), false));
      case "BinaryExpression":
        return this.binary(node, line);
      case "LogicalExpression":
        return operation(node.operator === "&&" ? "last" : "or", line, [
          this.tested(node.left),
          this.chosen(node.right),
        ]);
      case "ConditionalExpression": {
        const [test, yes, no] = [this.condition(node.test), this.chosen(node.consequent), this.chosen(node.alternate)];
        return { is: "choice", test, yes, no, line };
      }
      case "UnaryExpression":
        return /^[-+]$/.test(node.operator)
          ? operation(node.operator, line, [this.expression(node.argument)])
          : this.condition(node.argument);
      case "SequenceExpression":
        return operation("last", line, all(node.expressions));
      case "AwaitExpression":
        return this.expression(node.argument);
      case "YieldExpression":
        return call(opaque(line), all(node.argument ? [node.argument] : []));
      case "TSAsExpression":
      case "TSSatisfiesExpression":
      case "TSTypeAssertion":
        return this.typed(this.expression(node.expression), node.typeAnnotation);
      default:
        // Brackets, `!`, a cast and JSX's braces change no value.
        return "expression" in node && typeof node.expression === "object"
          ? this.expression(node.expression)
          : opaque(line);
    }
  }
}
