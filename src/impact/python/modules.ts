// Which file an import means.

import { posix } from "node:path";
import { obtain } from "../../support/collections.js";
import { foldersAbove, withFolders } from "../../support/paths.js";
import type { ModuleSystem } from "../flow/front-end.js";
import { external, type Value } from "../flow/values.js";
import type { Codebase } from "../language.js";
import { isCode } from "../sources.js";

/** A file with one of these names, somewhere in the repository, is not what `import pandas` means. */
const LIBRARIES =
  /^(pandas|polars|pyarrow|duckdb|pyspark|csv|os|io|glob|pathlib|streamlit|plotly|seaborn|altair|logging|datetime|json|yaml|numpy|importlib|pytest)(\.|$)/;
/** It starts with the keyword and looks back from there, which is the faster search. */
const IMPORT = /import(?<=^[ \t"]*(?:from[ \t]+([\w.]+)[ \t]+)?import)[ \t]+(\([^)]{0,5000}\)|.*)/gm;

const IS_TEST = /(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$/;

export const PYTHON_FILES = /\.(pyw?|ipynb)$/i;

export class Modules implements ModuleSystem {
  readonly takesAll = /import\s*\*/;
  /** Modules and packages: paths without an ending, by their last name. */
  private readonly paths = new Map<string, Set<string>>();
  private readonly known: Set<string>;
  private readonly conftests = new Map<string, string[]>();
  private readonly words = new Map<string, Set<string>>();

  constructor(private readonly codebase: Codebase) {
    const files = codebase.files.filter((file) => PYTHON_FILES.test(file) && isCode(file));
    this.known = new Set(files);
    for (const path of withFolders(files.filter((file) => file.endsWith(".py")).map((file) => file.slice(0, -3))))
      obtain(this.paths, posix.basename(path), () => new Set()).add(path);
  }

  has(path: string): boolean {
    return this.paths.get(posix.basename(path))?.has(path) ?? false;
  }

  fileOf(path: string): string | undefined {
    return [`${path}.py`, posix.join(path, "__init__.py")].find((file) => this.known.has(file));
  }

  /** From the importer's folder upwards, and else the only one of that name, as scripts often extend `sys.path`. */
  private pathOf(dotted: string, importer: string): string | undefined {
    const dots = /^\.*/.exec(dotted)?.[0].length ?? 0;
    const relative = dotted.slice(dots).replaceAll(".", "/");
    if (dots > 0) return posix.join(importer, "../".repeat(dots), relative).replace(/\/$/, "");
    if (LIBRARIES.test(dotted)) return undefined;
    for (const folder of foldersAbove(importer)) {
      const path = posix.join(folder, relative);
      if (this.has(path) && `${path}.py` !== importer) return path;
    }
    const alike = [...(this.paths.get(posix.basename(relative)) ?? [])].filter((path) => path.endsWith(`/${relative}`));
    return alike.length === 1 ? alike[0] : undefined;
  }

  find(dotted: string, importer: string): Value {
    const path = this.pathOf(dotted, importer);
    return path === undefined ? external(dotted) : { kind: "module", path };
  }

  inner(path: string, name: string): Value | undefined {
    const inner = posix.join(path, name);
    return this.has(inner) ? { kind: "module", path: inner } : undefined;
  }

  /** pytest gives a test the fixtures of each `conftest.py` above it. */
  sharedWith(file: string, name?: string): string[] {
    const above = obtain(this.conftests, file, () => {
      const files = IS_TEST.test(file) ? foldersAbove(file).map((folder) => posix.join(folder, "conftest.py")) : [];
      return files.filter((other) => other !== file && this.known.has(other));
    });
    const wordsOf = (other: string) =>
      obtain(this.words, other, () => new Set(this.codebase.text(other)?.match(/\w+/g)));
    return name === undefined ? above : above.filter((other) => wordsOf(other).has(name));
  }

  nameOf(file: string): string {
    return posix.basename(file.replace(/(\/__init__)?\.py$/, ""));
  }

  imports(importer: string, text: string, file: string): boolean {
    const name = this.nameOf(file);
    const path = file.replace(/(\/__init__)?\.py$/, "");
    for (const [, from, names = ""] of text.matchAll(IMPORT)) {
      const listed = names.replaceAll("\\n", "").match(/[\w.]+/g) ?? [];
      const inside = (each: string) => (from?.endsWith(".") ? from + each : `${from}.${each}`);
      const dotted = from === undefined ? listed : [from, ...listed.map(inside)];
      const isIt = (each: string) =>
        (each.includes(name) || each.startsWith(".")) && `${this.pathOf(each, importer)}/`.startsWith(`${path}/`);
      if (dotted.some(isIt)) return true;
    }
    return false;
  }

  *importedNames(text: string, file: string): Iterable<string> {
    for (const [, from = "", names = ""] of text.matchAll(IMPORT)) {
      if (/^\.+$/.test(from)) yield posix.basename(posix.join(file, "../".repeat(from.length)));
      yield* (`${from} ${names}`.replaceAll("\\n", "").match(/\w+/g) ?? []).filter((word) => this.paths.has(word));
    }
  }
}
