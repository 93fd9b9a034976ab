// Where code that was not followed spells a column's name.
import { obtain } from "../support/collections.js";
import { escapeRegExp } from "../support/glob.js";
import type { Sources } from "./codebase.js";
import { withoutComments } from "./comments.js";
import type { CodePlace } from "./language.js";
import { COMMON_WORD, WHOLE_STRING } from "./mentions.js";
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

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** One commit's code, without its comments. */
export class ColumnNames {
  private readonly texts = new Map<string, string>();
  private readonly patterns = new Map<string, RegExp>();
  private quoting: Map<string, CodePlace[]> | undefined;
  private filesByWord: Map<string, string[]> | undefined;

  /** `lost` are the names that `linesQuoting` and `isAnywhere` may be asked for, so that the code is read once for all. */
  constructor(
    private readonly code: Sources,
    private readonly lost: string[],
  ) {}

  holds(file: string, name: string, how: Spelling = "word", isExact = false): boolean {
    const text = obtain(this.texts, file, () => withoutComments(file, this.code.text(file) ?? ""));
    return obtain(this.patterns, `${how} ${isExact} ${name}`, () => spelled(name, how, isExact)).test(text);
  }

  /** The first line of each file of code that has the name as a whole string. */
  linesQuoting(name: string): CodePlace[] {
    this.quoting ??= this.findQuoted();
    return this.quoting.get(name) ?? [];
  }

  /** Does any file of code spell the name? The words of all the code are gathered once, to rule most names out. */
  isAnywhere(name: string, how: Spelling, isWanted = (_file: string) => true): boolean {
    this.filesByWord ??= this.indexWords();
    const holding = wordsIn(name).map((word) => this.filesByWord?.get(word) ?? []);
    const [rarest] = holding.sort((a, b) => a.length - b.length);
    return (rarest ?? this.code.files.filter(isCode)).some((file) => isWanted(file) && this.holds(file, name, how));
  }

  private indexWords(): Map<string, string[]> {
    const index = new Map(this.lost.flatMap(wordsIn).map((word): [string, string[]] => [word, []]));
    for (const file of this.code.files.filter(isCode))
      for (const word of new Set(wordsIn(this.code.text(file) ?? ""))) index.get(word)?.push(file);
    return index;
  }

  private findQuoted(): Map<string, CodePlace[]> {
    const found = new Map<string, CodePlace[]>();
    const names = new Set(this.lost.filter((name) => !COMMON_WORD.test(name)));
    const quotedIn = (text: string) => text.match(WHOLE_STRING)?.filter((each) => names.has(each)) ?? [];
    for (const file of names.size > 0 ? this.code.files.filter(isCode) : []) {
      const text = this.code.text(file) ?? "";
      if (quotedIn(text).length === 0) continue;
      for (const [at, line] of withoutComments(file, text).split("\n").entries()) {
        for (const name of quotedIn(line)) {
          const places = obtain(found, name, () => []);
          if (places.at(-1)?.file !== file) places.push({ file, line: at + 1, certainty: "possible" });
        }
      }
    }
    return found;
  }
}
