// Where code that was not followed spells a column's name.
import { documentFormat, formatByName } from "../formats/names.js";
import { obtain } from "../support/collections.js";
import { escapeRegExp } from "../support/glob.js";
import type { Sources } from "./codebase.js";
import { withoutComments } from "./comments.js";
import type { CodePlace } from "./language.js";
import { COMMON_WORD } from "./mentions.js";
import { isCode } from "./sources.js";

const WORD_END = String.raw`(?![\p{L}\p{N}_])`;

/** What stands before and after a name, for each way to spell it. */
const SPELLINGS = {
  word: [String.raw`(?<![\p{L}\p{N}_])`, WORD_END],
  /** After a mark, or anywhere in a string. */
  key: [String.raw`(?:[.:$@{,]|["'\x60][^"'\x60\n]{0,200}(?<![\p{L}\p{N}_./])(?=[^\n]{0,200}["'\x60]))`, WORD_END],
  /** A whole string, a symbol, or a Go field's tag. */
  quoted: [String.raw`(?:["'\x60]|\[:)`, String.raw`["'\x60,\]]`],
  /** `row.town` or `:town`, but not the object's own field. */
  member: ["(?<!this|self|:)[.:]", WORD_END],
  /** `town = …`, `this.town = …`, or a field that is declared: `Town string`. */
  variable: [String.raw`(?<![\p{L}\p{N}_"'])`, String.raw`(?:\s*(?::?=(?!=)|<-|:\s)|[ \t]+[\w*[\].]+[ \t]+\x60)`],
} as const;

export type Spelling = keyof typeof SPELLINGS;

export function spelled(name: string, how: Spelling, isExact = false): RegExp {
  const [before, after] = SPELLINGS[how === "word" && COMMON_WORD.test(name) ? "key" : how];
  return new RegExp(before + escapeRegExp(name) + after, isExact ? "u" : "iu");
}

/** Beside more data files than this, their headers are not read, and any of them may have a name. */
const MOST_DATA_FILES = 2000;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** One commit's code, without its comments. */
export class ColumnNames {
  private readonly texts = new Map<string, string>();
  private readonly patterns = new Map<string, RegExp>();
  private readonly starts = new Map<string, string | undefined>();
  private data: string[] | undefined;
  private filesByWord: Map<string, string[]> | undefined;

  /** `lost` are the names that `filesWith` may be asked for, so that the code is read once for all. */
  constructor(
    private readonly code: Sources,
    private readonly lost: string[],
  ) {}

  holds(file: string, name: string, how: Spelling = "word", isExact = false): boolean {
    return this.pattern(name, how, isExact).test(this.textOf(file));
  }

  /** The lines of a file that have the name, in its own letter case. */
  linesWith(file: string, name: string, how: Spelling): CodePlace[] {
    const pattern = this.pattern(name, how, true);
    const lines = this.holds(file, name, how, true) ? this.textOf(file).split("\n") : [];
    return lines.flatMap((text, at) => (pattern.test(text) ? { file, line: at + 1, certainty: "possible" } : []));
  }

  /** The files of code that may spell the name. The words of all the code are gathered once, to rule most out. */
  filesWith(name: string): string[] {
    this.filesByWord ??= this.indexWords();
    const holding = wordsIn(name).map((word) => this.filesByWord?.get(word) ?? []);
    return holding.sort((a, b) => a.length - b.length)[0] ?? this.code.files.filter(isCode);
  }

  isAnywhere(name: string, how: Spelling, isWanted = (_file: string) => true): boolean {
    return this.filesWith(name).some((file) => isWanted(file) && this.holds(file, name, how));
  }

  /** Might some data file have a column of that name? A binary one may, unless it is among `own`. */
  isInData(name: string, own: string[]): boolean {
    this.data ??= this.code.files.filter((file) => formatByName(file) ?? (documentFormat(file) && !isCode(file)));
    const startOf = (file: string) => obtain(this.starts, file, () => this.code.start?.(file));
    const mayHave = (file: string) =>
      formatByName(file)?.magic ? !own.includes(file) : (startOf(file)?.includes(name) ?? true);
    return this.data.length > MOST_DATA_FILES || this.data.some(mayHave);
  }

  private textOf(file: string): string {
    return obtain(this.texts, file, () => withoutComments(file, this.code.text(file) ?? ""));
  }

  private pattern(name: string, how: Spelling, isExact: boolean): RegExp {
    return obtain(this.patterns, `${how} ${isExact} ${name}`, () => spelled(name, how, isExact));
  }

  private indexWords(): Map<string, string[]> {
    const index = new Map(this.lost.flatMap(wordsIn).map((word): [string, string[]] => [word, []]));
    for (const file of this.code.files.filter(isCode))
      for (const word of new Set(wordsIn(this.code.text(file) ?? ""))) index.get(word)?.push(file);
    return index;
  }
}
