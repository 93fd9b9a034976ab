import { COMMAND_HELP } from "../commands/options/commands.js";
import { COMMANDS, type CommandName, type Declaration } from "../commands/options/declare.js";
import { nameOf, OPTION_GROUPS, OPTIONS } from "../commands/options/index.js";

const WIDTH = 100;
const EXIT_CODES = "Exit codes: 0 nothing breaking, 1 breaking drift, 2 could not check.";

/** A term, with its wrapped description starting at column `indent`. */
function entry(term: string, text: string, indent: number): string {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?= |$)|\\S+`, "g")) ?? [];
  const margin = `\n${" ".repeat(indent)}`;
  return (term.length + 4 > indent ? `  ${term}${margin}` : `  ${term}`.padEnd(indent)) + lines.join(margin);
}

function optionEntry(key: string, { kind, short, value, help, default: fallback, env }: Declaration): string {
  const takes = typeof kind === "string" ? (kind === "flag" ? "" : ` ${value ?? "VALUE"}`) : ` ${kind.join("|")}`;
  const notes = [
    kind === "list" && "May be repeated.",
    fallback !== undefined && `Default: ${fallback}`,
    env && `Or set ${env}.`,
  ];
  return entry(`${short ? `-${short}, ` : ""}--${nameOf(key)}${takes}`, [help, ...notes.filter(Boolean)].join(" "), 32);
}

const section = (heading: string, options: [string, Declaration][]): string =>
  [`${heading}:`, ...options.map(([key, declared]) => optionEntry(key, declared))].join("\n");

/** A section for each group that has flags for the command, or for any command. */
const allOptions = (command?: CommandName): string[] =>
  Object.entries(OPTION_GROUPS).flatMap(([heading, options]) => {
    const own = Object.entries(options).filter(
      ([, { commands, door }]) => door !== "action" && (!command || commands.includes(command)),
    );
    return own.length === 0 ? [] : [section(heading, own)];
  });

function commonOptions(command: CommandName): string[] {
  const options = COMMAND_HELP[command].common.map((key): [string, Declaration] => [key, OPTIONS[key] as Declaration]);
  return [section("Common options", options), `See \`driftgate ${command} --help all\` for every option.`];
}

function commandHelp(command: CommandName, wantsAll: boolean): string[] {
  const { takes, does, examples } = COMMAND_HELP[command];
  return [
    `Usage: driftgate ${command} ${takes} [options]`,
    does,
    ["Examples:", ...examples.map((example) => `  driftgate ${example}`)].join("\n"),
    ...(wantsAll ? allOptions(command) : commonOptions(command)),
  ];
}

function overview(): string[] {
  return [
    "driftgate stops breaking changes to data files before they merge or load.",
    "Usage: driftgate COMMAND [options]",
    ["Commands:", ...COMMANDS.map((command) => entry(command, COMMAND_HELP[command].does, 14))].join("\n"),
    "Examples:\n  driftgate init\n  driftgate check\n  driftgate --schema-drift DIR    (the same as scan --skip-unreadable)",
    "See `driftgate COMMAND --help` for a command's options, and `driftgate --version` for the version.",
  ];
}

export function helpText(command: CommandName | undefined, wantsAll: boolean): string {
  const parts = command ? commandHelp(command, wantsAll) : [...overview(), ...(wantsAll ? allOptions() : [])];
  return `${[...parts, EXIT_CODES].join("\n\n")}\n`;
}
