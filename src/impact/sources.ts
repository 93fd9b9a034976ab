// The code on disk and on the base.

import { closeSync, lstatSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import { endingOf } from "../formats/names.js";
import type { Base } from "../storage/base.js";
import type { Git } from "../storage/git/git.js";
import { locate, pathFrom } from "../storage/locations.js";
import { gitRootOf } from "../storage/workspace.js";
import { decodeText, readAll } from "../support/bytes.js";
import type { Context } from "../support/context.js";
import { GateError } from "../support/errors.js";
import { words } from "../support/text.js";
import type { Sources } from "./codebase.js";

/** A notebook holds its pictures, so it can be this large. */
const LARGEST_FILE = 32 * 2 ** 20;
/** The texts that were read last stay in memory, up to this many characters. */
const MOST_KEPT = 2 ** 21;
const START_BYTES = 8192;
const MOST_WITHOUT_GIT = 50_000;

const ENDINGS = `py pyw ipynb sql ddl hql prql malloy r rmd qmd jl m sas do sps js jsx mjs cjs ts tsx mts cts vue svelte astro
  html htm ojs rb php pl pm lua go rs java kt kts scala sc groovy gradle clj cljs cs fs vb swift dart c h cc cpp hpp zig nim
  hs ml ex exs erl sh bash zsh fish ps1 bat cmd awk mk smk nf wdl tf gp tex typ j2 jinja liquid njk erb yml yaml toml ini cfg
  conf properties rake gemspec ru thor jbuilder haml slim coffee elm res ejs hbs pug twig jsp cshtml razor vbs mm cxx f90
  fsx rkt lisp el tcl cr gd pyx cmake bzl bazel feature robot bats jmx csproj fsproj`;
const CODE_ENDINGS = words(ENDINGS);
const CODE_NAME =
  /(^|\/)((make|docker|snake|just|rake|jenkins)file|(bin|scripts?)\/[^./]+|[^/]*(config|settings|params|\.v[gl])[^/]*\.json|package\.json|(pom|build|src\/\w+\/resources\/.*)\.xml)$/i;
const INSTALLED = /(^|\/)(node_modules|site-packages|\.?venv|\.ipynb_checkpoints|\.git)(\/|$)/;
/** driftgate's own HTML report names files and columns, and its vendored code holds many a word, but neither reads data. */
const OWN_FILE = /<title>driftgate: |require\("\.\/load-chunks\.js"\)/;
const OWN_ACTION = /^name: ["']?driftgate\b/im;

/** Programs, queries, templates and settings: whatever could name a data file in order to read it. */
export function isCode(file: string): boolean {
  const ending = endingOf(file);
  const isNamedSo = ["", "json", "xml"].includes(ending) ? CODE_NAME.test(file) : CODE_ENDINGS.has(ending);
  return isNamedSo && !INSTALLED.test(file);
}

/** Pages that may send readers to a data file. A changelog tells of the past. */
export const isDocs = (file: string): boolean =>
  /\.(mdx?|markdown|rst|adoc)$|(^|\/)readme[^/]*$/i.test(file) &&
  !/(^|\/)(changes|changelog|history|news)\b/i.test(file) &&
  !INSTALLED.test(file);

export const DATA_PACKAGE = "datapackage.json";

const isSearched = (file: string): boolean => isCode(file) || isDocs(file) || file === DATA_PACKAGE;

function textAt(location: string): string | undefined {
  const stats = lstatSync(location, { throwIfNoEntry: false });
  // A link's target is searched under its own name, if it is in the repository.
  if (stats && !stats.isFile()) return "";
  const text = stats && stats.size <= LARGEST_FILE ? decodeText(readFileSync(location)) : undefined;
  return text && OWN_FILE.test(text.slice(0, 1000)) ? "" : text;
}

function startAt(location: string): string | undefined {
  const stats = lstatSync(location, { throwIfNoEntry: false });
  if (!stats?.isFile()) return stats && "";
  const [bytes, file] = [Buffer.alloc(START_BYTES), openSync(location, "r")];
  try {
    return bytes.toString("utf8", 0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

function walk(root: string): string[] {
  const [files, folders]: [string[], string[]] = [[], [""]];
  for (const folder of folders) {
    for (const entry of readdirSync(`${root}/${folder}`, { withFileTypes: true })) {
      if (!entry.isDirectory()) files.push(folder + entry.name);
      else if (!INSTALLED.test(entry.name)) folders.push(`${folder}${entry.name}/`);
    }
    if (files.length + folders.length > MOST_WITHOUT_GIT)
      throw new GateError("This folder is no git repository, and is too large to search. Run in the project's folder.");
  }
  return files.sort();
}

export const gitIn = async (root: string, { env, inAction }: Context): Promise<Git> =>
  (await import("../storage/git/git.js")).Git.in(root, env, inAction ? [root] : []);

async function tracked(git: Git): Promise<string[]> {
  const records = await git.records([
    "ls-files",
    "-z",
    "-t",
    "--cached",
    "--deleted",
    "--others",
    "--exclude-standard",
  ]);
  const files = new Set(records.map((record) => record.slice(2)));
  for (const record of records) if (record.startsWith("R")) files.delete(record.slice(2));
  return [...files].sort();
}

export interface WorkingTree extends Sources {
  root: string;
  /** Is the file in a copy of this action? Such files are not among `files`. */
  isVendored(file: string): boolean;
  /** The commit that is checked out, if any. */
  head(): Promise<string | undefined>;
}

/** The repository around the working directory, or outside git that folder itself. */
export async function workingTree(context: Context, base?: Base): Promise<WorkingTree> {
  const gitRoot = gitRootOf(context.cwd);
  const root = locate(gitRoot ?? context.cwd);
  const kept = new Map<string, string>();
  let keptLength = 0;
  let known: Set<string> | undefined;
  const text = (file: string): string | undefined => {
    known ??= new Set(files);
    const content = kept.get(file) ?? (known.has(file) ? textAt(`${root}/${file}`) : undefined);
    if (content === undefined || kept.has(file)) return content;
    keptLength += content.length;
    for (const [oldest, { length }] of keptLength > MOST_KEPT ? kept : []) {
      kept.delete(oldest);
      keptLength -= length;
      if (keptLength <= MOST_KEPT / 2) break;
    }
    kept.set(file, content);
    return content;
  };
  const git = gitRoot ? await gitIn(root, context) : undefined;
  const all = base?.workingFiles(root) ?? (git ? await tracked(git) : walk(root));
  const copies = all
    .filter((file) => file.endsWith("/action.yml") && OWN_ACTION.test(textAt(`${root}/${file}`) ?? ""))
    .map((file) => file.slice(0, -"action.yml".length));
  const isVendored = (file: string) => copies.some((folder) => file.startsWith(folder));
  const files = all.filter((file) => !isVendored(file));
  const start = (file: string) => startAt(`${root}/${file}`);
  return { root, files, text, start, isVendored, head: async () => git?.commitOf("HEAD") };
}

export interface BaseTree extends Sources {
  /** The path that a file of the base has now. */
  pathNow(file: string): string;
  pathBefore(file: string): string;
  /** The files of code that the change adds, edits, moves or deletes, by their old paths and their new ones. */
  edited: string[];
}

/** The base's files, or nothing if the change touches no code and no docs. */
export async function baseTree(now: WorkingTree, base: Base): Promise<BaseTree | undefined> {
  const changes = base.changes
    .filter(({ location }) => !now.isVendored(pathFrom(now.root, location)))
    .map((change) => {
      const before = change.kind === "renamed" ? change.from : change.location;
      return { kind: change.kind, before, from: pathFrom(now.root, before), to: pathFrom(now.root, change.location) };
    });
  if (!changes.some(({ from }) => isSearched(from))) return undefined;
  const files = new Set(now.files);
  const texts = new Map<string, string | undefined>();
  for (const { to } of changes) files.delete(to);
  for (const { kind, before, from } of changes) {
    if (kind === "added") continue;
    files.add(from);
    const entry = isSearched(from) ? await base.store.stat(before) : undefined;
    const source = entry && (entry.size ?? 0) <= LARGEST_FILE ? base.store.open(entry) : undefined;
    texts.set(from, source && decodeText(await readAll(source).finally(() => source.close())));
  }
  const moves = new Map(changes.map(({ from, to }) => [from, to]));
  const origins = new Map(changes.map(({ from, to }) => [to, from]));
  return {
    files: [...files].sort(),
    text: (file) => (texts.has(file) || !files.has(file) ? texts.get(file) : now.text(file)),
    pathNow: (file) => moves.get(file) ?? file,
    pathBefore: (file) => origins.get(file) ?? file,
    edited: changes.flatMap(({ from, to }) => [from, to]).filter(isCode),
  };
}
