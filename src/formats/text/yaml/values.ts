// The usual ways to write a YAML value, as JSON. Each function gives nothing for what it is not sure of.
import { orElse } from "../../../support/errors.js";

export const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i;
export const PLAIN_START = String.raw`(?:[^-?:,[\]{}#&*!|>'"%@\x60\s]|-(?=[\w.-]))`;
const WORDS = /^(?:~|null|Null|NULL|(true|True|TRUE|false|False|FALSE))$/;
const FLOW_TOKEN = new RegExp(
  String.raw` *(?:([[\]{},])|(?:"([^"\\\n]*)"|'([^'\n]*)'|(?!<<)(${PLAIN_START}(?:[^,[\]{}:#\t\n]*[^,[\]{}:#\s])?))(: )?)`,
  "y",
);
const PLAIN_LINE = new RegExp(String.raw`^ +(${PLAIN_START}(?:[^#\t]*[^#:\s])?)$`);

/** An unquoted value. */
export function plainJson(text: string): string | undefined {
  if (text <= "9~") {
    if (/^\d+$/.test(text)) return text[0] === "0" ? String(BigInt(text)) : text;
    if (JSON_NUMBER.test(text) && text !== "-0") return text;
    if (!Number.isNaN(Number(text)) || /^[-+]?\.(inf|nan)$/i.test(text)) return undefined;
  }
  const word = WORDS.exec(text);
  return word ? (word[1]?.toLowerCase() ?? "null") : JSON.stringify(text);
}

/** `[a, b]` or `{id: 1}`, on one line. */
export function flowJson(text: string, onWord: (key: string | undefined, word: string) => void): string | undefined {
  if (!/^ +[[{][^\n]*[\]}]\n+$/.test(text)) return undefined;
  const words: [key: string | undefined, word: string][] = [];
  let json = "";
  let key: string | undefined;
  for (FLOW_TOKEN.lastIndex = 0; text[FLOW_TOKEN.lastIndex] !== "\n"; ) {
    const token = FLOW_TOKEN.exec(text);
    if (!token) return undefined;
    const { 1: mark, 4: plain, 5: colon } = token;
    const name = plain ?? token[2] ?? token[3];
    const part = mark ?? (plain && !colon ? plainJson(plain) : JSON.stringify(name));
    if (part === undefined) return undefined;
    if (plain && !colon) words.push([key, plain]);
    json += colon ? `${part}:` : part;
    key = colon && name;
  }
  if (!orElse(() => JSON.parse(json))) return undefined;
  for (const word of words) onWord(...word);
  return json;
}

/** Text on several lines, below a key or dash in this column: after `|` or `>`, or unquoted and wrapped. */
export function linesJson(text: string, column: number): string | undefined {
  const [first = "", ...lines] = text.split("\n");
  while (lines.at(-1) === "") lines.pop();
  const [, style, strip] = /^ +([|>])(-?)$/.exec(first) ?? [];
  if (!style) {
    const parts = [first, ...lines].map((line) => !line.includes(": ") && PLAIN_LINE.exec(line)?.[1]);
    return lines.length > 0 && parts.every(Boolean) ? JSON.stringify(parts.join(" ")) : undefined;
  }
  const indent = /^ *(?=\S)/.exec(lines[0] ?? "")?.[0] ?? "";
  const isUsual = (line: string) =>
    line === ""
      ? style === "|"
      : line.startsWith(indent) && (style === "|" ? /\S/ : /^\S/).test(line.slice(indent.length));
  if (indent.length <= column || !lines.every(isUsual)) return undefined;
  return JSON.stringify(
    lines.map((line) => line.slice(indent.length)).join(style === "|" ? "\n" : " ") + (strip ? "" : "\n"),
  );
}
