// The lines that name a target's file, in code of any language and in the docs.

import { posix } from "node:path";
import { endingOf, fileOf } from "../formats/names.js";
import { isInTestFolder, isTestCode } from "../gate/discover/test-paths.js";
import { isProven } from "../model/report/uses.js";
import { isUri } from "../storage/locations.js";
import { groupBy } from "../support/collections.js";
import { orElse } from "../support/errors.js";
import { escapeRegExp } from "../support/glob.js";
import { baseName } from "../support/paths.js";
import { withoutComments } from "./comments.js";
import { type Codebase, type CodePlace, type Match, UNKNOWN } from "./language.js";
import { anyOf, COMMON_WORD } from "./mentions.js";
import { type PathLiteral, pathLiteralsIn } from "./path-literals.js";

export interface NamedPath extends CodePlace {
  target: string;
  /** As in a `Match`. */
  paths: string[];
  /** By its own path, by its name without the ending, by a pattern or a folder, or by its address on the web. */
  by: "path" | "stem" | "pattern" | "url";
  isOutput?: boolean;
  bare?: PathLiteral["bare"];
  /** It is a folder from which the code takes other files by name, so it shows no read of this one. */
  isBase?: boolean;
}

const isPattern = (path: string): boolean => path.includes("*") || path.slice(1).includes(UNKNOWN);

/** Where a host serves a repository's files as they are. What follows the branch is a path in the repository. */
const RAW_URL =
  /https?:\/\/(?:(?:raw|media)\.git[\w.]+|cdn\.jsdelivr\.net\/gh|[\w.-]+\.github\.io|[\w./-]{1,200}?\/(?:raw|resolve|blob(?=\S{1,300}\?raw=)))\/[^\s"'`<>()[\]?#\\]+/g;
/** An address of one commit or release goes on working whatever happens to the file. */
const PINNED = /[/@](?:[\da-f]{7,40}|v?\d+\.\d[\w.]*)\/$/;

/** A line that names one of these means the code in it, as `sys.path.insert(0, "../src")` does. */
const SOURCE_FOLDER = /^(src|lib|app|pkg|bin|scripts)$/;

/** Their patterns start from a package's folder, and may match nothing. */
const PACKAGING = /(^|\/)(setup\.(py|cfg)|pyproject\.toml)$/;

/** How a script asks for the folder that it lies in. */
const OWN_FOLDER = /__(?:dir|file)__|runtime\.Caller|dirname "?\$0|BASH_SOURCE|PSScriptRoot/i;

const LISTS_FOLDER = /glob|walk|(read|list|scan|iter)_?dir|list.?files|Files\.list|Dir[.[]|GetFiles|\*\./i;

/** What stands before a name to which a framework adds the folder and the ending: a test's fixture, or a dbt source's table. */
const TAKES_STEM = /(?:fixtures?\w*\s*(?:\(|=\s*[[(][^\])]*)?|identifier["']?\s*:)\s*["'`]?$/i;

export const stemOf = (file: string): string => baseName(file).replace(/\.\w+$/, "");

const decoded = (url: string): string => orElse(() => decodeURI(url), url);

const folderPattern = (file: string): string => escapeRegExp(baseName(posix.dirname(fileOf(file))));

export const namesFolderOf = (file: string, text: string): boolean =>
  new RegExp(String.raw`["'\x60/]${folderPattern(file)}["'\x60/]`).test(text);

/** The file's folder ends a path, to which a variable is added: `root / "test" / name`, `join("test", name)`. */
function joinsFolderOf(file: string, text: string): boolean {
  const folder = folderPattern(file);
  const ways = [
    String.raw`["'/]${folder}["']\)? */ *\w`,
    String.raw`["'\x60/]${folder}/(?:["'] *\+|[$#]?\{)`,
    String.raw`\b(?:[jJ]oin|resolve|path)\([^\n]{0,200}["'/]${folder}/?["'], *\w`,
  ];
  return new RegExp(ways.join("|")).test(text);
}

/** Finds the paths in one commit's text, and what each stands for. */
export class PathFinder {
  private readonly owners: Map<string, { target: string; path: string }[]>;
  private readonly names = new Set<string>();
  private readonly folders = new Set<string>();
  private readonly endings = new Set<string>();
  private readonly sign: RegExp;
  private readonly fileName: RegExp;
  private readonly byStem: Map<string, string[]>;
  private readonly quotedStem: RegExp;
  private allByStem?: Map<string, string[]>;
  private byName?: Map<string, string[]>;

  constructor(private readonly codebase: Codebase) {
    const paths = codebase.targets.flatMap(({ name, paths }) => paths.map((path) => ({ target: name, path })));
    this.owners = groupBy(paths, ({ path }) => fileOf(path));
    this.byStem = groupBy(
      [...this.owners.keys()].filter((file) => endingOf(file) !== "" && !COMMON_WORD.test(stemOf(file))),
      stemOf,
    );
    this.quotedStem = new RegExp(`${anyOf([...this.byStem.keys()], "(?<=[\"'`]")}(?=["'\`])`, "g");
    for (const file of this.owners.keys()) {
      this.names.add(baseName(file));
      this.endings.add(endingOf(file));
      for (const folder of file.split("/").slice(0, -1)) if (!SOURCE_FOLDER.test(folder)) this.folders.add(folder);
    }
    const folders = [...this.folders]
      .filter((name) => !/=|^\d/.test(name))
      .slice(0, 200)
      .map(escapeRegExp);
    const endings = [...this.endings].filter(Boolean).map(escapeRegExp).join("|") || "(?!)";
    const tables = [...this.names].filter((name) => endingOf(name) === "").map(escapeRegExp);
    const lastParts = [...folders, ...tables].join("|") || "(?!)";
    this.fileName = new RegExp(String.raw`\w\.(?:${endings})["'\x60]`);
    this.sign = new RegExp(
      String.raw`\.(?:${endings})\b|/(?:${lastParts})(?![\w.-])|\b(?:${lastParts})/[\s"'\x60*]`,
      "i",
    );
  }

  private readonly isWanted = (written: string): boolean => {
    const path = written.replaceAll("\\", "/");
    const last = baseName(path.replace(/\/\**$/, ""));
    if (/[*{$%]/.test(last)) return this.endings.has(endingOf(last));
    return this.names.has(last) || (this.folders.has(last) && path.includes("/"));
  };

  /** For a path that starts in no known folder: its end decides, unless another file ends so too. */
  private byItsEnd({ target, paths }: Match, path: string, from: string, text: string): Match[] {
    const end = `/${path.replace(/^(?:\0|\.\.?(?=\/)|\/)+/, "")}`;
    const fits = (file: string): boolean => `/${fileOf(file)}`.endsWith(end);
    this.byName ??= groupBy(this.codebase.files, baseName);
    const fitting = paths.filter(fits);
    const isAppended = /^\0?\//.test(path) && OWN_FOLDER.test(text);
    const beside = isAppended ? fitting.filter((file) => fileOf(file) === posix.join(from, "..", end)) : [];
    if (beside.length > 0) return [{ target, paths: beside, certainty: "proven" }];
    if (fitting.length === 0 || this.byName.get(baseName(end))?.some((file) => fits(file) && !this.owners.has(file)))
      return [];
    // A file that changed folders keeps its name, so the folder that the code joins it to tells old from new.
    const named = fitting.filter((file) => namesFolderOf(file, text));
    // A test's helper knows where the fixtures are.
    const isFixture = isTestCode(from) && fitting.every(isInTestFolder);
    const isPlaced = end.includes("/", 1) || named.length > 0 || isFixture;
    const isToldApart = named.some((file) => joinsFolderOf(file, text));
    return [{ target, paths: isToldApart ? named : fitting, certainty: isPlaced ? "proven" : "possible" }];
  }

  private matchesOf(path: string, file: string, text: string): Match[] {
    const isFolder = !this.names.has(baseName(path));
    return this.codebase.resolve(path, file).flatMap((match) => {
      if (isProven(match)) return match;
      // A copy elsewhere on the web, or a folder of the same name, is another's.
      if (isUri(path) || (isFolder && !isPattern(path))) return [];
      return isPattern(path) ? match : this.byItsEnd(match, path, file, text);
    });
  }

  inCode(file: string): NamedPath[] {
    const text = this.codebase.text(file) ?? "";
    let byName: boolean | undefined;
    const takesFilesByName = () => (byName ??= this.fileName.test(text) && !LISTS_FOLDER.test(text));
    const literals = pathLiteralsIn(file, text, this.sign, this.isWanted).flatMap(({ spellings, ...literal }) => {
      const matches = spellings.map((path) => this.matchesOf(path, file, text)).find((found) => found.length > 0);
      const by = this.names.has(baseName(spellings[0] ?? "")) ? "path" : "pattern";
      const isBase = by === "pattern" && !isPattern(spellings[0] ?? "") && takesFilesByName();
      return (matches ?? []).map(({ target, ...match }): NamedPath => {
        const certainty = by === "pattern" && PACKAGING.test(file) ? "possible" : match.certainty;
        return { ...match, certainty, target: target.name, file, by, isBase, ...literal };
      });
    });
    return [...literals, ...this.stemsIn(file, text), ...this.rawUrlsIn(file)];
  }

  /** `fixture("orders")`, or `load("orders")` in a file that also has `data/%s.csv`. */
  private stemsIn(file: string, text: string): NamedPath[] {
    const quoted = (line: string) => [...line.matchAll(this.quotedStem)].filter(([word]) => this.byStem.has(word));
    if (this.byStem.size === 0 || quoted(text).length === 0) return [];
    const hasTemplateFor = (path: string) =>
      namesFolderOf(path, text) && new RegExp(String.raw`(?:%[sv]|\}|\+ *["'])\.${endingOf(path)}["'\x60]`).test(text);
    return withoutComments(file, text)
      .split("\n")
      .flatMap((content, at) =>
        quoted(content).flatMap(({ 0: stem, index }) => {
          const own = this.byStem.get(stem) ?? [];
          const before = content.slice(0, index);
          const isFixture = isTestCode(file) && own.every(isInTestFolder) && TAKES_STEM.test(before);
          if (!isFixture && !own.some(hasTemplateFor)) return [];
          this.allByStem ??= groupBy(this.codebase.files, stemOf);
          const isRival = (other: string) => !this.owners.has(other) && endingOf(other) === endingOf(own[0] ?? "");
          if (this.allByStem.get(stem)?.some(isRival)) return [];
          // `label="orders"` need not reach the template.
          const certainty = isFixture || /\w\(\s*["'`]$/.test(before) ? "proven" : "possible";
          const owners = own.flatMap((path) => this.owners.get(path) ?? []);
          return [...groupBy(owners, ({ target }) => target)].map(([target, all]): NamedPath => {
            return { target, paths: all.map(({ path }) => path), file, line: at + 1, certainty, by: "stem" };
          });
        }),
      );
  }

  rawUrlsIn(file: string): NamedPath[] {
    const text = this.codebase.text(file) ?? "";
    if (!text.includes("://") || !this.sign.test(text)) return [];
    return text.split("\n").flatMap((content, at) =>
      Array.from(content.matchAll(RAW_URL), ([url]) => decoded(url.replace(/[.,;:*_]+$/, ""))).flatMap((url) => {
        const starts = Array.from(url.matchAll(/\//g), ({ index }) => index + 1);
        const start = starts.find((each) => this.owners.has(url.slice(each)));
        const owners = start && !PINNED.test(url.slice(0, start)) ? this.owners.get(url.slice(start)) : undefined;
        return (owners ?? []).map(({ target, path }): NamedPath => {
          return { target, paths: [path], file, line: at + 1, certainty: "proven", by: "url" };
        });
      }),
    );
  }
}
