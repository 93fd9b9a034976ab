// Talks to the runner. `@actions/core` does too, but loads `node:crypto` and streams, which is a tenth of a small run.
import { appendFileSync } from "node:fs";
import { withoutCommands } from "../output/render/escape.js";
import { writeAll } from "../support/stdio.js";

type Properties = Partial<Record<"title" | "file" | "line", string | number | undefined>>;

const escaped = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);

/** A word that ends a block of text. The text never holds it. */
function endOf(text: string): string {
  const word = `driftgate-${Math.random().toString(16).slice(2)}`;
  return text.toLowerCase().includes(word) ? endOf(text) : word;
}

export function annotate(level: "error" | "warning" | "notice", message: string, properties: Properties = {}): void {
  const given = Object.entries(properties).flatMap(([key, value]) =>
    value ? `${key}=${escaped(String(value), /[%\r\n:,]/g)}` : [],
  );
  writeAll(1, `::${level}${given.length > 0 ? " " : ""}${given.join()}::${escaped(message, /[%\r\n]/g)}\n`);
}

/** Prints untrusted text where the runner obeys nothing. */
export function print(text: string): void {
  const end = endOf(text);
  if (text !== "") writeAll(1, `::stop-commands::${end}\n${withoutCommands(text)}::${end}::\n`);
}

export function setOutputs(file: string, values: [name: string, text: string][]): void {
  const end = endOf(values.join());
  appendFileSync(file, values.map(([name, text]) => `${name}<<${end}\n${text}\n${end}\n`).join(""));
}
