// R has no imports. A script sees what it sources, what its package or app defines, and what the scripts before it left.

import { posix } from "node:path";
import { groupBy, obtain } from "../../support/collections.js";
import { foldersAbove, parentOf } from "../../support/paths.js";
import type { ModuleSystem } from "../flow/front-end.js";
import { ROOT } from "../flow/trace.js";
import { unknown, type Value } from "../flow/values.js";
import type { Codebase } from "../language.js";

export const R_FILES = /\.(r|rmd|rmarkdown|qmd|ipynb)$/i;
const TOP_LEVEL_NAME = /^([\w.]+)[ \t]*(?:<-|=(?!=))/gm;
/** In a larger folder, the scripts are no one workflow. */
const MOST_NEIGHBOURS = 200;

const ASSIGNED_NAME = /(?<![\w.$])([\w.]+)\s*<<?-|^([\w.]+)\s*=|->>?\s*([\w.]+)/gm;
export const FUNCTION_NAME = /^([\w.]+)\s*(?:<-|=)\s*function\b/gm;
const MARKS_ROOT = /(^|\/)([^/]*\.Rproj|\.here|DESCRIPTION|_quarto\.yml)$/;

const workspaces = new WeakMap<Codebase, Workspace>();
export const workspaceOf = (codebase: Codebase): Workspace =>
  obtain(workspaces, codebase, () => new Workspace(codebase));

class Workspace implements ModuleSystem {
  readonly takesAll = /\bsource\(/;
  private readonly scripts: string[];
  private readonly folders: Map<string, string[]>;
  private readonly names = new Map<string, Set<string>>();

  private readonly byName: Map<string, string[]>;
  private readonly marks: Map<string, string[]>;
  private functions?: Map<string, { file: string }[]>;
  private assigned?: Set<string>;

  constructor(private readonly codebase: Codebase) {
    this.scripts = codebase.files.filter((file) => /\.(r|rmd|qmd)$/i.test(file));
    this.folders = groupBy(this.scripts, posix.dirname);
    this.byName = groupBy(this.scripts, (file) => posix.basename(file));
    const marks = codebase.files.filter((file) => MARKS_ROOT.test(file));
    this.marks = groupBy(marks, parentOf);
  }

  /** The nearest folder above the file that is a project's root, and is marked so by a file like `mark`. */
  nearest(file: string, mark: RegExp): string | undefined {
    return foldersAbove(file).find((folder) => this.marks.get(folder)?.some((each) => mark.test(each)));
  }

  /** The file that `source` is given: from the scripts' folders upwards, and else the only one of that name. */
  sourced(path: string, scripts: string[]): string | undefined {
    const alike = this.byName.get(posix.basename(path)) ?? [];
    const paths = path.startsWith(ROOT)
      ? [posix.normalize(path.slice(2))]
      : scripts.flatMap(foldersAbove).map((start) => posix.join(start, path));
    return paths.find((each) => alike.includes(each)) ?? (alike.length === 1 ? alike[0] : undefined);
  }

  /** The one script that defines a function of this name. Some other script must have sourced it. */
  homeOf(name: string): string | undefined {
    const definitions = (file: string) => this.namesIn(file, FUNCTION_NAME).map((each) => ({ file, name: each }));
    this.functions ??= groupBy(
      this.scripts.filter((file) => /\.r$/i.test(file)).flatMap(definitions),
      (each) => each.name,
    );
    const [only, ...others] = this.functions.get(name) ?? [];
    return others.length === 0 ? only?.file : undefined;
  }

  /** Does any script make a variable of this name? */
  assigns(name: string): boolean {
    this.assigned ??= new Set(this.scripts.flatMap((file) => this.namesIn(file, ASSIGNED_NAME)));
    return this.assigned.has(name);
  }

  find(): Value {
    return unknown;
  }

  fileOf(path: string): string {
    return path;
  }

  nameOf(file: string): string {
    return posix.basename(file);
  }

  importedNames(text: string): Iterable<string> {
    return text.match(/[^"'/\n]{1,200}\.[Rr](?=\\?["'])/g) ?? [];
  }

  private namesIn(file: string, pattern: RegExp): string[] {
    return Array.from(this.codebase.text(file)?.matchAll(pattern) ?? [], ([, a, b, c]) => a ?? b ?? c ?? "");
  }

  private defines(file: string, name: string): boolean {
    return obtain(this.names, file, () => new Set(this.namesIn(file, TOP_LEVEL_NAME))).has(name);
  }

  /** A name is taken from the `R` folder of a package or an app, or from the one neighbour that defines it. */
  sharedWith(file: string, name?: string): string[] {
    const folder = posix.dirname(file);
    const inFolder = (path: string) => (this.folders.get(path) ?? []).filter((other) => other !== file);
    const library = inFolder(posix.join(folder.replace(/(^|\/)(R|tests(\/testthat)?|vignettes)$/, ""), "R"));
    const neighbours = inFolder(folder).length > MOST_NEIGHBOURS ? [] : inFolder(folder);
    if (name === undefined) return [...new Set([...library, ...neighbours])];
    // Shiny runs this file first, with all that it sources.
    const global = neighbours.filter((other) => /(^|\/)global\.r$/i.test(other));
    const defining = [...new Set([...neighbours, ...library])].filter((other) => this.defines(other, name));
    // A saved workspace or a package's data may hold the name too.
    const isSure = defining.length === 1 && !/\b(load|data)\(/.test(this.codebase.text(file) ?? "");
    return [...global, ...(isSure ? defining : [])];
  }
}
