import { readFileSync } from "node:fs";
import type { Report } from "../../model/report/report.js";
import type { FailOn } from "../../model/report/verdict.js";
import { locate } from "../../storage/locations.js";
import { decodeText } from "../../support/bytes.js";
import { groupBy, obtain } from "../../support/collections.js";
import { type Context, isInCi } from "../../support/context.js";
import { orElse } from "../../support/errors.js";
import { redact } from "../../support/secrets.js";
import { shorten } from "../../support/text.js";
import { lineOf, quotedUses } from "../render/uses.js";
import type { View } from "../render/view.js";

const LONGEST_LINE = 160;

function linesIn(location: string): string[] {
  return orElse(() => decodeText(readFileSync(location)).split(/\r\n?|\n/), []);
}

/** A notebook keeps each line of a cell as a JSON string. */
function unwrapped(line: string, file: string): string {
  return orElse(
    () => (file.endsWith(".ipynb") ? String(JSON.parse(line.replace(/^\s*"source":|,\s*$/g, ""))) : line),
    line,
  );
}

/** Reads the lines of code that the report's findings break. In CI, only those that git holds in the clear. */
async function codeOf({ rows }: Report, context: Context): Promise<View["code"]> {
  const uses = groupBy(
    // Code that uses a new column is not at fault.
    rows.flatMap((row) => (row.severity === "additive" ? [] : quotedUses(row))),
    ({ file }) => file,
  );
  if (uses.size === 0) return undefined;
  const shown = isInCi(context) ? await (await import("./visibility.js")).clearFiles([...uses.keys()], context) : uses;
  const code = new Map<string, string>();
  for (const [file, own] of uses) {
    const lines = shown.has(file) ? linesIn(locate(context.cwd, file)) : [];
    for (const use of own) {
      const text = unwrapped(lines[use.line - 1] ?? "", file).trim();
      if (text !== "") code.set(lineOf(use), shorten(redact(text.slice(0, 2000)), LONGEST_LINE));
    }
  }
  return code;
}

/** One run renders its report several times. */
const codeByReport = new WeakMap<Report, Promise<View["code"]>>();

export async function viewOf(report: Report, { failOn }: { failOn?: FailOn }, context: Context): Promise<View> {
  return { failOn, code: await obtain(codeByReport, report, () => codeOf(report, context)) };
}
