import type { Certainty } from "../model/report/uses.js";

// What a language is given and what it finds. A language knows nothing of findings or verdicts, and never runs code.
// Every path is relative to the repository's root, with `/`. Lines start at 1.

/** A dataset whose readers are wanted. */
export interface Target {
  name: string;
  /** Its files, old paths and new alike. A remote file is its URL. */
  paths: string[];
  /** Its top-level columns in the old order, dropped ones included, and then the new ones. */
  columns: string[];
  /** If set, indirect uses matter only for these columns, so a language need not trace the others past a new name. */
  valueColumns?: string[];
}

/** The files of one target that a path in the code stands for. */
export interface Match {
  target: Target;
  /** Those of `target.paths` that match, and then one other file of the repository if a pattern takes any. */
  paths: string[];
  /** `possible` where only the end of the path is known, and another file could be meant. */
  certainty: Certainty;
}

/** The repository at one commit. */
export interface Codebase {
  /** Every tracked file. */
  files: readonly string[];
  targets: readonly Target[];
  /** Undefined for a file that is missing, binary or too large. */
  text(file: string): string | undefined;
  /** Could this text be about a target? True if it holds the name of one's file or folder. */
  mentionsTarget(text: string): boolean;
  /** The same for the text of a file. Undefined if it has none. */
  isMentioning(file: string): boolean | undefined;
  /** Could this code, which stands in the file `from`, make a path to a target? It is stricter than `mentionsTarget`. */
  mayName(code: string, from: string): boolean;
  /** Those of the files that can name a target, the likeliest first. */
  startingPoints(files: string[]): string[];
  /** The files that were too many to start from, and whether each has a target's own name or only its folder's. */
  passedOver: ReadonlyMap<string, boolean>;
  /** What is left of the work that the search may do. It is counted in steps, so every machine gives one answer. */
  budget: { steps: number };
  /**
   * The targets that a path, glob, folder or URL stands for, as written in the file `from`. A relative path is tried
   * from that file's folder and from each folder above it. Write a part that is not known as `UNKNOWN`.
   */
  resolve(written: string, from: string): Match[];
}

/** Stands for text that only running the code would give, such as `{day}` in an f-string. */
export const UNKNOWN = "\0";

export interface CodePlace {
  file: string;
  line: number;
  certainty: Certainty;
  /** The `Model.id` of the model, test or exposure that this line belongs to. */
  model?: string;
}

/** The same for all that is on one line. */
export const lineOf = ({ file, line }: Pick<CodePlace, "file" | "line">): string => `${line}:${file}`;

/**
 * How a reader takes a text file, with its defaults filled in. Leave a key out where the reader detects it, or where
 * its value is not known: only a key that is set can prove a break.
 */
export interface ReaderOptions {
  delimiter?: string;
  /** As written, such as `utf-8`, `latin1` or `utf-8-sig`. */
  encoding?: string;
  /** It takes a UTF-8 byte-order mark for part of the first name. */
  keepsBom?: boolean;
  /** The line that it takes the names from, or 0 if it expects no header. */
  headerLine?: number;
  records?: "lines" | "array";
  decimal?: string;
  /** The cells that it takes for null in a column of numbers, besides an empty one. Any other text makes the column text. */
  nullMarkers?: string[];
  /** It gives every cell as text. */
  keepsText?: boolean;
  /** It takes a blank line above the header for the header. */
  countsBlankLines?: boolean;
  /** A carriage return alone ends no line for it. */
  needsLineFeeds?: boolean;
  /** It takes a date in any other spelling than `2026-03-01` for text. */
  isoDatesOnly?: boolean;
  /** It is told the types of these columns, and guesses those of the others. */
  typedColumns?: string[];
}

/** A line that reads a target: by path, by glob, or by its name in dbt. */
export interface Read extends CodePlace {
  /** `Target.name`. */
  target: string;
  /** Those of the target's paths that it reads. If a file moves to a path that is not here, this line breaks. */
  paths: string[];
  options?: ReaderOptions;
  /** It takes every column by its position, as `COPY` into a table or `names=[…]` does. */
  byPosition?: boolean;
  /** Every use of what it read is in `uses`. False once whole rows reach code that was not understood, or leave. */
  followed: boolean;
}

/** A line that writes a target's file, as `to_csv` or `open(…, "w")` does. */
export interface Write extends CodePlace {
  target: string;
  paths: string[];
}

/** What a use needs of a column, besides that it exists. */
export type Need =
  /** A filter or a mapping names these values. */
  | { kind: "labels"; labels: string[] }
  /** It is taken by its position, not its name. */
  | { kind: "position" }
  /** The header must spell it exactly so: the reader trims no spaces. */
  | { kind: "exact-name"; name: string }
  /** Every row's text is made a number, by a function that fails on anything else. */
  | { kind: "number"; isWhole: boolean }
  /** Its text is parsed with this `strptime` format. */
  | { kind: "date-format"; format: string };

/** A line that depends on one column of a target. */
export interface Use extends CodePlace {
  target: string;
  /** As the target spells it, even where the language ignores case. A name that the target lacks is fine. */
  column: string;
  needs?: Need[];
  /** The line knows the column by another name, given to it by an earlier line. It only counts for its `needs`. */
  indirect?: boolean;
  /** Where the name starts in its line, from 0. It is set only if the line spells it as the target does. */
  start?: number;
  /** The code asks whether the column is there, or catches its absence, as with `in`, `.get` or `try`. */
  guarded?: boolean;
  /**
   * `column` is none of `Target.columns`, and the line fails for that. It is set only with proof: all the table's
   * names were known, and no code makes such a column or asks whether it is there.
   */
  absent?: boolean;
}

/** A node of the graph downstream of the targets: a dbt model, a view or an exposure. */
export interface Model {
  /** Unique in the repository. */
  id: string;
  name: string;
  kind: "model" | "exposure";
  file: string;
  /** The ids of the models that it selects from. */
  parents: string[];
}

export interface Analysis {
  reads: Read[];
  uses: Use[];
  writes?: Write[];
  models?: Model[];
  /** Why some use may have been missed, one sentence for each file. */
  gaps?: string[];
  /** Those of these files whose only fault is that they do not parse. Their text can still be searched. */
  unparsed?: string[];
  /**
   * The files that the language answers for: it parsed them, or saw that they cannot touch a target. In every other
   * file of code, a line that names a target's file becomes a `possible` read that was not followed.
   */
  understood: string[];
}

/** What a language's module exports as `analyse`. If it throws, its files count as not understood. */
export type Analyse = (codebase: Codebase) => Analysis | Promise<Analysis>;

export interface Language {
  name: string;
  /** The language is loaded only if a file with such a name mentions a target. */
  files: RegExp;
  /** Or if the repository has a file with such a name: a site's pages may be Markdown, which is not searched as code. */
  settings?: RegExp;
  load(): Promise<{ analyse: Analyse }>;
}
