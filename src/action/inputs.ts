import type { CommandName } from "../commands/options/declare.js";
import { nameOf, OPTIONS, type Options } from "../commands/options/index.js";
import { commandNamed, didYouMean, type Given, parseOptions } from "../commands/options/parse.js";
import type { Context, Environment } from "../support/context.js";
import { UsageError } from "../support/errors.js";

const KEYS = new Map(
  Object.keys(OPTIONS)
    .filter((key) => OPTIONS[key]?.door !== "cli")
    .map((key) => [nameOf(key), key]),
);

/** The runner passes on inputs that it does not know, so a mistyped one would be a check that silently does less. */
function givenIn(env: Environment, log: Context["log"]): Given {
  const given: Given = {};
  for (const [variable, value = ""] of Object.entries(env)) {
    if (!variable.startsWith("INPUT_") || value === "") continue;
    const name = variable.slice("INPUT_".length).toLowerCase();
    const key = KEYS.get(name);
    const hint = key ? "" : didYouMean(name, KEYS.keys());
    if (hint) throw new UsageError(`There is no input "${name}".${hint}`);
    if (!key) log("warning", `There is no input "${name}", so it was ignored.`);
    // A delimiter may be a tab or a space.
    else if (key === "delimiter" || value.trim() !== "") given[key] = key === "delimiter" ? value : value.trim();
  }
  return given;
}

function commandIn({ command = "check", baseline, target, previous }: Given): CommandName {
  const named = commandNamed(String(command));
  return named === "check" && (baseline ?? target ?? previous) !== undefined ? "diff" : named;
}

export function readInputs(env: Environment, log: Context["log"]): Options {
  const given = givenIn(env, log);
  const command = commandIn(given);
  for (const [key, value] of Object.entries(given)) {
    const declared = OPTIONS[key];
    const isDefault = declared?.actionDefault !== undefined || value === String(declared?.default ?? false);
    if (!isDefault && !declared?.commands.includes(command))
      log("warning", `The input "${nameOf(key)}" does not apply to ${command}, so it was ignored.`);
  }
  const options = parseOptions(command, given, env);
  return { ...options, files: options.files.filter((line) => !line.startsWith("#")) };
}
