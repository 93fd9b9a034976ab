// Which file an import or a URL means, and which scripts share a page.

import { posix } from "node:path";
import { parse } from "jsonc-parser";
import { fileOf } from "../../formats/names.js";
import { obtain } from "../../support/collections.js";
import { foldersAbove } from "../../support/paths.js";
import { type Codebase, UNKNOWN } from "../language.js";
import { COMMON_JS } from "./lower.js";
import { scriptsIn } from "./markup.js";

const ENDINGS = ["", ...".ts .tsx .js .jsx .mjs .cjs .mts .cts .json .vue .svelte".split(" ")];
const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*["'`]([^"'`\n]{1,300})["'`]/g;
/** Where a site's files lie, below the folder of its project. */
const SERVED = ["public", "static", "", "src", "docs", "www"];
const LIBRARY =
  /\.min\.js$|(^|\/)(d3|jquery|papaparse|lodash|xlsx|bootstrap|leaflet|topojson|vega|vue|react)([.-]v?\d[^/]*|\.js)$/i;

const stemOf = (path: string): string => posix.basename(path).replace(/\.([cm]?[jt]sx?|vue|svelte|astro)$/, "");

/** `shop` for `shop.ts` and for `shop/index.ts`. */
export const nameOf = (path: string): string =>
  stemOf(stemOf(path) === "index" ? posix.dirname(path) : path).replace(/^[@~$#]/, "");

export function importedNames(text: string, file = ""): string[] {
  const names = Array.from(text.matchAll(SPECIFIER), ([, written = ""]) =>
    nameOf(written.startsWith(".") ? posix.join(file, "..", written) : written),
  );
  const route = /(\+\w+)\.svelte$/.exec(file)?.[1];
  return route ? [...names, route, `${route}.server`] : names;
}

type Alias = [pattern: string, places: string[]];

export class Locator {
  private readonly known: Set<string>;
  private readonly aliases = new Map<string, Alias[]>();
  private readonly shared = new Map<string, string[]>();
  private readonly modules = new Map<string, boolean>();
  private readonly commonJs = new Map<string, boolean>();
  private pages?: Map<string, string[][]>;

  constructor(private readonly codebase: Codebase) {
    this.known = new Set([...codebase.files, ...codebase.targets.flatMap(({ paths }) => paths.map(fileOf))]);
  }

  private fileAt(path: string): string | undefined {
    const candidates = [path, `${path}/index`, path.replace(/\.[cm]?jsx?$/, "")].flatMap((stem) =>
      ENDINGS.map((ending) => stem + ending),
    );
    return candidates.map(posix.normalize).find((file) => this.known.has(file));
  }

  /** From `paths` and `baseUrl` in a tsconfig.json, and `imports` in a package.json. */
  private aliasesIn(file: string): Alias[] {
    if (this.aliases.has(file) || !this.known.has(file)) return this.aliases.get(file) ?? [];
    // A file may extend itself.
    this.aliases.set(file, []);
    const { compilerOptions, imports, extends: parent } = parse(this.codebase.text(file) ?? "") ?? {};
    const base = typeof compilerOptions?.baseUrl === "string" ? compilerOptions.baseUrl : undefined;
    const own = Object.entries({ ...compilerOptions?.paths, ...imports, ...(base && { "*": "*" }) }).map(
      ([pattern, places]): Alias => [
        pattern,
        [places].flat().map((place) => posix.join(file, "..", base ?? "", String(place))),
      ],
    );
    const inherited = [parent ?? []]
      .flat()
      .flatMap((each) => this.aliasesIn(this.fileAt(posix.join(file, "..", String(each))) ?? ""));
    this.aliases.set(file, [...own, ...inherited]);
    return this.aliasesIn(file);
  }

  /** The aliases that stand for a target's own file, as `"@cv": ["./cv.json"]` does, and the files that declare them. */
  targetAliases(): { name: string; file: string }[] {
    const wanted = new Set(this.codebase.targets.flatMap(({ paths }) => paths.map(fileOf)));
    return this.codebase.files
      .filter((file) => /(^|\/)[jt]sconfig[\w.]*\.json$/.test(file) && this.codebase.isMentioning(file))
      .flatMap((file) =>
        this.aliasesIn(file).flatMap(([name, places]) =>
          places.some((place) => wanted.has(this.fileAt(place) ?? "")) ? { name, file } : [],
        ),
      );
  }

  /** The file's text without its imports of other code. `"./index"` names no `index.csv` if there is an `index.js`. */
  withoutModules(file: string): string {
    return (this.codebase.text(file) ?? "").replace(SPECIFIER, (whole, written: string) =>
      /\.[cm]?[jt]sx?$/.test(this.codebase.mentionsTarget(whole) ? (this.imported(written, file) ?? written) : "")
        ? ""
        : whole,
    );
  }

  imported(written: string, importer: string): string | undefined {
    if (written.startsWith(".")) return this.fileAt(posix.join(importer, "..", written));
    const folders = foldersAbove(importer);
    const declared = folders
      .flatMap((folder) =>
        ["tsconfig.json", "tsconfig.app.json", "jsconfig.json", "package.json"].flatMap((name) =>
          this.aliasesIn(posix.join(folder, name)),
        ),
      )
      .flatMap(([pattern, places]) => {
        const [start = "", end] = pattern.split("*");
        const isMatch = end === undefined ? written === start : written.startsWith(start) && written.endsWith(end);
        const filling = written.slice(start.length, written.length - (end?.length ?? 0));
        return isMatch ? places.map((place) => place.replace("*", () => filling)) : [];
      });
    // A bundler's own settings are code. By custom, `@/a` and `~/a` are `src/a`, and `$lib/a` is `src/lib/a`.
    const rest = /^(?:@site\/|~~\/|[@~$#]\/?|\/|(?=src\/))(.+)/.exec(written)?.[1];
    const usual =
      rest === undefined
        ? []
        : folders.flatMap((folder) => [posix.join(folder, "src", rest), posix.join(folder, rest)]);
    for (const path of [...declared, ...usual]) {
      const file = this.fileAt(path);
      if (file && file !== importer) return file;
    }
    return undefined;
  }

  /** The file that a browser gets for a URL. A relative one starts at the page, not at its script. */
  served(url: string, script: string, isPages = false): string | undefined {
    const path = url.replace(/[?#].*/s, "").replace(new RegExp(`^${UNKNOWN}+`), "/");
    if (/^\w+:/.test(path)) return undefined;
    const pages = isPages ? [] : this.pagesOf(script).map(([page = ""]) => page);
    const folders = [...pages, script].flatMap((file) => [
      ...(path.startsWith("/") || !/\.html?$/i.test(file) ? [] : [posix.dirname(file)]),
      ...foldersAbove(file).flatMap((folder) => SERVED.map((name) => posix.join(folder, name))),
    ]);
    return folders.map((folder) => posix.join(folder, path)).find((file) => this.known.has(file));
  }

  /** Cypress finds a fixture by its name, with or without the ending. */
  fixture(name: string, from: string): string | undefined {
    const paths = foldersAbove(from).flatMap((folder) =>
      ["cypress/fixtures", "fixtures"].map((each) => posix.join(folder, each, name)),
    );
    return paths.map((path) => this.fileAt(path) ?? this.fileAt(`${path}.csv`)).find(Boolean);
  }

  /** Each page that loads the file, as a list of the page and its scripts. */
  private pagesOf(file: string): string[][] {
    if (!this.pages) {
      this.pages = new Map();
      for (const page of this.codebase.files.filter((each) => /\.html?$/i.test(each))) {
        const sources = scriptsIn(this.codebase.text(page) ?? "").flatMap(
          ({ source }) => (source && this.served(source, page, true)) || [],
        );
        const all = [page, ...sources.filter((source) => !LIBRARY.test(source))];
        for (const each of all) obtain(this.pages, each, () => []).push(all);
      }
    }
    return this.pages.get(file) ?? [];
  }

  /** The scripts of one page see each other's variables, unless they are modules. */
  sharedWith(file: string): string[] {
    return obtain(this.shared, file, () =>
      [...new Set(this.pagesOf(file).flat())].filter((other) => other !== file && !this.isModule(other)),
    );
  }

  private isModule(file: string): boolean {
    if (/\.html?$/i.test(file)) return false;
    return obtain(this.modules, file, () => /^[ \t]*(import|export)\s/m.test(this.codebase.text(file) ?? ""));
  }

  isCommonJs(file: string): boolean {
    return obtain(this.commonJs, file, () => COMMON_JS.test(this.codebase.text(file) ?? ""));
  }
}
