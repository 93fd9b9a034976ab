// R has no imports. A script sees what it sources, what its package or app defines, and what the scripts before it left.

import { posix } from "node:path";
import { groupBy, obtain } from "../../support/collections.js";
import type { Runtime } from "../flow/call.js";
import type { ModuleSystem } from "../flow/front-end.js";
import { ROOT } from "../flow/trace.js";
import { unknown, type Value } from "../flow/values.js";
import type { Codebase } from "../language.js";

export const R_FILES = /\.(r|rmd|rmarkdown|qmd|ipynb)$/i;
const TOP_LEVEL_NAME = /^([\w.]+)[ \t]*(?:<-|=(?!=))/gm;
/** In a larger folder, the scripts are no one workflow. */
const MOST_NEIGHBOURS = 200;

/** The file that `source` is given: from the script's folder upwards, and else the only one of that name. */
export function sourcedFile(path: string, { trace }: Runtime): string | undefined {
  const alike = trace.codebase.files.filter((file) => posix.basename(file) === posix.basename(path));
  const starts = [trace.script, trace.at.file].flatMap((file) =>
    file.split("/").map((_, at, parts) => parts.slice(0, -1 - at).join("/")),
  );
  const paths = path.startsWith(ROOT)
    ? [posix.normalize(path.slice(2))]
    : starts.map((start) => posix.join(start, path));
  return paths.find((each) => alike.includes(each)) ?? (alike.length === 1 ? alike[0] : undefined);
}

export class Workspace implements ModuleSystem {
  readonly takesAll = /\bsource\(/;
  private readonly folders: Map<string, string[]>;
  private readonly names = new Map<string, Set<string>>();

  constructor(private readonly codebase: Codebase) {
    this.folders = groupBy(
      codebase.files.filter((file) => /\.(r|rmd|qmd)$/i.test(file)),
      posix.dirname,
    );
  }

  find(): Value {
    return unknown;
  }

  fileOf(): undefined {
    return undefined;
  }

  nameOf(file: string): string {
    return posix.basename(file);
  }

  importedNames(text: string): Iterable<string> {
    return text.match(/[^"'/\n]{1,200}\.[Rr](?=\\?["'])/g) ?? [];
  }

  private defines(file: string, name: string): boolean {
    const namesIn = () =>
      new Set(Array.from(this.codebase.text(file)?.matchAll(TOP_LEVEL_NAME) ?? [], ([, each = ""]) => each));
    return obtain(this.names, file, namesIn).has(name);
  }

  /** A name is taken from the `R` folder of a package or an app, or from the one neighbour that defines it. */
  sharedWith(file: string, name?: string): string[] {
    const folder = posix.dirname(file);
    const inFolder = (path: string) => (this.folders.get(path) ?? []).filter((other) => other !== file);
    const library = inFolder(posix.join(folder.replace(/(^|\/)(R|tests(\/testthat)?|vignettes)$/, ""), "R"));
    const neighbours = inFolder(folder).length > MOST_NEIGHBOURS ? [] : inFolder(folder);
    if (name === undefined) return [...new Set([...library, ...neighbours])];
    const defining = [...new Set([...neighbours, ...library])].filter((other) => this.defines(other, name));
    const global = defining.filter((other) => /(^|\/)global\.r$/i.test(other));
    if (defining.length === 0 || global.length > 0) return global;
    // A saved workspace or a package's data may hold the name too.
    return defining.length === 1 && !/\b(load|data)\(/.test(this.codebase.text(file) ?? "") ? defining : [];
  }
}
