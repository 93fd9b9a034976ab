import { blank, HOLE, lineBreaksOf, masked } from "./text.js";

// Syntax that sqlparser-rs lacks, most of it DuckDB's, becomes syntax that names the same columns on the same lines.

type Rewrite = [pattern: RegExp, replace: (...groups: string[]) => string];

type Edit = [at: number, length: number, text: string];

/** The edits are in order, and do not overlap. */
function edited(sql: string, edits: Edit[]): string {
  let [result, end] = ["", 0];
  for (const [at, length, text] of edits) [result, end] = [result + sql.slice(end, at) + text, at + length];
  return result + sql.slice(end);
}

const hole = (text: string) => HOLE + lineBreaksOf(text);
const PIVOT = /(?<=^|\(|\)\s*\n|\bas\s)\s{0,80}(?:un)?pivot(?:_wider|_longer)?\s+(?!\(\s*\w+\s*\(|\(\s*\w+\s+for\b)/gi;

const REWRITES: Rewrite[] = [
  [/\{\{[^{}]*\}\}|\$\{[^{}]*\}|\{\w+\}|%\(\w+\)s|(?<=[\s(,=])%s\b/g, hole],
  [/\{%[^{}]*%\}|\{#[^{}]*#\}/g, blank],
  [/^(?:summarize|describe|explain(?:\s+analyze)?)\s+(?=select|from|with|\()/gi, blank],
  [/^(?:summarize|describe)(?:\s+table\b)?/gi, () => "from"],
  [/\basof(?=\s+(?:left|inner|right|full|join)\b)(?![^;]{0,400}\bmatch_condition\b)/gi, blank],
  [/\b(?:using\s+|table)sample\s+(?:\w+\s*\([^()]*\)|[\d.]+\s*(?:%|percent|rows)?)(?:\s*\([^()]*\))?/gi, blank],
  [/(?<=\blimit\s+[\d.]+\s*)(?:%|percent\b)/gi, blank],
  [/(?<=[\w)]\s*)\*\*(?=\s*[\w(])/g, () => "* "],
  [/\bin(\s*)\[([^[\]]*)\]/gi, (_, space, items) => `in${space}(${items})`],
  // Trino's options of json_query, and its types.
  [/\b(?:omit|keep)\s+quotes\b|\bwith(?:out)?\s+(?:\w*conditional\s+)?(?:array\s+)?wrapper\b/gi, blank],
  [
    /(?<=\bas\s{1,9})(?:array|map|row)\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/gi,
    (type) => `text${blank(type).slice(4)}`,
  ],
  [/(?<=\)\s{0,80})filter\s*\((?!\s*where\b)/gi, (start) => `${start}where `],
  [/\bexclude\s+(?:current\s+row|ties|group|no\s+others)(?=\s*\))/gi, blank],
  [/\bglob(?=\s+')/gi, () => "like"],
  [/\*(?=\s*columns\s*\()/gi, blank],
  [/\bcolumns\s*\(\s*\*\s*(?:exclude|replace)\s*\([^()]*\)\s*\)/gi, (all) => `columns(${hole(all)})`],
  // [x + 1 for x in list if x > 0] becomes [list, x -> x + 1, x -> x > 0].
  [
    /\[((?:[^[\]]|\[[^[\]]*\]){1,400}?)\bfor\s+(\w+)\s+in\b((?:[^[\]]|\[[^[\]]*\]){1,400}?)(?:\bif\b([^[\]]{1,400}))?\]/gi,
    (_, item, name, list, test) => `[${name} -> ${item}, ${list}, ${name} -> ${test || name}]`,
  ],
];

/** The pattern is matched against code alone, and `replace` is given the text as it is written. */
function apply(sql: string, [pattern, replace]: Rewrite): string {
  const edits = Array.from(masked(sql).matchAll(new RegExp(pattern, `${pattern.flags}d`)), (match): Edit => {
    const groups = Array.from(match.indices ?? [], (range) => (range ? sql.slice(...range) : ""));
    return [match.index, match[0].length, replace(...groups)];
  });
  return edited(sql, edits);
}

/** `PIVOT t ON a USING sum(b) GROUP BY c` becomes `from t select a, sum(b), c`, and UNPIVOT likewise. */
function rewritePivots(sql: string): string {
  const code = masked(sql);
  const edits: Edit[] = [];
  let end = 0;
  const put = (at: number, length: number, text: string): Edit => {
    const edit: Edit = [at, length, text + lineBreaksOf(sql.slice(at, at + length))];
    edits.push(edit);
    end = at + length;
    return edit;
  };
  for (const start of code.matchAll(PIVOT)) {
    if (start.index < end) continue;
    put(start.index + start[0].search(/\S/), start[0].trim().length, "from");
    const clauses = /[()]|\b(?:on|using|group\s+by|into\s+name\s+\S+\s+values?\s+[^\s)]+)(?!\w)/gi;
    clauses.lastIndex = end;
    // Only GROUP BY limits the columns that pass through.
    let [depth, select]: [number, Edit?] = [0];
    for (let clause = clauses.exec(code); clause && depth >= 0; clause = clauses.exec(code)) {
      const word = clause[0].toLowerCase();
      if (word === "(" || word === ")") depth += word === "(" ? 1 : -1;
      else if (depth > 0) continue;
      else if (word.startsWith("into")) put(clause.index, word.length, "");
      else if (!select) select = put(clause.index, word.length, "select *,");
      else {
        if (word.startsWith("group")) select[2] = select[2].replace("*,", "  ");
        put(clause.index, word.length, ",");
      }
    }
  }
  return edited(sql, edits);
}

/** The parser takes DuckDB's `from t`, but not `from t where a`, which becomes `from t select * where a`. */
function withSelectLists(sql: string): string {
  const tokens = /[()]|\b(?:select|delete|update|from|where|group|qualify|union|intersect|except)\b/gi;
  const levels: ("start" | "from" | "listed")[] = ["start"];
  const edits: Edit[] = [];
  for (const { 0: token, index } of masked(sql).matchAll(tokens)) {
    const [word, at] = [token.toLowerCase(), levels.length - 1];
    if (word === "(") levels.push("start");
    else if (word === ")") levels.length = Math.max(at, 1);
    else if (/^(?:select|delete|update)$/.test(word)) levels[at] = "listed";
    // `* except (a)` starts no new query.
    else if (/^(?:union|intersect|except)$/.test(word))
      levels[at] = /^except\s*\(/i.test(sql.slice(index, index + 40)) ? "listed" : "start";
    else if (word === "from") levels[at] = levels[at] === "start" ? "from" : "listed";
    else if (levels[at] === "from") {
      edits.push([index, 0, "select * "]);
      levels[at] = "listed";
    }
  }
  return edited(sql, edits);
}

export const rewritten = (sql: string): string => withSelectLists(rewritePivots(REWRITES.reduce(apply, sql)));

/** DuckDB's `select city: town` becomes `select town as city`. The parser would take it for a path into JSON. */
export function withSuffixAliases(sql: string): string {
  if (!/[\w"]:\s/.test(sql)) return sql;
  const tokens =
    /(\w+|"_*"):(?=\s)|[()[\]{},]|\b(?:select|(?<!distinct\s{1,9})from|where|group|order|limit|qualify|union)\b|$/gi;
  const levels: { isList?: boolean; alias?: string }[] = [{}];
  const edits: Edit[] = [];
  for (const { 0: token, 1: name, index } of masked(sql).matchAll(tokens)) {
    const level = levels.at(-1) ?? {};
    if (/^[([{]/.test(token)) levels.push({});
    else if (name && level.isList) {
      level.alias = sql.slice(index, index + name.length);
      edits.push([index, token.length, blank(token)]);
    } else if (!name) {
      if (level.alias) edits.push([index, 0, ` as ${level.alias} `]);
      level.alias = undefined;
      if (/^[)\]}]/.test(token)) levels.pop();
      else if (token !== ",") level.isList = /^select$/i.test(token);
    }
  }
  return edited(sql, edits);
}
