import { parse, tokenize } from "@huggingface/jinja";

// @huggingface/jinja parses the templates. It knows none of dbt's own tags and keeps no positions, so both are added.

type Literal<Type, Value> = { type: Type; value: Value };
export type Identifier = Literal<"Identifier", string>;
export type Call = { type: "CallExpression"; callee: Node; args: Node[] };
export type Macro = { type: "Macro"; name: Identifier; args: Node[]; body: Node[] };
export type Loop = { type: "For"; loopvar: Node; iterable: Node; body: Node[]; defaultBlock: Node[] };

export type Node =
  | Identifier
  | Call
  | Macro
  | Loop
  /** Holds the index of the `Span` of what follows it. */
  | Literal<"Comment", string>
  | Literal<"StringLiteral", string>
  | Literal<"IntegerLiteral" | "FloatLiteral", number>
  | Literal<"ArrayLiteral" | "TupleLiteral", Node[]>
  | Literal<"ObjectLiteral", Map<Node, Node>>
  | { type: "If"; test: Node; body: Node[]; alternate: Node[] }
  | { type: "Break" | "Continue" }
  | { type: "Set"; assignee: Node; value: Node | null; body: Node[] }
  | { type: "CallStatement"; call: Call; body: Node[] }
  | { type: "FilterStatement"; filter: Node; body: Node[] }
  | { type: "MemberExpression"; object: Node; property: Node; computed: boolean }
  | { type: "BinaryExpression"; operator: { value: string }; left: Node; right: Node }
  | { type: "UnaryExpression"; operator: { value: string }; argument: Node }
  | { type: "FilterExpression"; operand: Node; filter: Identifier | Call }
  | { type: "TestExpression"; operand: Node; negate: boolean; test: Identifier }
  | { type: "SelectExpression"; lhs: Node; test: Node }
  | { type: "Ternary"; condition: Node; trueExpr: Node; falseExpr: Node }
  | { type: "SliceExpression"; start?: Node; stop?: Node; step?: Node }
  | { type: "KeywordArgumentExpression"; key: Identifier; value: Node }
  | { type: "SpreadExpression" | "KeywordSpreadExpression"; argument: Node };

/** A tag, or the text between two. */
export interface Span {
  line: number;
  source: string;
  isText: boolean;
}

export interface Template {
  body: Node[];
  spans: Span[];
}

/** Hides a backslash that starts no escape that the library knows. Python keeps those, as in `'\d+'`. */
const BACKSLASH = "\uE000";
const BRACE = "\uE001";

const newlinesOf = (text: string) => text.replace(/[^\n]/g, "");

/** Keeps every line where it is. */
function plainJinja(source: string): string {
  return source
    .replace(/\{%[-+]?\s*raw\s*-?%\}([\s\S]*?)(?:\{%-?\s*endraw\s*-?%\}|$)/g, (_, raw) => raw.replaceAll("{", BRACE))
    .replace(/\{%-?\s*(?:end)?snapshot\b[\w\s]*-?%\}/g, newlinesOf)
    .replace(/(\{[%{])\+|\+(%\})/g, "$1$2")
    .replace(/(\{%-?\s*)do\b/g, "$1set _ =")
    .replace(/:(\s*-?%\})/g, "$1")
    .replace(/\\([\s\S])/g, (all, next) => (/[ntr'"\\]/.test(next) ? all : BACKSLASH + next));
}

const STRING = /\s*(?:'(?:[^'\\]|\\[\s\S])*'|"(?:[^"\\]|\\[\s\S])*")/y;

/** Throws if the template does not parse. */
export function parseTemplate(written: string): Template {
  const source = plainJinja(written);
  const tokens: { type: string; value: string }[] = [];
  const spans: Span[] = [];
  let [cursor, counted, line, tagStart] = [0, 0, 1, 0];
  for (const token of tokenize(source)) {
    const start = token.type === "StringLiteral" ? cursor : source.indexOf(token.value, cursor);
    STRING.lastIndex = cursor;
    cursor = token.type === "StringLiteral" && STRING.test(source) ? STRING.lastIndex : start + token.value.length;
    if (token.type === "Comment") {
      cursor = source.indexOf("#}", cursor) + 2;
      continue;
    }
    if (token.type === "Text" || token.type === "OpenStatement" || token.type === "OpenExpression") {
      for (; counted < start; counted++) if (source[counted] === "\n") line++;
      tokens.push({ type: "Comment", value: String(spans.length) });
      spans.push({ line, source: token.value, isText: token.type === "Text" });
      tagStart = start;
    } else if (token.type === "CloseStatement" || token.type === "CloseExpression") {
      Object.assign(spans.at(-1) ?? {}, { source: source.slice(tagStart, cursor) });
    }
    tokens.push({ type: token.type, value: token.value.replaceAll(BACKSLASH, "\\").replaceAll(BRACE, "{") });
  }
  return { body: parse(tokens).body, spans };
}
