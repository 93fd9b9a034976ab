// Finds where Python's statements start without parsing them, so that a function is parsed only if it is run.

/** Strings, comments and escaped line breaks are passed over. What is left is a bracket or a line break. */
const TOKEN =
  /#.*|"""[\s\S]*?(?<!\\)(?:\\\\)*"""|\x27{3}[\s\S]*?(?<!\\)(?:\\\\)*\x27{3}|"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"|'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'|\\\n|[()[\]{}\n]/g;
const INDENT = /[ \t\f]*/y;
/** These go on with the statement before them. */
const CONTINUES = /(?:else|elif|except|finally)\b/y;

const matchesAt = (pattern: RegExp, source: string, at: number): boolean => {
  pattern.lastIndex = at;
  return pattern.test(source);
};

export interface Span {
  from: number;
  to: number;
  /** Where its own line starts, after any decorators, and the line after that. */
  head: number;
  inner: number;
}

/** The statements of a block, each from the start of its first line. `from` is the start of a line. */
export function statementsIn(source: string, from: number, to: number): Span[] {
  const spans: Span[] = [];
  let [depth, indent] = [0, -1];
  const begin = (line: number): void => {
    matchesAt(INDENT, source, line);
    const start = INDENT.lastIndex;
    if (line >= to || source[start] === "\n" || source[start] === "#") return;
    const last = spans.at(-1);
    if (indent < 0) indent = start - line;
    if (last && (start - line > indent || matchesAt(CONTINUES, source, start))) last.inner = Math.min(last.inner, line);
    else if (last && source[last.head + indent] === "@") last.head = line;
    else {
      if (last) [last.to, last.inner] = [line, Math.min(last.inner, line)];
      spans.push({ from: line, to, head: line, inner: to });
    }
  };
  begin(from);
  TOKEN.lastIndex = from;
  for (let match = TOKEN.exec(source); match && match.index < to; match = TOKEN.exec(source)) {
    const [token] = match;
    if (token.length > 1) continue;
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
    else if (token === "\n" && depth <= 0) begin(match.index + 1);
  }
  return spans;
}
