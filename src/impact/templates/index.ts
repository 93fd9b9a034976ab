// Jekyll, Hugo and Eleventy give templates a data file by its name alone. A template is searched, not parsed, so a
// column's name in its tags is a possible use.

import { posix } from "node:path";
import { fileOf } from "../../formats/names.js";
import { obtain } from "../../support/collections.js";
import { escapeRegExp } from "../../support/glob.js";
import type { Analysis, Codebase, Read, Target, Use } from "../language.js";
import { indexAt, lineStarts } from "../offsets.js";

const TEMPLATE = /\.(html?|md|markdown|liquid|njk|xml)$/i;
const SITE_DATA = /^((?:.*\/)?)(_?data)\/(.+)\.(ya?ml|json|[ct]sv)$/;
/** Comments are matched so that the tags inside them are not. */
const TAG =
  /\{%-?\s*(comment|raw)\b[\s\S]*?\bend\1\b|\{#[\s\S]*?#\}|\{\{-?\s*\/\*[\s\S]*?\*\/|(\{[{%][\s\S]{0,2000}?[%}]\})/g;
const INCLUDE = /\b(?:include\w*|render|partial\w*|import|from)\s+["']?([\w./-]+)/g;

interface Tag {
  code: string;
  /** The line of a place in `code`. */
  lineAt(offset: number): number;
}

function tagsIn(text: string): Tag[] {
  const starts = lineStarts(text);
  return [...text.matchAll(TAG)].flatMap(({ 2: code, index }) =>
    code ? [{ code, lineAt: (offset: number) => indexAt(starts, index + offset) + 1 }] : [],
  );
}

/** `.orders`, `["orders"]`, or Hugo's `index site.Data "orders"`. */
const step = (key: string): string =>
  String.raw`(?:\.${escapeRegExp(key)}(?![\w-])|[[\s]["']${escapeRegExp(key)}["']\]?)`;

/** How a template names the file. What the first group matches names no other. */
function referenceTo(folder: string, keys: string[], isEleventy: boolean): RegExp {
  const start = folder === "_data" ? String.raw`\bsite\.data` : String.raw`\b(?:[sS]ite|hugo)\.Data`;
  const [first = "", ...rest] = keys;
  // The whole folder, or one of its files by a name that is worked out.
  const folders = keys.map((_, at) => `${start}${keys.slice(0, at).map(step).join("")}(?![\\w.-]|[[\\s]["'])`);
  const global = isEleventy
    ? [String.raw`(?<![\w."'/-])${escapeRegExp(first)}(?![\w-])(?:${rest.map(step).join("")}|(?!\.))`]
    : [];
  return new RegExp([`(${start}${keys.map(step).join("")})`, ...folders, ...global].join("|"));
}

/** `order.town`, `order["town"]` and `sort: "town"`, but not a page's own `page.town`. */
function* usesIn(file: string, tags: Tag[], { name: target, columns }: Target): Iterable<Use> {
  const byName = new Map(columns.map((column) => [column, column]));
  for (const column of columns) if (column.includes(".")) byName.set(column.replace(/.*\./, ""), column);
  for (const { code, lineAt } of tags) {
    const names =
      /(?<!\b(?:page|site|layout|include|forloop|loop|Params|[dD]ata))\.([\p{L}\p{N}_-]+)|"([^"]*)"|'([^']*)'/gu;
    for (const match of code.matchAll(names)) {
      const column = byName.get(match[1] ?? match[2] ?? match[3] ?? "");
      if (column !== undefined) yield { target, column, file, line: lineAt(match.index), certainty: "possible" };
    }
  }
}

const RENDERED = /["'`](?:\.\/)?([\w./-]+\.(?:html?|j2|jinja2?|njk|liquid))["'`]/g;

/** Rows that were not followed may have gone to a template that their code names, as in Flask's `render_template`. */
export function usesInRendered(codebase: Codebase, code: Iterable<string>, targets: Target[]): Use[] {
  const names = new Set(
    [...code].flatMap((file) => Array.from((codebase.text(file) ?? "").matchAll(RENDERED), ([, name]) => `/${name}`)),
  );
  const isNamed = (file: string) => [...names].some((name) => `/${file}`.endsWith(name));
  return (names.size > 0 ? codebase.files.filter(isNamed) : []).flatMap((file) => {
    const tags = tagsIn(codebase.text(file) ?? "");
    return targets.flatMap((target) => [...usesIn(file, tags, target)]);
  });
}

export function analyse(codebase: Codebase): Analysis {
  const [reads, uses]: [Read[], Use[]] = [[], []];
  const templates = codebase.files.filter((file) => TEMPLATE.test(file));
  const isEleventy = codebase.files.some((file) => /(^|\/)(\.eleventy|eleventy\.config)\.[cm]?js$/.test(file));
  const parsed = new Map<string, Tag[]>();
  const tagsOf = (file: string) => obtain(parsed, file, () => tagsIn(codebase.text(file) ?? ""));
  const stemOf = (path: string) => posix.parse(path).name;

  for (const target of codebase.targets) {
    const concerned = new Set<string>();
    for (const path of target.paths) {
      const [, root = "", folder, name] = SITE_DATA.exec(fileOf(path)) ?? [];
      if (!folder || !name) continue;
      const reference = referenceTo(folder, name.split("/"), isEleventy && folder === "_data");
      for (const file of templates.filter(
        (each) => each.startsWith(root) && reference.test(codebase.text(each) ?? ""),
      )) {
        for (const { code, lineAt } of tagsOf(file)) {
          const match = reference.exec(code);
          if (!match) continue;
          const certainty = match[1] ? "proven" : "possible";
          reads.push({
            target: target.name,
            paths: [path],
            file,
            line: lineAt(match.index),
            certainty,
            followed: false,
          });
          concerned.add(file);
        }
      }
    }
    for (const file of concerned) {
      for (const use of usesIn(file, tagsOf(file), target)) uses.push(use);
      const included = new Set(
        tagsOf(file).flatMap(({ code }) => Array.from(code.matchAll(INCLUDE), ([, name = ""]) => stemOf(name))),
      );
      for (const other of included.size > 0 ? templates : []) if (included.has(stemOf(other))) concerned.add(other);
    }
  }
  return { reads, uses, understood: [] };
}
