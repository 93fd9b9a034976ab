import {
  type Branch,
  callOf,
  type Definition,
  type Expression,
  literal,
  operation,
  type Statement,
  when,
} from "../flow/syntax.js";
import { childrenOf, ExpressionParser, type SyntaxNode, split } from "./parse-expressions.js";

export function roleOf(decorators: string): Definition["role"] {
  if (/@staticmethod\b/.test(decorators)) return "static";
  if (/@classmethod\b/.test(decorators)) return "class";
  return /@[\w.]*property\b/.test(decorators) ? "getter" : undefined;
}

export class StatementParser extends ExpressionParser {
  block(node: SyntaxNode | undefined): Statement[] {
    return childrenOf(node).flatMap((child) => this.statement(child));
  }

  /** Each clause of a compound statement: its keyword, the nodes after that, and its body. */
  private clauses(nodes: SyntaxNode[]): { keyword: string; head: SyntaxNode[]; body: Statement[] }[] {
    const bodies = nodes.filter(({ name }) => name === "Body");
    const own = nodes.filter(({ name }) => name !== "async");
    return split(own, "Body").map(([word, ...head], at) => ({
      keyword: word?.name ?? "",
      head,
      body: this.block(bodies[at]),
    }));
  }

  private imports(nodes: SyntaxNode[], line: number): Statement[] {
    const joined = (run: SyntaxNode[] = []) => run.map((node) => this.text(node)).join("");
    const at = nodes.findIndex(({ name }) => name === "import");
    const listed = nodes.slice(at + 1).filter(({ name }) => name !== "(" && name !== ")");
    const names = split(listed, ",").map((run) => {
      const [name, alias] = split(run, "as");
      return { name: joined(name), alias: alias && joined(alias) };
    });
    if (at > 0) return [{ is: "import", from: joined(nodes.slice(1, at)), names, line }];
    return names.map(({ name, alias }) => {
      const from = alias ? name : (name.split(".")[0] ?? name);
      return { is: "import", from, names: [{ name: "", alias: alias ?? from }], line };
    });
  }

  private definition(node: SyntaxNode, decorated: SyntaxNode[], line: number): Statement {
    const child = (name: string) => node.getChild(name) ?? undefined;
    const [name, body] = [this.text(child("VariableName")), this.block(child("Body"))];
    if (node.name === "ClassDefinition")
      return { is: "class", name, bases: this.argumentsOf(child("ArgList")).map(({ value }) => value), body, line };
    const role = roleOf(decorated.map((each) => this.text(each)).join("\n"));
    const decorators = decorated.map((each): Expression => {
      const name = this.text(each.getChildren("VariableName").at(-1));
      return callOf(name, line, this.argumentsOf(each.getChild("ArgList") ?? undefined));
    });
    const definition = {
      parameters: this.parameters(child("ParamList")),
      body,
      decorators,
      role,
      source: this.text(node),
    };
    return { is: "function", name, definition, line };
  }

  private compound(node: SyntaxNode, nodes: SyntaxNode[], line: number): Statement[] {
    const clauses = this.clauses(nodes);
    const { head = [], body = [] } = clauses[0] ?? {};
    const bodiesOf = (keyword: string) =>
      clauses.filter((clause) => clause.keyword === keyword).map((clause) => clause.body);
    if (node.name === "WithStatement") {
      const bindings = split(head, ",").map((run): Statement => {
        const [value = [], target] = split(run, "as");
        return { is: "assign", targets: target ? [this.sequence(target)] : [], value: this.sequence(value), line };
      });
      const isCatching = /\b(raises|suppress|assertRaises\w*)\(/.test(head.map((each) => this.text(each)).join(""));
      return isCatching ? [...bindings, { is: "try", body, handlers: [[]], line }] : [...bindings, ...body];
    }
    if (node.name === "TryStatement")
      return [
        { is: "try", body: [...body, ...bodiesOf("else").flat()], handlers: bodiesOf("except"), line },
        ...bodiesOf("finally").flat(),
      ];
    if (node.name === "ForStatement") {
      const [target = [], source = []] = split(head, "in");
      const otherwise = bodiesOf("else").map((each) => when(literal(null, 0), line, each));
      return [{ is: "for", target: this.sequence(target), source: this.sequence(source), body, line }, ...otherwise];
    }
    const branches = clauses.map(({ keyword, head, body }) => ({
      test: keyword === "else" ? undefined : this.sequence(head),
      body,
    }));
    return [{ is: "branches", branches, line }];
  }

  /** Each case becomes a comparison of the subject with the strings in its pattern. */
  private match(node: SyntaxNode, nodes: SyntaxNode[], line: number): Statement {
    const subject = this.sequence(nodes.slice(1, -1));
    const strings = (pattern: SyntaxNode): Expression[] => {
      if (pattern.name === "String") return [this.expression(pattern)];
      return /Pattern$/.test(pattern.name) ? childrenOf(pattern).flatMap(strings) : [];
    };
    const branches = (node.getChild("MatchBody")?.getChildren("MatchClause") ?? []).map((clause): Branch => {
      const items = childrenOf(clause).flatMap(strings);
      const operands: Expression[] = [subject, { is: "list", items, line }];
      const test = operation(items.length > 0 ? "in" : "case", this.lineAt(clause.from), operands);
      return { test, body: this.block(clause.getChild("Body") ?? undefined) };
    });
    return { is: "branches", branches, line };
  }

  private statement(node: SyntaxNode): Statement[] {
    const line = this.lineAt(node.from);
    const nodes = childrenOf(node);
    const rest = () => this.sequence(nodes.slice(1).filter(({ name }) => name !== "from"));
    switch (node.name) {
      case "StatementGroup":
        return this.block(node);
      case "ExpressionStatement":
        // A string on its own is documentation.
        return nodes.length === 1 && nodes[0]?.name === "String"
          ? []
          : [{ is: "expression", value: this.sequence(nodes), line }];
      case "PrintStatement":
      case "AssertStatement":
        return [{ is: "expression", value: rest(), line }];
      case "ReturnStatement":
        return [{ is: "return", value: rest(), line }];
      case "YieldStatement": {
        const item = nodes[1]?.name === "from" ? operation("*", line, [rest()]) : rest();
        return [{ is: "yield", value: { is: "list", items: [item], line }, line }];
      }
      case "RaiseStatement":
        return [{ is: "raise", value: rest(), line }];
      case "DeleteStatement":
        return [{ is: "delete", value: rest(), line }];
      case "AssignStatement": {
        const untyped = nodes.filter(({ name }) => name !== "TypeDef");
        const targets = split(untyped, "AssignOp").map((run) => this.sequence(run));
        const value = targets.pop();
        // `town: str` assigns nothing, but in a class it declares a field.
        if (targets.length === 0) return value?.is === "name" ? [{ is: "expression", value, line }] : [];
        return value ? [{ is: "assign", targets, value, line }] : [];
      }
      case "UpdateStatement": {
        const operands = split(nodes, "UpdateOp").map((run) => this.sequence(run));
        const operator = this.text(node.getChild("UpdateOp") ?? undefined).slice(0, -1);
        return [{ is: "assign", targets: operands.slice(0, 1), value: operation(operator, line, operands), line }];
      }
      case "ImportStatement":
        return this.imports(nodes, line);
      case "ScopeStatement":
        return [{ is: "global", names: node.getChildren("VariableName").map((name) => this.text(name)), line }];
      case "DecoratedStatement":
        return [this.definition(nodes.at(-1) ?? node, nodes.slice(0, -1), line)];
      case "FunctionDefinition":
      case "ClassDefinition":
        return [this.definition(node, [], line)];
      case "MatchStatement":
        return [this.match(node, nodes, line)];
      default:
        return /^(If|While|For|Try|With)Statement$/.test(node.name) ? this.compound(node, nodes, line) : [];
    }
  }
}
