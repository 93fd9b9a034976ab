// The paths that are spelled out in a file of code, whatever its language.
import { endingOf } from "../formats/names.js";
import { words } from "../support/text.js";
import { withoutComments } from "./comments.js";
import { UNKNOWN } from "./language.js";

export interface PathLiteral {
  line: number;
  /** Its readings, the fullest first: `join("data", "a.csv")` is `data/a.csv`, or else `a.csv`. */
  spellings: string[];
  /** The line writes to it. */
  isOutput: boolean;
  /** It has no folder. `joined` is added to a variable, which may hold any: `join(DATA, "a.csv")`. */
  bare: "alone" | "joined" | undefined;
}

/** In these a path needs no quotes. In the others, a word outside quotes is a name or prose. */
const BARE_WORDS =
  words(`sh bash zsh fish ps1 bat bats cmd mk yml yaml ini cfg conf properties do tex gp ipynb sql wdl nf
  xml jmx robot`).add("");

/** Longer lines are generated: a bundle, or a picture. */
const LONGEST_LINE = 2000;

/** How many lines above a name may hold the rest of its path. */
const MOST_PARTS = 10;

const QUOTED = /(["'`])((?:(?!\1).)+)\1/g;
const WORD = /(?:\$\{[^}]*\}|\$\([^)]*\)|\{\{[^}]*\}\}|[^\s"'`=,;:<>|()[\]]|:(?=\/\/))+/g;
const PLACEHOLDER = /\$?\{\{[^}]*\}\}|[$#]?\{[^}]*\}|\$\([^)]*\)|\$\w+|%\w+%|%[sdv]/g;
const JOINED_PART = /["']([\w./-]+)["']\s*[,/]\s*$/;

/** The words just before a path that is part of a sentence or a message. */
const PROSE =
  /\b(?:description|title|summary|comment|help|doc)\s*[:=]|\b[a-z]+,? (?:the|see|of|to|at|is|in|file|from|and|or) $|\b(?:see|echo|printf) [^>|;&]*$/i;
const COMMAND = /\bfor \w+ in $|\b(?:select|copy)\b.* from $/i;

/** The rest of `out_dir` or `tmpPath`, but not of `outages` or `temperatures`. */
const PATH_WORD = String.raw`(?:(?:_|dir|path|file|folder|name|csv|json)\w*)?`;
/** A file in a temporary folder is none of the repository's. */
const IN_TEMPORARY_FOLDER = new RegExp(String.raw`(?:\bte?mp${PATH_WORD}\)?\s*[/+]|\(te?mp${PATH_WORD},)\s*$`, "i");

/** Code that deletes a file does not need it. */
const DELETES = /(?:\b(?:unlink|remove|rm_f|rmSync)\w*\([^()]*|\brm\s+(?:-\w+\s+)*)$/;

/** What stands before a path that is written: a redirection, a flag, an open call such as `to_csv(`, or `tmp /`. */
const WRITES = new RegExp(
  `(?:${[
    String.raw`(?<![-=]|<\w+(?: \w+="[^"]*")*)>>?\s*`,
    String.raw`\s(?:-o|--out(?:put)?[\w-]*|tee)[ =]`,
    String.raw`\bgit add\b.*`,
    String.raw`(?:write|save|dump|export|\bto_|\bcreate(?=\())[\w.]*\s*\((?:[^()]|\([^()]*\)|\((?![^()]*\)))*`,
    String.raw`\bwrite\(\)\.\w+\(`,
    String.raw`\b(?:te?mp|out(?:put)?s?)${PATH_WORD}(?:\)\s*/|\s*[,/+=:])\s*`,
  ].join("|")})$`,
  "i",
);
const OPENED_TO_WRITE = /^["'`]\s*,\s*(?:mode\s*[=:]\s*)?["'][wax][bt]?\+?(?::[\w-]+)?["']/;

/** `join(root, "data", "a.csv")` and `root / "data" / "a.csv"` spell one path in parts. */
function joined(path: string, before: string): string[] {
  const part = JOINED_PART.exec(before.slice(-200));
  return part ? [...joined(`${part[1]}/${path}`, before.slice(0, -part[0].length)), path] : [path];
}

/** The earlier arguments of a call such as `join(`, where a formatter has given each a line of its own. */
function partsAbove(lines: string[], at: number): string {
  const above = lines.slice(Math.max(0, at - MOST_PARTS), at);
  const start = above.findLastIndex((line) => !line.trimEnd().endsWith(","));
  const parts = /(?:join|resolve|path|here)\(\s*$/i.test(above[start] ?? "") ? above.slice(start + 1) : [];
  return parts.map((line) => line.trim()).join(" ");
}

function* literalsOn(line: string, above: string, isWanted: (path: string) => boolean, takesBareWords: boolean) {
  const literal = (path: string, start: number, isQuoted: boolean) => {
    const before = line.slice(0, start - Number(isQuoted));
    const text = path.replace(/\\+/g, "/").replace(PLACEHOLDER, UNKNOWN);
    const isOutput = WRITES.test(before.slice(-200)) || OPENED_TO_WRITE.test(line.slice(start + path.length));
    // In `join(folder, "*.csv")` the pattern says nothing of where it looks.
    const spellings = isQuoted ? joined(text, above + before).filter((each) => !/^\*+\.\w+$/.test(each)) : [text];
    const isBare = spellings.length === 1 && !text.includes("/");
    const how = /[\w)\]]\s*[,/+]\s*$/.test(before.slice(-20)) ? ("joined" as const) : ("alone" as const);
    return {
      spellings: [IN_TEMPORARY_FOLDER, DELETES].some((each) => each.test(before.slice(-200))) ? [] : spellings,
      isOutput,
      bare: isBare ? how : undefined,
    };
  };
  const strings = Array.from(line.matchAll(QUOTED), ({ 2: text = "", index }) => ({ text, start: index + 1 }));
  // A file's name may hold spaces, so a string is first tried whole.
  const whole = strings.filter(({ text }) => isWanted(text) && !/\s.*\/|["'`]/.test(text.replace(PLACEHOLDER, "")));
  for (const { text, start } of whole) yield literal(text, start, true);

  const holds = (at: number) => (each: (typeof strings)[number]) =>
    at >= each.start && at < each.start + each.text.length;
  for (const { 0: word, index } of line.matchAll(WORD)) {
    if (!isWanted(word) || whole.some(holds(index)) || !(takesBareWords || strings.some(holds(index)))) continue;
    const before = line.slice(0, index).replace(/["'`]$/, "");
    if (!PROSE.test(before) || COMMAND.test(before)) yield literal(word, index, /["'`]/.test(line.charAt(index - 1)));
  }
}

/** `sign` finds what each wanted path holds, such as its ending, so that most files are never taken apart. */
export function pathLiteralsIn(
  file: string,
  text: string,
  sign: RegExp,
  isWanted: (path: string) => boolean,
): PathLiteral[] {
  if (!sign.test(text)) return [];
  const takesBareWords = (line: string) => BARE_WORDS.has(endingOf(file)) || line.includes("//go:embed ");
  return withoutComments(file, text)
    .split("\n")
    .flatMap((line, at, lines) =>
      line.length > LONGEST_LINE || !sign.test(line)
        ? []
        : Array.from(literalsOn(line, partsAbove(lines, at), isWanted, takesBareWords(line)), (found) => ({
            line: at + 1,
            ...found,
          })),
    );
}
