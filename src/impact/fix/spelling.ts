// How a column's new name is written in place of the old one, given the code around it.

/** Where the old name stands in a file's lines. */
export interface Occurrence {
  file: string;
  /** From 1. */
  line: number;
  start: number;
  end: number;
  /** It is a name in SQL or in an expression that a string holds, not in the file's own language. */
  isEmbedded: boolean;
}

/** Replaces a part of one line. */
export interface Edit extends Pick<Occurrence, "file" | "line" | "start" | "end"> {
  text: string;
}

/** A header is untrusted text. These could end a string or start a template, in one language or another. */
export const isSafeName = (name: string): boolean => /^[^"'`\\{}<>\p{C}\p{Zl}\p{Zp}]+$/u.test(name);

const IDENTIFIER = /^[\p{L}_][\p{L}\p{N}_]*$/u;
const keywords = (all: string, flags = "") => new RegExp(`^(${all.trim().replace(/\s+/g, "|")})$`, flags);
const SQL_KEYWORD = keywords(
  `all and any array as asc between both by case cast check collate column constraint create cross current_date default desc
  distinct do else end except exists false fetch for foreign from full grant group having in inner intersect into is join
  lateral left like limit natural not null offset on only or order outer pivot primary qualify references right select some
  table then to true union unique user using values when where window with`,
  "i",
);
const PYTHON_KEYWORD =
  keywords(`False None True and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with yield`);
const R_KEYWORD = keywords("if else repeat while function for in next break TRUE FALSE NULL Inf NaN NA _.*");

/** How far back a statement's start is looked for. */
const LINES_BACK = 500;

/** The code on both sides of an occurrence. A notebook's lines are JSON strings, whose quotes and escapes are left out. */
function surroundings({ file, line, start, end }: Occurrence, lines: string[]) {
  const own = lines[line - 1] ?? "";
  const plain = (code: string) =>
    file.endsWith(".ipynb") ? code.replace(/^\s*"|(\\n)?(?<!\\)",?\s*$/gm, "").replaceAll('\\"', '"') : code;
  const before = plain([...lines.slice(Math.max(0, line - LINES_BACK), line - 1), own.slice(0, start)].join("\n"));
  // The space keeps a closing quote from being taken for the start of a notebook's line.
  const after = plain(`.${[own.slice(end), ...lines.slice(line, line + 5)].join("\n")}`).slice(1);
  const quotes =
    before
      .slice(before.lastIndexOf("\n") + 1)
      .replace(/\\.|"""/g, "")
      .split('"').length - 1;
  const quote = /["'`]$/.exec(before)?.[0];
  return {
    before,
    after,
    isInDoubleQuotes: quotes % 2 === 1,
    isQuoted: !!quote && after.replace(/^\\/, "").startsWith(quote),
  };
}

const withoutRemarks = (sql: string): string => sql.replace(/--.*|\/\*[\s\S]*?\*\/|\{[%#][\s\S]*?[%#]\}/g, " ");

/** The clause that the end of this SQL is in, or `(` inside brackets that hold no query. */
function clauseAt(sql: string): string | undefined {
  const tokens = withoutRemarks(sql).match(/'[^'\n]*'|[()[\]]|\b(select|from|where|by|having|set|using)\b/gi) ?? [];
  let depth = 0;
  for (let token = tokens.pop(); token; token = tokens.pop()) {
    if (token === ")" || token === "]") depth++;
    else if ((token === "(" || token === "[") && depth-- === 0)
      return /^using$/i.test(tokens.at(-1) ?? "") ? "using" : "(";
    else if (depth === 0 && /^\w/.test(token)) return token.toLowerCase();
  }
  return undefined;
}

/** For a name that stands alone in a select list, and so also names the result: the length of what follows it there. */
function selectItemTail(before: string, after: string): number | undefined {
  const tail = /^\\?["`]?(\s*::\s*\w+(\([\d, ]*\))?)?/.exec(after)?.[0] ?? "";
  const starts = /(\b(select|distinct|all)\s|,)\s*(["`\w]+\.)*["`]?$/i.test(withoutRemarks(before).slice(-300));
  const ends = /^\s*(,|from\b)/i.test(withoutRemarks(after.slice(tail.length)));
  return starts && ends && clauseAt(before) === "select" ? tail.length : undefined;
}

/** True if `rewrite` keeps the old name for the query's result, as in `select city as town`. */
export function isSelectItem(occurrence: Occurrence, lines: string[]): boolean {
  const { before, after } = surroundings(occurrence, lines);
  return occurrence.isEmbedded && selectItemTail(before, after) !== undefined;
}

/** Nothing where no rewrite is sure to mean the same. `sqlQuote` is the dialect's quote for a name. */
export function rewrite(occurrence: Occurrence, lines: string[], name: string, sqlQuote: string): Edit | undefined {
  const { file, line, start, end, isEmbedded } = occurrence;
  const { before, after, isInDoubleQuotes, isQuoted } = surroundings(occurrence, lines);
  const own = lines[line - 1] ?? "";
  const old = own.slice(start, end);
  const edit = (text: string, back = 0, on = 0): Edit => ({
    file,
    line,
    start: start - back,
    end: end + on,
    text: file.endsWith(".ipynb") ? JSON.stringify(text).slice(1, -1) : text,
  });
  const isPlain = IDENTIFIER.test(name);

  if (isEmbedded) {
    const clause = clauseAt(before);
    // Both tables of the join must have the name.
    if (clause === "using") return undefined;
    const isYaml = /\.ya?ml$/.test(file);
    const isScalar = isYaml && /[-:[,]\s*["']?$/.test(before) && /^["']?[ \t]*([\],}:#\r\n]|$)/.test(after);
    const isSql = isYaml || /\.sql$/i.test(file) || clause !== undefined;
    const isEscaped = isInDoubleQuotes && !/\.sql$/i.test(file) && !isScalar;
    const quote = isSql ? sqlQuote.replace('"', isEscaped ? '\\"' : '"') : "`";
    const isInMacro = /\{[{%][^}]*$/.test(before);
    const isBare = (isPlain && !SQL_KEYWORD.test(name)) || (isQuoted && !isScalar && !isInMacro);
    if (!isBare && isScalar) return edit(`'${quote}${name}${quote}'`, Number(isQuoted), Number(isQuoted));
    if (!isBare && isInMacro) return undefined;
    const written = isBare ? name : quote + name + quote;
    const tail = selectItemTail(before, after);
    if (tail === undefined) return edit(written);
    const closing = isQuoted ? (/^\\?["`]/.exec(after)?.[0] ?? "") : "";
    const rest = after.slice(0, tail);
    const length = file.endsWith(".ipynb") ? JSON.stringify(rest).length - 2 : tail;
    return edit(`${written}${rest} as ${closing}${old}${closing}`, 0, length);
  }

  if (isQuoted) return edit(name);
  if (/\.(r|rmd|qmd)$/i.test(file) || /\$$/.test(before))
    return edit(/^\p{L}[\p{L}\p{N}_.]*$/u.test(name) && !R_KEYWORD.test(name) ? name : `\`${name}\``);
  const string = isInDoubleQuotes ? `'${name}'` : `"${name}"`;
  const isPython = /\.(pyw?|ipynb)$/i.test(file);
  const isName = isPlain && !(isPython && PYTHON_KEYWORD.test(name));
  if (own[start - 1] === ".") return isName ? edit(name) : edit(`[${string}]`, own[start - 2] === "?" ? 0 : 1);
  if (isPython) return isName ? edit(name) : undefined;
  const key = isName ? name : string;
  if (/^\s*\??:/.test(after)) return edit(key);
  if (/\bimport\s[^;"']*\{[^{}]*$/.test(before)) return edit(/^\s+as\b/.test(after) ? key : `${key} as ${old}`);
  // `const { town } = row` keeps its variable.
  return /[{,]\s*$/.test(before.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "")) ? edit(`${key}: ${old}`) : undefined;
}
