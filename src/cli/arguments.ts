import { parseArgs } from "node:util";
import { COMMANDS, type CommandName } from "../commands/options/declare.js";
import { nameOf, OPTIONS } from "../commands/options/index.js";
import { commandNamed, didYouMean, type Given } from "../commands/options/parse.js";
import { UsageError } from "../support/errors.js";

export type Request =
  | { wants: "help"; command: CommandName | undefined; all: boolean }
  | { wants: "version" }
  | { wants: "run"; command: CommandName; given: Given; isAlias: boolean };

const ALIAS = "schema-drift";
const FLAGS = new Map(
  Object.entries(OPTIONS)
    .filter(([, { door }]) => door !== "action")
    .map(([key, declared]) => [nameOf(key), { key, ...declared }]),
);

function tokensOf(args: string[]) {
  const options = Object.fromEntries(
    Array.from(FLAGS, ([name, { kind, short }]) => [
      name,
      { type: kind === "flag" ? "boolean" : "string", ...(short && { short }) } as const,
    ]),
  );
  const own = { help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "V" } } as const;
  return parseArgs({ args, options: { ...options, ...own }, strict: false, tokens: true }).tokens;
}

/** The format asked for, even where the rest of the line is wrong: `-f json` always gets a document. */
export const formatIn = (args: string[]): string | undefined =>
  tokensOf(args)
    .flatMap((token) => (token.kind === "option" && token.name === "format" ? [token.value] : []))
    .at(-1);

function refusal(name: string, written: string, command: CommandName): UsageError {
  const flag = FLAGS.get(name);
  if (flag) return new UsageError(`${written} is not an option of ${command}, only of ${flag.commands.join(", ")}.`);
  if (["files", "baseline", "target"].includes(name))
    return new UsageError(`Leave out ${written}: ${command} takes paths as plain arguments.`);
  const known = [...FLAGS].filter(([, { commands }]) => commands.includes(command)).map(([each]) => each);
  const hint = didYouMean(name, known, (meant) => `--${meant}`) || ` See \`driftgate ${command} --help all\`.`;
  return new UsageError(`${command} has no option ${written}.${hint}`);
}

export function parseArguments(args: string[]): Request {
  const tokens = tokensOf(args);
  const words = tokens.flatMap((token) => (token.kind === "positional" ? [token.value] : []));
  const flags = tokens.filter((token) => token.kind === "option");
  const alias = flags.find(({ name }) => name === ALIAS);
  const has = (name: string): boolean => flags.some((flag) => flag.name === name);
  const [first, ...rest] = alias ? ["scan", ...(alias.value === undefined ? [] : [alias.value]), ...words] : words;

  if (has("version") || first === "version") return { wants: "version" };
  if (first === "help" || has("help")) {
    const topics = first === "help" ? rest : [first, ...rest];
    const name = topics.find((word) => word !== "all");
    const all = topics.includes("all") || flags.some((flag) => flag.name === "help" && flag.value === "all");
    return { wants: "help", command: name === undefined ? undefined : commandNamed(name), all };
  }
  const command = first === undefined ? undefined : commandNamed(first);
  if (!command) throw new UsageError(`Name a command: ${COMMANDS.join(", ")}. See \`driftgate --help\`.`);

  const given: Given = { files: rest, skipUnreadable: alias && true };
  for (const { name, rawName, value, inlineValue } of flags.filter((flag) => flag !== alias)) {
    const flag = FLAGS.get(name);
    if (!flag?.commands.includes(command)) throw refusal(name, rawName, command);
    const lacksValue = value === undefined || (!inlineValue && /^--\w/.test(value));
    if (flag.kind !== "flag" && lacksValue)
      throw new UsageError(`${rawName} needs a value. See \`driftgate ${command} --help all\`.`);
    given[flag.key] = flag.kind === "list" ? [given[flag.key] ?? [], value].flat() : (value ?? true);
  }
  return { wants: "run", command, given, isAlias: alias !== undefined };
}
