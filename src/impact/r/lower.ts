// From tree-sitter's tree to the shared syntax. Nearly all of R is calls, so `x$a`, `x[i]` and `x$a <- v` become calls too.

import type { Node } from "web-tree-sitter";
import { words } from "../../support/text.js";
import type { CodeLine } from "../flow/notebook.js";
import { unescaped } from "../flow/strings.js";
import {
  type Argument,
  assignment,
  call,
  callOf,
  type Expression,
  evaluating,
  lambda,
  literal,
  operation,
  returning,
  type Statement,
  variable,
  when,
} from "../flow/syntax.js";
import { FUNCTION_NAME } from "./modules.js";
import { QUOTING, Quoted } from "./quoted.js";

/** Shiny runs these blocks later, and as often as it likes. */
const DEFERRED = /^(reactive|eventReactive|observe|observeEvent|render[A-Z]\w*)$/;
const PIPES = words("%>% |> %<>% %T>% %!>%");
const OPERATORS: Record<string, string> = {
  "%in%": "in",
  "%chin%": "in",
  "%||%": "or",
  "%notin%": "not in",
  "%nin%": "not in",
};

const field = (node: Node | null | undefined, name: string): Node | undefined =>
  node?.childForFieldName(name) ?? undefined;
const childrenOf = (node: Node | undefined): Node[] =>
  node?.namedChildren.filter((child): child is Node => child !== null && child.type !== "comment") ?? [];
/** A call passes over a variable of its name that is no function. `pkg::name` looks at no variable. */
const functionNamed = (name: string, line: number, isQualified: boolean): Expression =>
  operation("function", line, [literal(name, line), ...(isQualified ? [] : [variable(name, line)])]);

/** An argument as it is written. A pipe supplies one that is already lowered. */
interface Written {
  label?: Node | undefined;
  node?: Node | undefined;
  lowered?: Expression;
}

export class Lowering {
  /** In an argument that a table's columns may be named in. */
  private isMasked = false;
  /** The parameters of the functions inside such an argument. They hide columns. */
  private parameters: string[] = [];
  private readonly functions: Set<string>;

  constructor(
    private readonly source: string,
    private readonly lines: CodeLine[],
  ) {
    this.functions = new Set(Array.from(source.matchAll(FUNCTION_NAME), ([, name = ""]) => name));
  }

  private lineOf(node: Node): number {
    return this.lines[node.startPosition.row]?.line ?? 1;
  }

  /** A name, with or without backticks, or the text of a string. */
  private textOf(node: Node | undefined): string {
    if (!node) return "";
    const written = this.source.slice(node.startIndex, node.endIndex);
    if (node.type !== "string") return written.replace(/^`(.*)`$/s, "$1");
    const raw = /^r["'](-*)[([{](.*)[)\]}]\1["']$/is.exec(written);
    return raw ? (raw[2] ?? "") : unescaped(written.slice(1, -1));
  }

  private string(node: Node): Expression {
    const { row, column } = node.startPosition;
    const start = column + (this.lines[row]?.start ?? 0);
    const isTall = node.endPosition.row > row;
    return { is: "string", value: this.textOf(node), line: this.lineOf(node), start, isTall };
  }

  private masked<T>(isMasked: boolean, lower: () => T): T {
    const was = this.isMasked;
    this.isMasked = isMasked;
    const result = lower();
    this.isMasked = was;
    return result;
  }

  private symbol(node: Node): Expression {
    const [name, line] = [this.textOf(node), this.lineOf(node)];
    const found = variable(name, line);
    return this.parameters.includes(name) ? found : callOf("%symbol", line, [this.string(node), found]);
  }

  private argumentsOf(call: Node): Written[] {
    const written: Written[] = [];
    let isEmpty = true;
    for (const child of childrenOf(field(call, "arguments"))) {
      if (child.type === "argument") written.push({ label: field(child, "name"), node: field(child, "value") });
      else if (isEmpty) written.push({});
      isEmpty = child.type !== "argument";
    }
    return isEmpty && written.length > 0 && call.type !== "call" ? [...written, {}] : written;
  }

  /** A call of one of the `%` functions, which work their arguments out for themselves. */
  private quoting(name: string, written: Written[], line: number): Expression {
    const args = written.map(({ label, node, lowered }) => {
      const expression = lowered ?? (node && this.masked(true, () => this.expression(node)));
      return lambda(new Quoted(expression, label && this.string(label)), line);
    });
    return callOf(`%${name}`, line, args);
  }

  private plain({ label, node, lowered }: Written): Argument[] {
    const name = label && this.textOf(label);
    if (lowered || !node) return lowered ? [{ name, value: lowered }] : [];
    const line = this.lineOf(node);
    if (node.type === "dots")
      return ["*", "**"].map((stars) => ({ name: stars, value: variable(stars === "*" ? "..." : "...named", line) }));
    return [{ name, value: node.type === "identifier" ? this.symbol(node) : this.expression(node) }];
  }

  private call(callee: Node, written: Written[]): Expression {
    const line = this.lineOf(callee);
    const plain = () => written.flatMap((each) => this.plain(each));
    const isQualified = callee.type === "namespace_operator";
    if (!isQualified && callee.type !== "identifier") return call(this.expression(callee), plain(), line);
    const name = this.textOf(isQualified ? field(callee, "rhs") : callee);
    if (QUOTING.has(name) && (isQualified || !this.functions.has(name))) return this.quoting(name, written, line);
    // Of `c(a = "x")`, the name may be a column's, so its place is kept.
    if (name === "c" && written.some(({ label }) => label)) return this.quoting(name, written, line);
    if (DEFERRED.test(name)) {
      const blocks = written.filter(({ label }) => !label || /expr$/i.test(this.textOf(label)));
      const later = (node: Node) => lambda({ parameters: [], body: this.body(node), source: this.textOf(node) }, line);
      return callOf(
        "%later",
        line,
        blocks.flatMap(({ node }) => (node ? later(node) : [])),
      );
    }
    const value = call(functionNamed(name, line, isQualified), plain());
    if (!/^(try|tryCatch|expect_error)$/.test(name)) return value;
    const result = variable("%tried", line);
    const attempt: Statement = { is: "try", body: [evaluating(assignment(result, value))], handlers: [[]], line };
    return { is: "block", body: [attempt, returning(result)], line };
  }

  private pipe(left: Node, right: Node, operator: string): Expression {
    const line = this.lineOf(right);
    const lowered = this.expression(left);
    const written = right.type === "call" ? this.argumentsOf(right) : [];
    const callee = (right.type === "call" && field(right, "function")) || right;
    const placeholder = operator === "|>" ? "_" : ".";
    const isCall = /^(call|identifier|namespace_operator)$/.test(right.type);
    const hasPlaceholder = right
      .descendantsOfType("identifier")
      .some((each) => each && this.textOf(each) === placeholder);
    if (isCall && !hasPlaceholder && operator !== "%T>%") return this.call(callee, [{ lowered }, ...written]);
    const isPlaced = written.some(({ node }) => this.textOf(node) === placeholder);
    const value = isCall
      ? this.call(callee, isPlaced ? written : [{ lowered: variable(placeholder, line) }, ...written])
      : this.expression(right);
    return operation(operator === "%T>%" ? "first" : "last", line, [
      assignment(variable(placeholder, line), lowered),
      value,
    ]);
  }

  /** `names(x)[2] <- v` is `x <- "names<-"(x, "[<-"(names(x), 2, v))`, so a copy of `x` stays as it was. */
  private assignment(target: Node, value: Expression): { name: string; value: Expression } {
    const line = this.lineOf(target);
    const written = target.type === "extract_operator" ? [] : this.argumentsOf(target);
    const owner = target.type === "call" ? written.shift()?.node : (field(target, "lhs") ?? field(target, "function"));
    if (!owner) return { name: this.textOf(target), value };
    const member = field(target, "rhs");
    const all: Expression = { is: "slice", from: undefined, to: undefined, line };
    const keys = member ? [this.string(member)] : written.map((each) => this.plain(each)[0]?.value ?? all);
    const bracket = target.type === "subset" ? "[" : "[[";
    const name = target.type === "call" ? this.textOf(field(target, "function")).replace(/.*::/, "") : bracket;
    return this.assignment(owner, callOf(`${name}<-`, line, [this.expression(owner), value, ...keys]));
  }

  private binary(node: Node, line: number): Expression {
    const [left, right, operator] = [field(node, "lhs"), field(node, "rhs"), this.textOf(field(node, "operator"))];
    if (!left || !right) return literal(null, line);
    if (/^(<<?-|=|->>?|%<>%)$/.test(operator)) {
      const [target, source] = operator.startsWith("-") ? [right, left] : [left, right];
      const given = operator === "%<>%" ? this.pipe(left, right, operator) : this.expression(source);
      const { name, value } = this.assignment(target, given);
      const isOuter = operator === "<<-" || operator === "->>";
      return isOuter ? callOf("<<-", line, [literal(name, line), value]) : assignment(variable(name, line), value);
    }
    if (PIPES.has(operator)) return this.pipe(left, right, operator);
    const sides = [{ node: left }, { node: right }];
    if (operator === "%$%") return this.quoting("with", sides, line);
    if (operator === ":=")
      return this.quoting(":=", /^(identifier|string)$/.test(left.type) ? [{ label: left, node: right }] : sides, line);
    if (operator === "~") return this.formula([left, right], line);
    return operation(OPERATORS[operator] ?? operator, line, [this.expression(left), this.expression(right)]);
  }

  private formula(sides: Node[], line: number): Expression {
    const operands = this.masked(true, () => sides.map((side) => this.expression(side)));
    return lambda(new Quoted(operation("last", line, operands), undefined, true), line);
  }

  private function(node: Node, line: number): Expression {
    const listed = childrenOf(field(node, "parameters")).filter(({ type }) => type === "parameter");
    const outer = this.parameters;
    const parameters = listed.map((each) => {
      const [name, fallback] = [this.textOf(field(each, "name")), field(each, "default")];
      return { name: name === "..." ? "*..." : name, fallback: fallback && this.expression(fallback) };
    });
    if (this.isMasked) this.parameters = [...outer, ...parameters.map(({ name }) => name)];
    if (parameters.some(({ name }) => name === "*...")) parameters.push({ name: "**...named", fallback: undefined });
    const body = this.body(field(node, "body"));
    this.parameters = outer;
    return lambda({ parameters, body, source: this.textOf(node) }, line);
  }

  private expression(node: Node | undefined): Expression {
    if (!node) return literal(null, 0);
    const line = this.lineOf(node);
    const type = node.type;
    switch (type) {
      case "identifier":
        return this.isMasked ? this.symbol(node) : variable(this.textOf(node), line);
      case "dots":
        return callOf("%inject", line, [variable("...", line)]);
      case "string":
        return this.string(node);
      case "integer":
      case "float":
        return literal(Number.parseFloat(this.textOf(node)), line);
      case "true":
      case "false":
      case "null":
        return literal(type === "null" ? null : type === "true", line);
      case "parenthesized_expression":
        return this.expression(field(node, "body"));
      case "namespace_operator":
        return functionNamed(this.textOf(field(node, "rhs")), line, true);
      case "extract_operator": {
        const [owner, member] = [field(node, "lhs"), field(node, "rhs")];
        return callOf("$", line, [this.expression(owner), member ? this.string(member) : this.expression(member)]);
      }
      case "subset":
      case "subset2": {
        const written = [{ lowered: this.expression(field(node, "function")) }, ...this.argumentsOf(node)];
        return this.quoting(type === "subset" ? "[" : "[[", written, line);
      }
      case "call":
        return this.call(field(node, "function") ?? node, this.argumentsOf(node));
      case "binary_operator":
        return this.binary(node, line);
      case "unary_operator": {
        const [operator, operand] = [this.textOf(field(node, "operator")), field(node, "rhs")];
        if (operator === "~" && operand) return this.formula([operand], line);
        const injected = operator === "!" && this.textOf(operand).startsWith("!") ? field(operand, "rhs") : undefined;
        if (injected && this.isMasked) return this.injection(injected, line);
        return operation(operator, line, [this.expression(operand)]);
      }
      case "function_definition":
        return this.function(node, line);
      case "braced_expression":
      case "if_statement":
      case "for_statement":
      case "while_statement": {
        const embraced = /^\{\{\s*[\w.]+\s*\}\}$/.test(this.textOf(node))
          ? node.descendantsOfType("identifier")[0]
          : undefined;
        return embraced ? this.injection(embraced, line) : { is: "block", body: this.body(node), line };
      }
      default:
        return operation("is", line);
    }
  }

  /** `{{ x }}` and `!!x`: the variable holds the column's name. In R's tree, `!!x == 1` is `!!(x == 1)`. */
  private injection(node: Node, line: number): Expression {
    if (node.type !== "binary_operator")
      return callOf("%inject", line, [this.masked(false, () => this.expression(node))]);
    const left = field(node, "lhs");
    const operands = [left ? this.injection(left, line) : this.expression(left), this.expression(field(node, "rhs"))];
    const operator = this.textOf(field(node, "operator"));
    return operation(OPERATORS[operator] ?? operator, line, operands);
  }

  /** The statements of a function or a block, whose last value is its result. */
  private body(node: Node | undefined): Statement[] {
    return node ? this.statements(node, true) : [];
  }

  /** One statement that does not parse, or is nested too deeply, stops no other. */
  program(root: Node): Statement[] {
    return childrenOf(root).flatMap((node) => {
      try {
        if (!node.hasError) return this.statements(node);
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
      }
      return [{ is: "unparsed", text: this.source.slice(node.startIndex, node.endIndex), line: this.lineOf(node) }];
    });
  }

  private statements(node: Node, isLast = false): Statement[] {
    const line = this.lineOf(node);
    const part = (name: string, isResult = false) => {
      const child = field(node, name);
      return child ? this.statements(child, isResult) : [];
    };
    switch (node.type) {
      case "braced_expression":
        return childrenOf(node).flatMap((child, at, all) => this.statements(child, isLast && at === all.length - 1));
      case "if_statement":
      case "while_statement": {
        const test = this.expression(field(node, "condition"));
        const first = node.type === "if_statement" ? part("consequence", isLast) : part("body");
        return [when(test, line, first, part("alternative", isLast))];
      }
      case "repeat_statement":
        return part("body");
      case "for_statement": {
        const source = callOf("as.list", line, [this.expression(field(node, "sequence"))]);
        const target = variable(this.textOf(field(node, "variable")), line);
        return [{ is: "for", target, source, body: part("body"), line }];
      }
      default: {
        const callee = node.type === "call" ? this.textOf(field(node, "function")) : "";
        if (callee === "return")
          return [{ is: "return", value: this.expression(this.argumentsOf(node)[0]?.node), line }];
        const is = callee === "stop" ? "raise" : isLast ? "return" : "expression";
        return [{ is, value: this.expression(node), line }];
      }
    }
  }
}
