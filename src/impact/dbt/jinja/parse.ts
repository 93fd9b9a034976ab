import { parse, tokenize } from "@huggingface/jinja";
import { lineBreaksOf } from "../../sql/text.js";

// @huggingface/jinja parses the templates. It knows none of dbt's own tags and keeps no positions, so both are added.

type Literal<Type, Value> = { type: Type; value: Value };
export type Identifier = Literal<"Identifier", string>;
export type CallNode = { type: "CallExpression"; callee: TemplateNode; args: TemplateNode[] };
export type Macro = { type: "Macro"; name: Identifier; args: TemplateNode[]; body: TemplateNode[] };
export type Loop = {
  type: "For";
  loopvar: TemplateNode;
  iterable: TemplateNode;
  body: TemplateNode[];
  defaultBlock: TemplateNode[];
};

export type TemplateNode =
  | Identifier
  | CallNode
  | Macro
  | Loop
  /** Holds the index of the `Span` of what follows it. */
  | Literal<"Comment", string>
  | Literal<"StringLiteral", string>
  | Literal<"IntegerLiteral" | "FloatLiteral", number>
  | Literal<"ArrayLiteral" | "TupleLiteral", TemplateNode[]>
  | Literal<"ObjectLiteral", Map<TemplateNode, TemplateNode>>
  | { type: "If"; test: TemplateNode; body: TemplateNode[]; alternate: TemplateNode[] }
  | { type: "Break" | "Continue" }
  | { type: "Set"; assignee: TemplateNode; value: TemplateNode | null; body: TemplateNode[] }
  | { type: "CallStatement"; call: CallNode; body: TemplateNode[] }
  | { type: "FilterStatement"; filter: TemplateNode; body: TemplateNode[] }
  | { type: "MemberExpression"; object: TemplateNode; property: TemplateNode; computed: boolean }
  | { type: "BinaryExpression"; operator: { value: string }; left: TemplateNode; right: TemplateNode }
  | { type: "UnaryExpression"; operator: { value: string }; argument: TemplateNode }
  | { type: "FilterExpression"; operand: TemplateNode; filter: Identifier | CallNode }
  | { type: "TestExpression"; operand: TemplateNode; negate: boolean; test: Identifier }
  | { type: "SelectExpression"; lhs: TemplateNode; test: TemplateNode }
  | { type: "Ternary"; condition: TemplateNode; trueExpr: TemplateNode; falseExpr: TemplateNode }
  | { type: "SliceExpression"; start?: TemplateNode; stop?: TemplateNode; step?: TemplateNode }
  | { type: "KeywordArgumentExpression"; key: Identifier; value: TemplateNode }
  | { type: "SpreadExpression" | "KeywordSpreadExpression"; argument: TemplateNode };

/** A tag, or the text between two. */
export interface Span {
  line: number;
  source: string;
  isText: boolean;
}

export interface Template {
  body: TemplateNode[];
  spans: Span[];
}

/** Hides a backslash that starts no escape that the library knows. Python keeps those, as in `'\d+'`. */
const BACKSLASH = "\uE000";
const BRACE = "\uE001";

/** Keeps every line where it is. */
function plainJinja(source: string): string {
  return source
    .replace(/\{%[-+]?\s*raw\s*-?%\}([\s\S]*?)(?:\{%-?\s*endraw\s*-?%\}|$)/g, (_, raw) => raw.replaceAll("{", BRACE))
    .replace(/\{%-?\s*(?:end)?snapshot\b[\w\s]*-?%\}/g, lineBreaksOf)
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
