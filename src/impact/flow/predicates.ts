// Columns named inside a string: `df.query("town == 'Alden'")`, Spark's `filter("…")`, a model's formula.
import { type Mention, partOf, type Text, text } from "./values.js";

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
    for (
      let next = at + 1;
      !/^[([,]$/.test(after) && (isString(tokens[next]) || COMPARISON.test(tokens[next] ?? ""));
      next++
    ) {
      if (isString(tokens[next])) labels.push(tokens[next]?.slice(1, -1) ?? "");
    }
    return labels.length > 0 ? [{ name }, { name, needs: [{ kind: "labels", labels }] }] : [{ name }];
  });
}
