// Which code can name a target, told from its strings without parsing it.
import { fileOf } from "../formats/names.js";
import { type Codebase, type Target, UNKNOWN } from "./language.js";
import { anyOf, COMMON_WORD, namesOf } from "./mentions.js";

/** A word that more files than this hold, as many hold `"data"` or `"test"`, counts only beside a column's name. */
const MOST_WITH_A_RARE_WORD = 20;

const QUOTE = String.raw`["'\x60]`;
const IN_STRING = String.raw`[^"'\x60\s]`;
/** A short string without its quotes, or what stands between two strings. */
const WHOLE_STRING = /(?<=["'`])[^"'`\n]{1,100}(?=["'`])/g;
const HOLE = /\$?\{[^{}]*\}?|%\(?\w*\)?[\d.]*[sd]|\$\w+/g;
const LISTS_FILES =
  /\b(i?glob|rglob|listdir|iterdir|scandir|walk|list\.files|dir_ls|open_dataset|readdir|readdirSync|globSync)\s*\(/;
/** `DATA = ROOT / "data"`, `const dataDir = …`, `return join(here, "data")`. */
const KEEPS_FOLDER =
  /^(?:export\s+)?(?:(?:const|let|var)\s+)?[\w.]+\s*(?::[^=]+)?(?:=|<-)|(?:path|dir|folder|root)\w*["']?\s*(?:[=:]|<-)[^=]*$|^\s*return\b.*(?:path|join|\/)/i;

/** How surely some code names a target. */
const [BY_PATH, BY_FOLDER, BY_STEM, BY_WORD, NOT_AT_ALL] = [0, 1, 2, 3, 4];

export class StartingPoints {
  private readonly file: RegExp;
  private readonly path: RegExp;
  private readonly folder: RegExp;
  private readonly stem: RegExp;
  private readonly word: RegExp;
  private readonly addsEnding: RegExp;
  /** The ranks that too many files have. */
  private readonly common = new Set<number>();
  private readonly columns: Set<string>;
  readonly passedOver = new Map<string, boolean>();

  constructor(
    targets: readonly Target[],
    private readonly resolve: Codebase["resolve"],
  ) {
    const paths = targets.flatMap((target) => target.paths);
    const { files } = namesOf(paths, String.raw`(?<![\w.-]`);
    const { stems, prefixes, folders } = namesOf(paths, "(?<=[\"'`/]");
    const quoted = namesOf(paths, `(?<=${QUOTE}`);
    const endings = anyOf(paths.map((path) => /\.\w+$/.exec(fileOf(path))?.[0] ?? ""));
    this.file = new RegExp(String.raw`${files}(?![\w-])|${namesOf(paths, String.raw`(?<=[.\w]/`).stems}${QUOTE}`);
    const starts = [`${folders}/`, prefixes, String.raw`${stems}\.`].filter((start) => !start.startsWith("(?!)"));
    this.path = new RegExp(`(?:${starts.join("|") || "(?!)"})${IN_STRING}{0,200}`, "g");
    // The folder is the last part that is spelled out: `"data", name`, but not `"data", "shops.csv"`.
    this.folder = new RegExp(String.raw`${folders}/?${QUOTE}(?!\s*[,/]\s*${QUOTE}[\w. /-]+${QUOTE})`, "g");
    this.columns = new Set(targets.flatMap((target) => target.columns).filter((name) => !COMMON_WORD.test(name)));
    this.stem = new RegExp(`${quoted.stems}${QUOTE}`);
    this.word = new RegExp(`(?:${folders}|${prefixes})/?${QUOTE}`);
    this.addsEnding = new RegExp(`(?:[}*]|%s|${QUOTE})${endings}${QUOTE}`);
  }

  /** `data/*.csv` and `f"sales_{year}.csv"` may match a target, and `data/old_*.csv` may not. */
  private hasPattern(code: string, from: string): boolean {
    for (const { 0: written, index } of code.matchAll(this.path)) {
      const goesOn = /^["'`]\s*[+,%]/.test(code.slice(index + written.length, index + written.length + 9));
      const pattern =
        written.replace(/\\+$/, "").replace(HOLE, UNKNOWN) + (goesOn && !/\.\w+$/.test(written) ? UNKNOWN : "");
      if (
        /[*?[\0=]/.test(pattern) &&
        [pattern, `${pattern}/**`].some((each) => this.resolve(`${UNKNOWN}/${each}`, from).length > 0)
      )
        return true;
    }
    return false;
  }

  private usesFolder(code: string): boolean {
    let isListing: boolean | undefined;
    for (const { index, 0: found } of code.matchAll(this.folder)) {
      const before = code.slice(Math.max(index - 200, 0), index - 1).replace(/^[\s\S]*\n/, "");
      const isPath =
        found.includes("/") ||
        code[index - 1] === "/" ||
        /(?:\/|(?:join|path|dir|files|here|resolve)\w*\(.*)\s*$/i.test(before);
      if (KEEPS_FOLDER.test(before) && (isPath || /(?:=|<-|:)\s*$/.test(before))) return true;
      if (!isPath && !LISTS_FILES.test(before)) continue;
      isListing ??= LISTS_FILES.test(code) || this.addsEnding.test(code) || /read|load|open/i.test(before);
      if (isListing) return true;
    }
    return false;
  }

  /** In quotes, or as a member. */
  private namesColumn(code: string): boolean {
    return [WHOLE_STRING, /(?<=[.$])\w+/g].some((each) => code.match(each)?.some((word) => this.columns.has(word)));
  }

  private rankOf(code: string, from: string): number {
    if (this.file.test(code) || this.hasPattern(code, from)) return BY_PATH;
    const hasStem = this.stem.test(code);
    if (this.usesFolder(code) || (hasStem && this.addsEnding.test(code))) return BY_FOLDER;
    return hasStem ? BY_STEM : this.word.test(code) ? BY_WORD : NOT_AT_ALL;
  }

  /** The files that can name a target, the likeliest first. */
  among(files: string[], textOf: (file: string) => string | undefined): string[] {
    const ranked: string[][] = [[], [], [], []];
    for (const file of files) ranked[this.rankOf(textOf(file) ?? "", file)]?.push(file);
    return ranked.flatMap((some, rank) => {
      if (rank < BY_STEM || some.length <= MOST_WITH_A_RARE_WORD) return some;
      this.common.add(rank);
      const likely = some.filter((file) => this.namesColumn(textOf(file) ?? ""));
      if (likely.length <= MOST_WITH_A_RARE_WORD) return likely;
      for (const file of likely) this.passedOver.set(file, rank === BY_STEM);
      return [];
    });
  }

  /** The same for a part of a file, such as a function. */
  mayName(code: string, from: string): boolean {
    const rank = this.rankOf(code, from);
    return rank !== NOT_AT_ALL && (!this.common.has(rank) || this.namesColumn(code));
  }
}
