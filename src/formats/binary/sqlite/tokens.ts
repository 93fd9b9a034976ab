import { LIMITS, pastLimit } from "../../limits.js";
import { damaged } from "./pages.js";

export interface Token {
  /** Without its quotes. */
  text: string;
  /** Upper case; empty for quoted text, which is never a keyword. */
  word: string;
  /** For a pair of parentheses: what they hold, split at its commas. */
  items?: Token[][];
}

const CLOSERS = new Map(Object.entries({ '"': '"', "'": "'", "`": "`", "[": "]" }));
const SKIPPED = /[ \t\n\f\r]+|--[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/y;
const BARE = /(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:e[+-]?\d+)?(?![\w$\u0080-\uffff])|[\w$\u0080-\uffff]+|[\s\S]/iy;
/** SQLite allows an expression to nest 1,000 deep. */
const MAX_DEPTH = 1000;
const TOKENS_PER_COLUMN = 10;

/** A statement's tokens, with each pair of parentheses folded into one. */
export function tokenize(sql: string): Token[] {
  const outermost: Token[] = [];
  const open: Token[][][] = [[outermost]];
  let total = 0;
  for (const token of flatTokens(sql)) {
    const items = open.at(-1);
    if (!items || open.length > MAX_DEPTH) throw damaged();
    if (++total > LIMITS.columns.most * TOKENS_PER_COLUMN) throw pastLimit("columns", "Split the table.");
    if (token.word === ")") open.pop();
    else if (token.word === ",") items.push([]);
    else items.at(-1)?.push(token);
    if (token.items) open.push(token.items);
  }
  if (open.length !== 1) throw damaged();
  return outermost;
}

function* flatTokens(sql: string): Generator<Token> {
  const match = (pattern: RegExp, at: number) => Object.assign(pattern, { lastIndex: at }).exec(sql)?.[0] ?? "";
  for (let at = 0; at < sql.length; ) {
    const closer = CLOSERS.get(sql.charAt(at));
    const skipped = match(SKIPPED, at);
    if (skipped) {
      at += skipped.length;
    } else if (closer) {
      const end = closingQuote(sql, at + 1, closer);
      yield { text: sql.slice(at + 1, end).replaceAll(closer + closer, closer), word: "" };
      at = end + 1;
    } else {
      const text = match(BARE, at);
      yield { text, word: text.toUpperCase(), ...(text === "(" && { items: [[]] }) };
      at += text.length;
    }
  }
}

function closingQuote(sql: string, from: number, closer: string): number {
  let end = sql.indexOf(closer, from);
  while (end >= 0 && closer !== "]" && sql[end + 1] === closer) end = sql.indexOf(closer, end + 2);
  if (end < 0) throw damaged();
  return end;
}
