import { createHash, randomUUID } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { messageOf, StorageError } from "../support/errors.js";
import { FORMULA, PLAIN_NUMBER } from "../support/spreadsheet.js";
import { sqlName, sqlText } from "../support/sql.js";
import { shorten } from "../support/text.js";
import type { Engine } from "./engine.js";
import { columnsOf } from "./lines.js";

const SAMPLE_LENGTH = 300;

const slug = (text: string) =>
  text
    .replace(/[^A-Za-z0-9_]+/g, "-")
    .slice(0, 50)
    .replace(/^-|-$/g, "") || "x";

/** The same for the same dataset, file and rule, and safe on any file system. */
export function flaggedName(dataset: string, path: string, rule: { name: string; sql: string }): string {
  const hash = createHash("sha256").update(JSON.stringify([dataset, path, rule.name, rule.sql]));
  return `${[dataset, basename(path), rule.name].map(slug).join(".")}.${hash.digest("hex").slice(0, 8)}.csv`;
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
  return shorten(names.map((name, index) => `${name} = ${values[index] ?? "NULL"}`).join(", "), SAMPLE_LENGTH);
}

/** Makes a folder that git ignores: row values are not for committing. */
export function makeFlaggedFolder(folder: string): void {
  if (existsSync(folder)) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, ".gitignore"), "*\n");
}

/** Puts a finished file in its place. */
export function keepFlagged(draft: string, path: string): void {
  try {
    makeFlaggedFolder(dirname(path));
    const partial = join(dirname(path), `.${randomUUID()}`);
    copyFileSync(draft, partial);
    renameSync(partial, path);
  } catch (error) {
    throw new StorageError(
      `The flagged rows could not be saved (${messageOf(error)}). Set flagged-rows-dir to a writable folder.`,
    );
  }
}
