import { obtain } from "../support/collections.js";
import type { Sources } from "./codebase.js";
import type { CodePlace } from "./language.js";
import { isPackageFile } from "./project-paths.js";
import type { BaseTree } from "./sources.js";

/** Without what a formatter changes: the spaces outside strings, and the kind of quote. */
const linesOf = (text = ""): string[] =>
  text.split("\n").map((line) => line.replace(/"([^"]*)"|'([^']*)'|\s+/g, (_, a, b) => JSON.stringify(a ?? b) ?? ""));

/** Longer lines are generated. */
const LONGEST_LINE = 500;

interface Line {
  line: number;
  text: string;
}

/** What a change does to the code. */
export class Edits {
  /** The files of code that it adds, edits, moves or deletes, by their old paths and their new ones. */
  readonly files: ReadonlySet<string>;
  private readonly lines = new Map<string, { now: string[]; before: Set<string> }>();
  private readonly newLines = new Map<string, Line[]>();
  private allNewLines: string | undefined;

  /** `data` are the change's data files, as YAML may be either. */
  constructor(
    private readonly code: Sources,
    private readonly base: BaseTree | undefined,
    data: ReadonlySet<string>,
  ) {
    this.files = new Set(base?.edited.filter((file) => !data.has(file)));
  }

  /** A workflow, a tool's settings in a hidden file or a new version number says nothing of what the data is meant to be. */
  get hasCode(): boolean {
    return [...this.files].some((file) => !/(^|\/)\./.test(file) && !isPackageFile(file));
  }

  /** The lines that it adds to a file, or rewrites. */
  linesIn(file: string): Line[] {
    return obtain(this.newLines, file, () => {
      const lines = this.files.has(file) ? (this.code.text(file) ?? "").split("\n") : [];
      const all = lines.map((text, at) => ({ line: at + 1, text }));
      return all.filter(({ line, text }) => text.length < LONGEST_LINE && this.wrote({ file, line }));
    });
  }

  /** Those of all its files, as one text. */
  get written(): string {
    this.allNewLines ??= [...this.files].flatMap((file) => this.linesIn(file).map(({ text }) => text)).join("\n");
    return this.allNewLines;
  }

  wrote({ file, line }: Pick<CodePlace, "file" | "line">): boolean {
    if (!this.base || !this.files.has(file)) return false;
    const { base, code } = this;
    const { now, before } = obtain(this.lines, file, () => ({
      now: linesOf(code.text(file)),
      before: new Set(linesOf(base.text(base.pathBefore(file)))),
    }));
    return !before.has(now[line - 1] ?? "");
  }
}
