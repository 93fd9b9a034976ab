import type { parser } from "@lezer/python";
import { unescaped } from "../flow/strings.js";
import {
  type Argument,
  assignment,
  type Clause,
  call,
  type Definition,
  type Expression,
  lambda,
  literal,
  operation,
  variable,
} from "../flow/syntax.js";

export type SyntaxNode = ReturnType<typeof parser.parse>["topNode"];

export function childrenOf(node: SyntaxNode | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling)
    if (child.name !== "Comment") children.push(child);
  return children;
}

/** The runs of nodes between separators, without the empty ones. */
export function split(nodes: SyntaxNode[], separator: string): SyntaxNode[][] {
  const runs: SyntaxNode[][] = [[]];
  for (const node of nodes) {
    if (node.name === separator) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs.filter((run) => run.length > 0);
}

const OPENING = /^([a-z]*)("""|'''|"|')/i;

/** Turns Lezer's flat lists of children into expressions. */
export class ExpressionParser {
  constructor(
    private readonly source: string,
    protected readonly lineAt: (offset: number) => number,
    private readonly startAt: (offset: number) => number,
  ) {}

  protected text(node: SyntaxNode | undefined): string {
    return node ? this.source.slice(node.from, node.to) : "";
  }

  /** One expression, or a tuple without brackets. */
  protected sequence(nodes: SyntaxNode[]): Expression {
    const items = split(nodes, ",").map((run) => this.item(run));
    const [only] = items;
    if (only && !nodes.some(({ name }) => name === ",")) return only;
    return { is: "list", items, isTuple: true, line: only?.line ?? 0 };
  }

  private item(run: SyntaxNode[]): Expression {
    const value = this.expression(run.at(-1));
    return run.length > 1 && this.text(run[0]) === "*" ? operation("*", value.line, [value]) : value;
  }

  protected parameters(list: SyntaxNode | undefined): Definition["parameters"] {
    const nodes = childrenOf(list).filter(({ name }) => !["(", ")", "TypeDef"].includes(name));
    return split(nodes, ",").flatMap((run) => {
      const equals = run.findIndex(({ name }) => name === "AssignOp");
      const name = (equals < 0 ? run : run.slice(0, equals)).map((node) => this.text(node)).join("");
      return name === "/" ? [] : [{ name, fallback: equals < 0 ? undefined : this.expression(run[equals + 1]) }];
    });
  }

  protected argumentsOf(list: SyntaxNode | undefined): Argument[] {
    const nodes = childrenOf(list).slice(1, -1);
    if (nodes.some(({ name }) => name === "for")) return [{ name: undefined, value: this.comprehension(nodes) }];
    return split(nodes, ",").map((run) => ({
      name: run.length > 1 && this.text(run[1]) !== ":=" ? this.text(run[0]) : undefined,
      value: this.expression(run.at(-1)),
    }));
  }

  private comprehension(nodes: SyntaxNode[]): Expression {
    const runs: SyntaxNode[][] = [[]];
    for (const node of nodes) {
      if (node.name === "for" || node.name === "if") runs.push([]);
      if (node.name !== "async") runs.at(-1)?.push(node);
    }
    const [head = [], ...rest] = runs;
    const clauses = rest.map(([keyword, ...run]): Clause => {
      const [first = [], second = []] = split(run, "in");
      return keyword?.name === "if"
        ? { target: undefined, source: this.sequence(run) }
        : { target: this.sequence(first), source: this.sequence(second) };
    });
    const item = this.expression(head.at(-1));
    const key = head.length > 2 ? this.expression(head[0]) : undefined;
    return { is: "comprehension", key, item, clauses, line: item.line };
  }

  private string(node: SyntaxNode, line: number): Expression {
    const [opening = "", prefix = "", quote = ""] = OPENING.exec(this.text(node)) ?? [];
    const piece = (from: number, to: number): Expression => {
      const written = this.source.slice(from, to);
      const plain = node.name === "FormatString" ? written.replace(/([{}])\1/g, "$1") : written;
      const value = /r/i.test(prefix) ? plain : unescaped(plain);
      // A backslash straight after the quotes moves the text's first line down.
      const line = this.lineAt(from + (written.startsWith("\\\n") ? 2 : 0));
      return { is: "string", value, line, start: this.startAt(from), isTall: this.lineAt(to) > this.lineAt(from) };
    };
    const parts: Expression[] = [];
    let from = node.from + opening.length;
    for (const hole of node.getChildren("FormatReplacement")) {
      parts.push(piece(from, hole.from), this.expression(childrenOf(hole)[1]));
      from = hole.to;
    }
    const last = piece(from, node.to - quote.length);
    return parts.length === 0 ? last : { is: "template", parts: [...parts, last], line };
  }

  private member([first, second, third]: SyntaxNode[]): Expression {
    const [of, line] = [this.expression(first), this.lineAt((third ?? second)?.from ?? 0)];
    return second?.name === "Subscript"
      ? { is: "index", of, key: this.sequence(childrenOf(second).slice(1, -1)), line }
      : { is: "attribute", of, name: this.text(third), line, start: this.startAt(third?.from ?? 0) };
  }

  private operation(nodes: SyntaxNode[], line: number): Expression {
    const isOperand = ({ name }: SyntaxNode) => /Expression$|^(VariableName|Number|\w*String|None|Boolean)$/.test(name);
    const operator = nodes.flatMap((node) => (isOperand(node) ? [] : [this.text(node)])).join(" ");
    return { is: "operation", operator, operands: nodes.filter(isOperand).map((node) => this.expression(node)), line };
  }

  protected expression(node: SyntaxNode | undefined): Expression {
    if (!node) return literal(null, 0);
    const line = this.lineAt(node.from);
    if (node.name === "VariableName") return variable(this.text(node), line);
    if (node.name === "String" || node.name === "FormatString") return this.string(node, line);
    const nodes = childrenOf(node);
    const [first, second, third] = nodes;
    switch (node.name) {
      case "Number":
        return literal(Number(this.text(node)), line);
      case "Boolean":
        return literal(this.text(node) === "True", line);
      case "None":
        return literal(null, line);
      case "ContinuedString":
        return { is: "template", parts: nodes.map((part) => this.expression(part)), line };
      case "MemberExpression":
        return this.member(nodes);
      case "CallExpression":
        return call(this.expression(first), this.argumentsOf(second));
      case "Slice": {
        const colon = nodes.findIndex(({ name }) => name === ":");
        const end = (at: SyntaxNode | undefined) => (at && at.name !== ":" ? this.expression(at) : undefined);
        return { is: "slice", from: end(first), to: end(nodes[colon + 1]), line };
      }
      case "ParenthesizedExpression":
        return this.expression(nodes.at(-2));
      case "TupleExpression":
      case "ArrayExpression":
      case "SetExpression": {
        const items = split(nodes.slice(1, -1), ",").map((run) => this.item(run));
        return { is: "list", items, isTuple: node.name === "TupleExpression", line };
      }
      case "DictionaryExpression": {
        const entry = (run: SyntaxNode[]): [Expression | undefined, Expression] => [
          run.length > 2 ? this.expression(run[0]) : undefined,
          this.expression(run.at(-1)),
        ];
        return { is: "dict", entries: split(nodes.slice(1, -1), ",").map(entry), line };
      }
      case "ConditionalExpression": {
        const [yes, test, no] = [this.expression(first), this.expression(third), this.expression(nodes[4])];
        return { is: "choice", yes, test, no, line };
      }
      case "NamedExpression":
        return assignment(this.expression(first), this.expression(third));
      case "LambdaExpression": {
        const parameters = this.parameters(node.getChild("ParamList") ?? undefined);
        return lambda({ parameters, body: [{ is: "return", value: this.expression(nodes.at(-1)), line }] }, line);
      }
      default:
        return node.name.includes("Comprehension")
          ? this.comprehension(nodes.slice(1, -1))
          : this.operation(nodes, line);
    }
  }
}
