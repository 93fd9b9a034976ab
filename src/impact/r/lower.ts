// From tree-sitter's tree to the shared syntax. Nearly all of R is calls, so `x$a`, `x[i]` and `x$a <- v` become calls too.

import type { Node } from "web-tree-sitter";
import { words } from "../../support/text.js";
import type { CodeLine } from "../flow/notebook.js";
import { unescaped } from "../flow/strings.js";
import type { Argument, Expression, Statement } from "../flow/syntax.js";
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
const nameOf = (name: string, line: number): Expression => ({ is: "name", name, line });
const callOf = (name: string, args: (Expression | Argument)[], line: number): Expression => ({
  is: "call",
  callee: nameOf(name, line),
  args: args.map((each) => ("is" in each ? { name: undefined, value: each } : each)),
  line,
});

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
    return {
      is: "string",
      value: this.textOf(node),
      line: this.lineOf(node),
      start,
      isTall: node.endPosition.row > row,
    };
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
    return this.parameters.includes(name)
      ? nameOf(name, line)
      : callOf("%symbol", [this.string(node), nameOf(name, line)], line);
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

  private quoted({ label, node, lowered }: Written, line: number): Expression {
    const expression = lowered ?? (node ? this.masked(true, () => this.expression(node)) : undefined);
    return { is: "lambda", definition: new Quoted(expression, label && this.string(label)), line };
  }

  private plain({ label, node, lowered }: Written): Argument[] {
    const name = label && this.textOf(label);
    if (lowered || !node) return lowered ? [{ name, value: lowered }] : [];
    const line = this.lineOf(node);
    if (node.type === "dots")
      return ["*", "**"].map((stars) => ({ name: stars, value: nameOf(stars === "*" ? "..." : "...named", line) }));
    return [{ name, value: node.type === "identifier" ? this.symbol(node) : this.expression(node) }];
  }

  private call(callee: Node, written: Written[]): Expression {
    const line = this.lineOf(callee);
    const isQualified = callee.type === "namespace_operator";
    if (!isQualified && callee.type !== "identifier")
      return { is: "call", callee: this.expression(callee), args: written.flatMap((each) => this.plain(each)), line };
    const name = this.textOf(isQualified ? field(callee, "rhs") : callee);
    if (QUOTING.has(name) && (isQualified || !this.functions.has(name)))
      return callOf(
        `%${name}`,
        written.map((each) => this.quoted(each, line)),
        line,
      );
    // Of `c(a = "x")`, the name may be a column's, so its place is kept.
    if (name === "c" && written.some(({ label }) => label))
      return callOf(
        "%c",
        written.map((each) => this.quoted(each, line)),
        line,
      );
    const later = ({ node }: Written): Expression[] =>
      node
        ? [{ is: "lambda", definition: { parameters: [], body: this.body(node), source: this.textOf(node) }, line }]
        : [];
    if (DEFERRED.test(name))
      return callOf(
        "%later",
        written.filter(({ label }) => !label || /expr$/i.test(this.textOf(label))).flatMap(later),
        line,
      );
    const args = written.flatMap((each) => this.plain(each));
    const string: Expression = { is: "string", value: name, line };
    // A call passes over a variable of its name that is no function.
    const found: Expression = {
      is: "operation",
      operator: "function",
      operands: isQualified ? [string] : [string, nameOf(name, line)],
      line,
    };
    const value: Expression = { is: "call", callee: found, args, line };
    if (!/^(try|tryCatch|expect_error)$/.test(name)) return value;
    const keep: Statement = { is: "assign", targets: [nameOf("%tried", line)], value, line };
    return {
      is: "block",
      body: [
        { is: "try", body: [keep], handlers: [[]], line },
        { is: "return", value: nameOf("%tried", line), line },
      ],
      line,
    };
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
      ? this.call(callee, isPlaced ? written : [{ lowered: nameOf(placeholder, line) }, ...written])
      : this.expression(right);
    const items = [{ is: "walrus", target: nameOf(placeholder, line), value: lowered, line } as const, value];
    return { is: "operation", operator: operator === "%T>%" ? "first" : "last", operands: items, line };
  }

  /** `names(x)[2] <- v` is `x <- "names<-"(x, "[<-"(names(x), 2, v))`, so a copy of `x` stays as it was. */
  private assignment(target: Node, value: Expression): { name: string; value: Expression } {
    const line = this.lineOf(target);
    const written = target.type === "extract_operator" ? [] : this.argumentsOf(target);
    const owner = target.type === "call" ? written.shift()?.node : (field(target, "lhs") ?? field(target, "function"));
    if (!owner) return { name: this.textOf(target), value };
    const member = field(target, "rhs");
    const keys = member
      ? [this.string(member)]
      : written.map(
          (each) => this.plain(each)[0]?.value ?? { is: "slice" as const, from: undefined, to: undefined, line },
        );
    const name =
      target.type === "call"
        ? this.textOf(field(target, "function")).replace(/.*::/, "")
        : target.type === "subset"
          ? "["
          : "[[";
    return this.assignment(owner, callOf(`${name}<-`, [this.expression(owner), value, ...keys], line));
  }

  private binary(node: Node, line: number): Expression {
    const [left, right, operator] = [field(node, "lhs"), field(node, "rhs"), this.textOf(field(node, "operator"))];
    if (!left || !right) return { is: "constant", value: null, line };
    if (/^(<<?-|=|->>?|%<>%)$/.test(operator)) {
      const [target, source] = operator.startsWith("-") ? [right, left] : [left, right];
      const { name, value } = this.assignment(
        target,
        operator === "%<>%" ? this.pipe(left, right, operator) : this.expression(source),
      );
      const isOuter = operator === "<<-" || operator === "->>";
      return isOuter
        ? callOf("<<-", [{ is: "string", value: name, line }, value], line)
        : { is: "walrus", target: nameOf(name, line), value, line };
    }
    if (PIPES.has(operator)) return this.pipe(left, right, operator);
    if (operator === "%$%")
      return callOf("%with", [this.quoted({ node: left }, line), this.quoted({ node: right }, line)], line);
    if (operator === ":=") {
      const isName = /^(identifier|string)$/.test(left.type);
      return callOf(
        "%:=",
        isName
          ? [this.quoted({ label: left, node: right }, line)]
          : [left, right].map((side) => this.quoted({ node: side }, line)),
        line,
      );
    }
    if (operator === "~") return this.formula([left, right], line);
    return {
      is: "operation",
      operator: OPERATORS[operator] ?? operator,
      operands: [this.expression(left), this.expression(right)],
      line,
    };
  }

  private formula(sides: Node[], line: number): Expression {
    const operands = this.masked(true, () => sides.map((side) => this.expression(side)));
    return {
      is: "lambda",
      definition: new Quoted({ is: "operation", operator: "last", operands, line }, undefined, true),
      line,
    };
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
    return { is: "lambda", definition: { parameters, body, source: this.textOf(node) }, line };
  }

  private expression(node: Node | undefined): Expression {
    if (!node) return { is: "constant", value: null, line: 0 };
    const line = this.lineOf(node);
    const type = node.type;
    switch (type) {
      case "identifier":
        return this.isMasked ? this.symbol(node) : nameOf(this.textOf(node), line);
      case "dots":
        return callOf("%inject", [nameOf("...", line)], line);
      case "string":
        return this.string(node);
      case "integer":
      case "float":
        return { is: "constant", value: Number.parseFloat(this.textOf(node)), line };
      case "true":
      case "false":
      case "null":
        return { is: "constant", value: type === "null" ? null : type === "true", line };
      case "parenthesized_expression":
        return this.expression(field(node, "body"));
      case "namespace_operator":
        return {
          is: "operation",
          operator: "function",
          operands: [{ is: "string", value: this.textOf(field(node, "rhs")), line }],
          line,
        };
      case "extract_operator": {
        const [owner, member] = [field(node, "lhs"), field(node, "rhs")];
        return callOf("$", [this.expression(owner), member ? this.string(member) : this.expression(member)], line);
      }
      case "subset":
      case "subset2": {
        const written = [{ lowered: this.expression(field(node, "function")) }, ...this.argumentsOf(node)];
        return callOf(
          type === "subset" ? "%[" : "%[[",
          written.map((each) => this.quoted(each, line)),
          line,
        );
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
        return { is: "operation", operator, operands: [this.expression(operand)], line };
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
        return { is: "operation", operator: "is", operands: [], line };
    }
  }

  /** `{{ x }}` and `!!x`: the variable holds the column's name. In R's tree, `!!x == 1` is `!!(x == 1)`. */
  private injection(node: Node, line: number): Expression {
    if (node.type !== "binary_operator")
      return callOf("%inject", [this.masked(false, () => this.expression(node))], line);
    const left = field(node, "lhs");
    const operands = [left ? this.injection(left, line) : this.expression(left), this.expression(field(node, "rhs"))];
    const operator = this.textOf(field(node, "operator"));
    return { is: "operation", operator: OPERATORS[operator] ?? operator, operands, line };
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
        return [
          {
            is: "branches",
            branches: [
              { test, body: first },
              { test: undefined, body: part("alternative", isLast) },
            ],
            line,
          },
        ];
      }
      case "repeat_statement":
        return part("body");
      case "for_statement": {
        const source = callOf("as.list", [this.expression(field(node, "sequence"))], line);
        return [
          { is: "for", target: nameOf(this.textOf(field(node, "variable")), line), source, body: part("body"), line },
        ];
      }
      default: {
        const callee = node.type === "call" ? this.textOf(field(node, "function")) : "";
        if (callee === "return")
          return [{ is: "return", value: this.expression(this.argumentsOf(node)[0]?.node), line }];
        return [
          { is: callee === "stop" ? "raise" : isLast ? "return" : "expression", value: this.expression(node), line },
        ];
      }
    }
  }
}
