import type { Outcome } from "../commands/index.js";
import type { Options } from "../commands/options/index.js";
import { DOCUMENTS } from "../output/deliver/documents.js";
import { viewOf } from "../output/deliver/view.js";
import { withoutCommands } from "../output/render/escape.js";
import type { Paint } from "../output/render/style.js";
import { renderSchema, renderTerminal } from "../output/render/terminal.js";
import type { Context } from "../support/context.js";
import { UsageError } from "../support/errors.js";
import { jsonDocument } from "../support/json.js";

/** Refuses a format that the command has nothing to show in. */
export function checkFormat({ command, format = "text" }: Options): void {
  if (format === "datapackage" && command !== "export")
    throw new UsageError("Only export prints a datapackage. Use -f json.");
  const isPlain = format === "text" || format === "json" || format === "datapackage";
  if (!isPlain && (command === "schema" || command === "fix"))
    throw new UsageError(`${command} prints text or json, not ${format}.`);
  if (!isPlain && (command === "impact" || command === "export") && format !== "markdown")
    throw new UsageError(`${command} prints text, json or markdown, not ${format}.`);
  if (command !== "scan" && (format === "tsv" || format === "csv"))
    throw new UsageError(`Only scan prints ${format}. Use -f json.`);
}

/** What goes to standard output. */
export async function resultText(
  outcome: Outcome,
  options: Options,
  context: Context,
  screen: { isTerminal: boolean; paint: Paint },
): Promise<string> {
  const { report, schema, text } = outcome;
  const { command, format = command === "scan" && !screen.isTerminal ? "tsv" : "text" } = options;
  if (text !== undefined || format === "datapackage") return text ?? "";
  if (schema) return format === "json" ? jsonDocument(schema) : withoutCommands(renderSchema(schema, screen.paint));
  if (command === "scan" && format !== "sarif" && format !== "junit" && format !== "html") {
    const table = (await import("../output/render/variants.js")).VARIANT_TABLES[format](report, screen.paint);
    // Always, as a container that a step starts is not told that a runner is listening. JSON has its own escapes.
    return format === "json" ? table : withoutCommands(table);
  }
  if (format === "text" || format === "tsv" || format === "csv") {
    const render = report.quarantine
      ? (await import("../output/render/quarantine.js")).renderQuarantine
      : renderTerminal;
    return withoutCommands(render(report, screen.paint, await viewOf(report, options, context)));
  }
  return DOCUMENTS[format](report, options, context);
}
