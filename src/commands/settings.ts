// Turns a command's options into what the engine needs, so that it never sees them.
import { Run, type Settings } from "../gate/engine/run.js";
import { LEVELS, type Level } from "../model/contract.js";
import { whyNoFinding } from "../model/report/finding-ids.js";
import type { RowOptions } from "../rows/diff/options.js";
import type { Context } from "../support/context.js";
import { UsageError } from "../support/errors.js";
import type { Options } from "./options/index.js";
import { textSettingsOf } from "./options/parse.js";
import { rowOptionsOf } from "./row-options.js";

function pairsIn(lines: string[]): [string, unknown][] {
  const text = lines.join("\n");
  if (!text.startsWith("{"))
    return text
      .split(/[\n,]/)
      .filter((pair) => pair.trim() !== "")
      .map((pair) => {
        const [key = "", level] = pair.split(/[=:]/).map((part) => part.trim());
        return [key, level];
      });
  try {
    return Object.entries(JSON.parse(text));
  } catch {
    throw new UsageError(
      'severity is not valid JSON. Write it as {"FORMAT_CHANGED": "breaking"}, or FORMAT_CHANGED=breaking.',
    );
  }
}

function levelsOf(lines: string[]): Record<string, Level> {
  const levels = pairsIn(lines).map(([key, given]) => {
    const problem = whyNoFinding(key);
    if (problem) throw new UsageError(`severity: "${key}" ${problem}`);
    const level = LEVELS.find((each) => each === given);
    if (!level) throw new UsageError(`severity: give ${key} one of ${LEVELS.join(", ")}, as in ${key}=warning.`);
    return [key, level];
  });
  return Object.fromEntries(levels);
}

export function settingsOf(options: Options): Settings {
  const { ignoreCase, failOnNewColumns, widening = "none", failOnExisting, token } = options;
  return {
    policy: {
      ignoreCase,
      widening,
      newColumns: failOnNewColumns ? "fail" : "allow",
      severity: levelsOf(options.severity),
    },
    text: textSettingsOf(options),
    failOnExisting,
    values: options.values,
    rowOptions: rowOptionsOf(options),
    impact: options.impact,
    consumers: options.consumers === "auto" ? undefined : options.consumers,
    rules: options,
    token,
  };
}

/** Does some work with the engine, and closes it after. */
export async function withRun<T>(
  options: Options,
  context: Context,
  work: (run: Run) => Promise<T>,
  { writesWaivers, ...more }: RowOptions & Pick<Settings, "writesWaivers"> = {},
): Promise<T> {
  const settings = { ...settingsOf(options), writesWaivers };
  const run = new Run({ ...settings, rowOptions: { ...settings.rowOptions, ...more } }, context);
  try {
    return await work(run);
  } finally {
    await run.close();
  }
}
