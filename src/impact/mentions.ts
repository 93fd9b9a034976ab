// Text searches for a target's name. They decide which files are worth parsing, and stand in where none can be parsed.
import { fileOf } from "../formats/names.js";
import { escapeRegExp } from "../support/glob.js";
import type { Target } from "./language.js";

/** Words that any program holds. As a column's name, such a word counts only in quotes or after a mark: `row.from`. */
export const COMMON_WORD =
  /^(.{1,2}|and|class|const|data|def|default|end|file|for|from|func|import|key|let|name|new|path|return|string|test|text|time|type|value|var)$/i;

/** In a longer list of names, runs of digits become one wildcard, so that a series of any length is one pattern. */
const MOST_SPELLED_OUT = 50;

/**
 * `before` is a lookbehind's opening and what it looks for, such as `(?<!\w`. It is put after each name: a pattern that
 * starts with a literal is searched for several times as fast.
 */
export function anyOf(names: string[], before?: string): string {
  const distinct = [...new Set(names)].filter(Boolean).map(escapeRegExp);
  const patterns = distinct.length > MOST_SPELLED_OUT ? distinct.map((name) => name.replace(/\d+/g, "\\d+")) : distinct;
  const all = [...new Set(patterns)].map((pattern) => (before ? `${pattern}${before}${pattern})` : pattern));
  return all.length > 0 ? `(?:${all.join("|")})` : "(?!)";
}

export function namesOf(paths: string[], before?: string) {
  const parts = paths.map((path) => fileOf(path).split("/"));
  const files = parts.map((each) => each.at(-1) ?? "");
  const stems = files.map((name) => name.replace(/(?<=.)\.\w+(\.(gz|zst|zip))?$/, ""));
  const tables = files.filter((name) => !name.includes("."));
  const named = anyOf(
    files.filter((name) => name.includes(".")),
    before,
  );
  return {
    // A table's folder has no ending, so its name is a mere word unless it stands as a path does.
    files: tables.length > 0 ? `(?:${named}|${anyOf(tables, "(?<=[\"'`/]")}(?=["'\`/]))` : named,
    stems: anyOf(stems, before),
    /** `sales_` for `sales_2026.csv`. */
    prefixes: anyOf(
      stems.map((stem) => /^\D{2,}(?=\d)/.exec(stem)?.[0] ?? ""),
      before,
    ),
    /** The nearest folder that is no partition. */
    folders: anyOf(
      parts.map((each) => each.slice(0, -1).findLast((name) => !/=|^[\d_-]+$/.test(name)) ?? ""),
      before,
    ),
  };
}

/** Finds whatever could be the start of a path to a target. It errs towards yes. */
export function looseMention(targets: readonly Target[]): RegExp {
  const paths = targets.flatMap((target) => target.paths);
  const { stems, prefixes } = namesOf(paths, String.raw`(?<!\w`);
  const { folders } = namesOf(paths, "(?<=[\"'`/]");
  const open = String.raw`[*?[{%$"'\`\\]`;
  const patterns = [
    String.raw`${stems}(?!\w)`,
    String.raw`${prefixes}\d*-?${open}`,
    String.raw`${folders}(?:/?${open}|/[\w-]*[*{%$=])`,
  ];
  return new RegExp(patterns.filter((pattern) => !pattern.startsWith("(?!)")).join("|") || "(?!)");
}

/** Finds the name of one of a target's files, or a pattern over its folder or its series. */
export function strictMention({ paths }: Target): RegExp {
  const { files, prefixes, folders } = namesOf(paths);
  const endings = anyOf(paths.map((path) => /\.\w+$/.exec(fileOf(path))?.[0] ?? ""));
  const isSeries = paths.some((path) => /=|(^|\/)(part-)?\d[^/]*$/.test(path));
  const wild = String.raw`[*{%$][^\s/"']{0,40}${endings}\b`;
  const wholeFolder = isSeries ? String.raw`|${folders}(?:/[*{%$]|/?["'\`](?<=/[^/]{1,200}/?.))` : "";
  return new RegExp(String.raw`(?<![\w.-])(?:${files}(?![\w-])|${prefixes}${wild}|${folders}/${wild}${wholeFolder})`);
}
