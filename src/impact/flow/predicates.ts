// Columns named inside a string: `df.query("town == 'Alden'")`, Spark's `filter("…")`, a model's formula.

import { bind } from "./frames.js";
import type { Trace } from "./trace.js";
import { derived, type Frame, type Mention, partOf, type Text, text } from "./values.js";

const TOKEN = /'[^']*'|"[^"]*"|`[^`]*`|[@.]?[\p{L}_\0][\p{L}\p{N}_\0]*|\d[\w.]*|[=!<>]+|\S/gu;
/** What may stand between a column and the labels that it is compared with. */
const COMPARISON = /^(==?|!=|<>|not|in|\.isin|[([,])$/i;

/** `sql`: Spark and DuckDB, where `as` names a result. */
export function mentionsIn(source: Text, language: "expression" | "sql"): Mention[] {
  const matches = [...source.value.matchAll(TOKEN)];
  const tokens = matches.map(([token]) => token);
  const isString = (token = "") => /^['"]./.test(token);
  return tokens.flatMap((token, at): Mention[] => {
    const [before = "", after = ""] = [tokens[at - 1], tokens[at + 1]];
    if (language === "sql" && token === "*" && (before === "" || before === ",")) return [{ name: text(token) }];
    const isResult = language === "sql" ? /^as$/i.test(before) : after === "=";
    if (!/^[`\p{L}_\0]/u.test(token) || after === "(" || isResult) return [];
    const name = partOf(source, token.replaceAll("`", ""), matches[at]?.index);
    const labels: string[] = [];
    const rest = /^[([,]$/.test(after) ? tokens.length : at + 1;
    for (let next = rest; isString(tokens[next]) || COMPARISON.test(tokens[next] ?? ""); next++)
      if (isString(tokens[next])) labels.push(tokens[next]?.slice(1, -1) ?? "");
    return labels.length > 0 ? [{ name }, { name, needs: [{ kind: "labels", labels }] }] : [{ name }];
  });
}

/** Records the columns that these strings name. */
export function bindNamesIn(frame: Frame, sources: Text[], language: "expression" | "sql", trace: Trace): void {
  bind(frame, [derived(sources.flatMap((source) => mentionsIn(source, language)))], trace);
}

/** The fields in a Vega expression, such as `datum.amount > 5`. */
export const fieldsOfDatum = (source: Text): Text[] =>
  Array.from(source.value.matchAll(/\bdatum(?:\.(\w+)|\[['"](.*?)['"]\])/dg), ({ 1: plain, 2: quoted, indices }) =>
    partOf(source, plain ?? quoted ?? "", (indices?.[1] ?? indices?.[2])?.[0]),
  );
