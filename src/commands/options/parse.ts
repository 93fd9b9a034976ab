import { HEADER_RANGE, type TextSettings } from "../../model/settings.js";
import { UsageError } from "../../support/errors.js";
import { keepSecret } from "../../support/secrets.js";
import { nearMiss } from "../../support/suggest.js";
import { COMMANDS, type CommandName, type Declaration } from "./declare.js";
import { nameOf, OPTIONS, type Options } from "./index.js";

/** Values as a door received them, by option key. */
export type Given = Record<string, unknown>;

export function didYouMean(word: string, known: Iterable<string>, spell = (name: string) => name): string {
  const meant = nearMiss(word, known);
  return meant === undefined ? "" : ` Did you mean ${spell(meant)}?`;
}

export function commandNamed(word: string): CommandName {
  const command = COMMANDS.find((name) => name === word);
  if (command) return command;
  throw new UsageError(
    `There is no command "${word}".${didYouMean(word, COMMANDS) || ` The commands are ${COMMANDS.join(", ")}.`}`,
  );
}

function parseValue(name: string, { kind }: Declaration, given: unknown): unknown {
  const text = String(given);
  if (kind === "text") return text;
  if (kind === "list" && typeof given === "object" && !Array.isArray(given)) return [JSON.stringify(given)];
  if (kind === "list")
    return Array.isArray(given)
      ? given.map(String)
      : text
          .split(/\r?\n/)
          .map((line) => line.trim())
          .filter(Boolean);
  if (kind === "flag") {
    if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
    throw new UsageError(`${name} must be true or false, not "${text}".`);
  }
  if (kind === "integer") {
    if (/^\d{1,15}$/.test(text)) return Number(text);
    throw new UsageError(`${name} must be a whole number, 0 or more, not "${text}".`);
  }
  if (kind.includes(text)) return text;
  const choices = kind.map((choice) => (/\w/.test(choice) ? choice : `"${choice}"`)).join(", ");
  throw new UsageError(`${name} must be one of ${choices}; not "${text}".${didYouMean(text, kind)}`);
}

function fallback({ kind, default: value, actionDefault }: Declaration): unknown {
  return value ?? (kind === "flag" && actionDefault !== "" ? false : kind === "list" ? [] : undefined);
}

export const appliesTo = (key: string, command: CommandName): boolean =>
  OPTIONS[key]?.commands.includes(command) ?? false;

/** One typed object from what was given, the environment and the defaults. A value that does not parse is an error. */
export function parseOptions(command: CommandName, given: Given, env: Record<string, string | undefined>): Options {
  const received = Object.entries(OPTIONS).map(([key, declaration]) => {
    const value = given[key] ?? ((declaration.env && env[declaration.env]) || undefined);
    // Every secret is known before any message is made.
    if (declaration.secret && value !== undefined) keepSecret(String(value));
    return { key, declaration, value: declaration.commands.includes(command) ? value : undefined };
  });
  const parsed = received.map(({ key, declaration, value }) => [
    key,
    value === undefined ? fallback(declaration) : parseValue(nameOf(key), declaration, value),
  ]);
  return { ...Object.fromEntries(parsed), command };
}

function headerOf(text: string): boolean | number | string {
  if (HEADER_RANGE.test(text)) return text;
  if (/^\d{1,9}$/.test(text)) return Number(text);
  if (/^(true|false|none)$/i.test(text)) return text.toLowerCase() === "true";
  throw new UsageError(`header must be a line number, lines such as 2-3, true or false, not "${text}".`);
}

/** The settings that were given, and no key for the others. */
export function textSettingsOf(options: Options): TextSettings {
  const { delimiter, quote, encoding, header, nullValues, dateFormat, decimal, headerOnly } = options;
  const settings: TextSettings = {
    delimiter: delimiter?.replace(/^(\\t|tab)$/, "\t"),
    quote,
    encoding,
    header: header === undefined ? undefined : headerOf(header),
    nullValues: nullValues.length > 0 ? [...new Set(["", ...nullValues])] : undefined,
    dateFormat,
    decimal,
    headerOnly: headerOnly || undefined,
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}
