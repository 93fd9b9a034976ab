import { randomUUID } from "node:crypto";
import { appendFileSync, copyFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { digest } from "../../support/digest.js";
import { messageOf, StorageError } from "../../support/errors.js";
import { FORMULA, PLAIN_NUMBER } from "../../support/spreadsheet.js";
import { sqlName, sqlText } from "../../support/sql.js";
import { shorten } from "../../support/text.js";
import type { Engine } from "./engine.js";
import { columnsOf } from "./lines.js";

const SAMPLE_LENGTH = 300;
const WRITE_CHARACTERS = 1 << 18;

const slug = (text: string) =>
  text
    .replace(/[^A-Za-z0-9_]+/g, "-")
    .slice(0, 50)
    .replace(/^-|-$/g, "") || "x";

/** The same for the same dataset, file and rule, and safe on any file system. */
export function flaggedName(dataset: string, path: string, rule: { name: string; sql: string }): string {
  const hash = digest(dataset, path, rule.name, rule.sql);
  return `${[dataset, basename(path), rule.name].map(slug).join(".")}.${hash.slice(0, 8)}.csv`;
}

/** Writes the table `flagged` as CSV in which no cell is a formula. */
export async function exportFlagged(engine: Engine, path: string): Promise<void> {
  const cells = (await columnsOf(engine, "flagged")).map(({ name }) => {
    const text = `${sqlName(name)}::VARCHAR`;
    const isFormula = `regexp_matches(${text}, '${FORMULA.source}') AND NOT regexp_matches(${text}, '${PLAIN_NUMBER.source}')`;
    const header = FORMULA.test(name) ? `'${name}` : name;
    return `CASE WHEN ${isFormula} THEN '''' || ${text} ELSE ${text} END AS ${sqlName(header)}`;
  });
  await engine.query(`COPY (SELECT ${cells.join(", ")} FROM flagged) TO ${sqlText(path)} (FORMAT csv, HEADER)`);
}

export async function sampleOf(engine: Engine): Promise<string> {
  const names = (await columnsOf(engine, "flagged")).map(({ name }) => name);
  const [values = []] = await engine.query("SELECT COLUMNS(*)::VARCHAR FROM flagged LIMIT 1");
  return sampleText(names, values);
}

export const sampleText = (names: string[], values: (string | null)[]): string =>
  shorten(names.map((name, index) => `${name} = ${values[index] ?? "NULL"}`).join(", "), SAMPLE_LENGTH);

/** Makes a folder that git ignores: row values are not for committing. */
export function makeFlaggedFolder(folder: string): void {
  if (existsSync(folder)) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, ".gitignore"), "*\n");
}

export interface FlaggedOptions {
  cwd: string;
  flaggedRowsDir: string;
  sample: boolean | undefined;
  /** Nothing is written. */
  dryRun?: boolean | undefined;
}

/** A file in `flagged-rows-dir`. It gets its name only once it is whole. */
export class FlaggedFile {
  private readonly path: string;
  private partial: string | undefined;
  private waiting = "";

  constructor(
    name: string,
    private readonly options: FlaggedOptions,
  ) {
    this.path = resolve(options.cwd, options.flaggedRowsDir, name);
  }

  write(text: string): void {
    this.waiting += text;
    if (this.waiting.length >= WRITE_CHARACTERS) this.flush();
  }

  copy(from: string): void {
    this.save((partial) => copyFileSync(from, partial));
  }

  /** Gives its path as the report shows it. */
  keep(): string {
    this.flush();
    this.save((partial) => renameSync(partial, this.path));
    const shown = relative(this.options.cwd, this.path);
    return (shown.startsWith("..") ? this.path : shown).replaceAll(sep, "/");
  }

  discard(): void {
    if (this.partial) rmSync(this.partial, { force: true });
  }

  private flush(): void {
    this.save((partial) => appendFileSync(partial, this.waiting));
    this.waiting = "";
  }

  private save(work: (partial: string) => void): void {
    if (this.options.dryRun) return;
    try {
      makeFlaggedFolder(dirname(this.path));
      this.partial ??= join(dirname(this.path), `.${randomUUID()}`);
      work(this.partial);
    } catch (error) {
      throw new StorageError(
        `The flagged rows could not be saved (${messageOf(error)}). Set flagged-rows-dir to a writable folder.`,
      );
    }
  }
}
