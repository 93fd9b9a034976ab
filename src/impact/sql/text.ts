// What is done to SQL as text, before it is parsed or because it could not be.

/** Stands in SQL for text that only running the code would give. It reads as a name in every dialect. */
export const HOLE = "__unknown__";

const COMMENTS_AND_QUOTES =
  /--.*|\/\*[\s\S]*?(?:\*\/|$)|'[^']*(?:(?<=\\)'(?=\w)[^']*)*'|"[^"\n]*"|`[^`\n]*`|\$([a-z_]*)\$[\s\S]*?(?:\$\1\$|$)/gi;

export const blank = (text: string): string => text.replace(/[^\n]/g, " ");
export const lineBreaksOf = (text: string): string => text.replace(/[^\n]/g, "");
const isComment = (token: string) => token[0] === "-" || token[0] === "/";

/** Comments become spaces, so that every offset and line stays. */
const withoutComments = (sql: string): string =>
  sql.replace(COMMENTS_AND_QUOTES, (token) => (isComment(token) ? blank(token) : token));

/** Also fills what is in quotes with `_`, so that a pattern matches only code. */
export const masked = (sql: string): string =>
  sql.replace(COMMENTS_AND_QUOTES, (token) =>
    isComment(token) ? blank(token) : `${token[0]}${"_".repeat(token.length - 2)}${token.at(-1)}`,
  );

export interface Piece {
  text: string;
  offset: number;
}

/** A script's statements, without their comments. A command of psql or DuckDB's shell ends with its line. */
export function statementsOf(script: string): Piece[] {
  const text = withoutComments(script);
  return Array.from(masked(script).matchAll(/[\\.][a-z].*|go[ \t\r]*$|[^;\s][^;]*/gim), (match) => ({
    text: text.slice(match.index, match.index + match[0].length),
    offset: match.index,
  }));
}

/** The names in SQL, bare or quoted, that are not called as functions. */
export function* namesIn(sql: string): Generator<Piece> {
  for (const match of masked(sql).matchAll(/"_*"|`_*`|'_*'|[\p{L}_][\p{L}\p{N}_$]*(\s*\()?/gu)) {
    if (match[1] || match[0][0] === "'") continue;
    const quote = /^["`]/.test(match[0]) ? 1 : 0;
    yield { text: sql.slice(match.index + quote, match.index + match[0].length - quote), offset: match.index };
  }
}

/** Quoted text that may be a path. It also looks into the bodies of functions. */
export function* pathsIn(sql: string): Generator<Piece> {
  for (const match of withoutComments(sql).matchAll(/'([^'\n]*)'|"([^"\n]*)"|[\w./*-]+/g)) {
    const text = match[1] ?? match[2] ?? (match[0].includes(".") ? match[0] : "");
    if (/[./]\w|\w\//.test(text)) yield { text, offset: match.index };
  }
}

const ROWS =
  /^(?:(?:insert|replace)\s[^();]{1,300}(?:\([^()]*\)\s*)?values\b|(copy\s[^;]{1,5000}?from\s+stdin\b[^;]*;))/gim;
const STANDARD_VALUES = /(?:[^';]+|'[^']*'){1,1000}/y;
/** MySQL escapes a quote with a backslash. */
const MYSQL_VALUES = /(?:[^';]+|'[^'\\]*(?:\\[\s\S][^'\\]*)*'){1,1000}/y;

/** A dump without its rows, which name no column and no file. Every line keeps its number. */
export function withoutRows(script: string): string {
  const kept: string[] = [];
  let [from, lineBreaks] = [0, 0];
  ROWS.lastIndex = 0;
  for (let match = ROWS.exec(script); match; match = ROWS.exec(script)) {
    const before = script.slice(from, match.index);
    // Only where a statement starts: the same words may stand in a comment, or after WITH.
    if (!/(?:^|;)\s*(?:--.*\n\s*)*$/.test(before.slice(-2000))) continue;
    let end = ROWS.lastIndex;
    if (match[1]) end = script.indexOf("\n\\.", end) + 2;
    else {
      const values = match[0].includes("`") ? MYSQL_VALUES : STANDARD_VALUES;
      for (values.lastIndex = end; values.test(script); ) end = values.lastIndex;
    }
    if (script[end] !== (match[1] ? "." : ";")) break;
    const isBlank = before.trim() === "";
    if (!isBlank) kept.push("\n".repeat(lineBreaks), before);
    lineBreaks = isBlank ? lineBreaks : 0;
    for (
      let at = script.indexOf("\n", isBlank ? from : match.index);
      at >= 0 && at < end;
      at = script.indexOf("\n", at + 1)
    )
      lineBreaks++;
    from = ROWS.lastIndex = end + 1;
  }
  return kept.join("") + "\n".repeat(lineBreaks) + script.slice(from);
}
