// What the project around them says of its data files: which only serve its tests, and which are dbt seeds.

import { posix } from "node:path";
import type { DataFile } from "../gate/discover/find.js";
import { isInTestFolder, isTestCode } from "../gate/discover/test-paths.js";
import { seedsAmong } from "../impact/seeds.js";
import { isCode, type WorkingTree, workingTree } from "../impact/sources.js";
import { naturalOrder } from "../model/order.js";
import { isUri } from "../storage/locations.js";
import { groupBy } from "../support/collections.js";
import type { Context } from "../support/context.js";
import { GateError } from "../support/errors.js";
import { escapeRegExp } from "../support/glob.js";
import { baseName, folderPrefix } from "../support/paths.js";
import { count, someOf } from "../support/text.js";

/** A folder holds fixtures if tests name this share of its files, and other code no more than that one. */
const NAMED = { byTests: 1 / 3, byPrograms: 0.1 };

export interface ProjectFiles {
  /** Tests change these at will, and some are broken on purpose. */
  fixtures: Set<DataFile>;
  /** Each is a table of its own, whatever its name. */
  seeds: Set<DataFile>;
}

/** The words of some of the code that end as one of the names does. */
function namesIn(code: WorkingTree, names: Set<string>, isWanted: (file: string) => boolean): Set<string> {
  const endings = new Set(Array.from(names, (name) => escapeRegExp(posix.extname(name))).filter(Boolean));
  const word = String.raw`[^\s"'\x60/\\()[\]{}<>=,;:]`;
  const mention = new RegExp(String.raw`(?:${[...endings].join("|") || "\\0"})\b(?<=(${word}{1,200}))`, "g");
  const texts = code.files.filter((file) => isCode(file) && isWanted(file)).map((file) => code.text(file) ?? "");
  return new Set(texts.flatMap((text) => Array.from(text.matchAll(mention), ([, name = ""]) => name)));
}

/** The folders whose files only tests name, such as a library's `examples/`, and those below them that no program uses. */
function namedOnlyByTests(files: DataFile[], code: WorkingTree): DataFile[] {
  if (!code.files.some((file) => isCode(file) && isTestCode(file))) return [];
  const byFolder = [...groupBy(files, ({ path }) => folderPrefix(path) || "./")];
  const shareIn = (names: Set<string>, own: DataFile[]) =>
    own.filter(({ path }) => names.has(baseName(path))).length / own.length;
  const names = new Set(files.map(({ path }) => baseName(path)));
  const inTests = namesIn(code, names, isTestCode);
  const tested = byFolder.filter(([, own]) => shareIn(inTests, own) >= NAMED.byTests);
  // What a Data Package lists is published, whoever else reads it.
  if (tested.length === 0 || code.files.includes("datapackage.json")) return [];
  const inPrograms = namesIn(code, names, (file) => !isTestCode(file) && !file.startsWith("."));
  const isUnused = ([, own]: [string, DataFile[]]) => shareIn(inPrograms, own) <= NAMED.byPrograms;
  const roots = tested.filter(isUnused).map(([folder]) => folder);
  return byFolder
    .filter((each) => roots.some((root) => each[0].startsWith(root)) && isUnused(each))
    .flatMap(([, own]) => own);
}

export async function classifyFiles(files: DataFile[], context: Context): Promise<ProjectFiles> {
  const local = files.filter(({ entry }) => !isUri(entry.location));
  // Outside git, a folder may be too large to search.
  const orNone = (error: unknown) => (error instanceof GateError ? undefined : Promise.reject(error));
  const code = local.length > 0 ? await workingTree(context).catch(orNone) : undefined;
  const seeds = new Set(code ? await seedsAmong(local, code) : []);
  const byPlace = groupBy(
    local.filter((file) => !seeds.has(file)),
    ({ path }) => isInTestFolder(path),
  );
  const others = byPlace.get(false) ?? [];
  const named = code && others.length > 0 ? namedOnlyByTests(others, code) : [];
  return { seeds, fixtures: new Set([...(byPlace.get(true) ?? []), ...named]) };
}

export function describeFixtures(fixtures: Iterable<DataFile>): string {
  const paths = Array.from(fixtures, ({ path }) => path);
  const folders = [...new Set(paths.map((path) => folderPrefix(path) || path))].sort(naturalOrder);
  const outermost: string[] = [];
  for (const folder of folders) if (!folder.startsWith(outermost.at(-1) ?? "\0")) outermost.push(folder);
  return `Left out ${count(paths.length, "test fixture")}, in ${someOf(outermost, 3)}. A pull request still compares each with its old version. To hold them to a contract, give their paths to \`init\` or \`update\`.`;
}
