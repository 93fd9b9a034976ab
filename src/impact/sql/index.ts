import { posix } from "node:path";
import { obtain } from "../../support/collections.js";
import type { Analysis, Codebase, Model } from "../language.js";
import { unquoted } from "./copy.js";
import { downstreamInOrder } from "./order.js";
import { isTraced, leave, type Relation, unionByName, withOrigins } from "./relation.js";
import { analyseSqlText, type ScriptAnalysis, withoutSchema } from "./script.js";
import { withoutRows } from "./text.js";

// SQL scripts outside dbt. A table or view that one file makes of a target is followed into the files that name it.

const NAME = String.raw`((?:[\w$.]|"[^"\n]*"|\x60[^\x60\n]*\x60)+)`;
const FILLS = new RegExp(
  String.raw`\b(?:table|view|copy|into|\.import\s.*)\s+(?:if\s+not\s+exists\s+|into\s+)?${NAME}`,
  "gi",
);

interface ScriptTable {
  name: string;
  file: string;
  relation: Relation;
  isRead?: boolean;
}

/** The .sql files that are not a dbt project's. */
function scriptsOf(codebase: Codebase): Map<string, string> {
  const roots = codebase.files.filter((file) => posix.basename(file) === "dbt_project.yml");
  const prefixes = roots.map((file) => file.slice(0, -"dbt_project.yml".length));
  const scripts = new Map<string, string>();
  for (const file of codebase.files) {
    if (!/\.sql$/i.test(file) || prefixes.some((prefix) => file.startsWith(`${prefix}models/`))) continue;
    const text = codebase.text(file);
    if (text !== undefined && !(prefixes.some((prefix) => file.startsWith(prefix)) && /\{[{%]/.test(text))) {
      scripts.set(file, withoutRows(text));
    }
  }
  return scripts;
}

/** The scripts that mention a target, and those that name a table that these may fill. */
function downstreamScripts(scripts: Map<string, string>, codebase: Codebase): string[] {
  const filledBy = (file: string) =>
    Array.from(scripts.get(file)?.matchAll(FILLS) ?? [], ([, name = ""]) =>
      withoutSchema(unquoted(name).toLowerCase()),
    );
  const starts = [...scripts].filter(([, text]) => codebase.mentionsTarget(text)).map(([file]) => file);
  if (!starts.some((file) => filledBy(file).length > 0)) return starts;
  const tables = new Set([...scripts.keys()].flatMap(filledBy));
  const readers = new Map<string, string[]>();
  for (const [file, text] of scripts) {
    const own = new Set(filledBy(file));
    for (const word of new Set(text.toLowerCase().match(/[\w$]+/g))) {
      if (tables.has(word) && !own.has(word)) obtain(readers, word, () => []).push(file);
    }
  }
  return downstreamInOrder(starts, (file) => filledBy(file).flatMap((name) => readers.get(name) ?? []));
}

export function analyse(codebase: Codebase): Analysis {
  const scripts = scriptsOf(codebase);
  const found: ScriptAnalysis[] = [];
  const tables = new Map<string, ScriptTable[]>();
  const models = new Map<string, Model>();

  for (const file of downstreamScripts(scripts, codebase)) {
    const parents = new Set<string>();
    const otherTable = (name: string) => {
      const fits = (table: ScriptTable) => table.name === name || !table.name.includes(".") || !name.includes(".");
      const all = tables.get(withoutSchema(name))?.filter(fits) ?? [];
      // Projects that share a repository may share a name: the nearest script is the likeliest to be meant.
      const near = all.filter((table) => posix.dirname(table.file) === posix.dirname(file));
      const meant = near.length > 0 ? near : all;
      const traced = meant.filter(({ relation }) => isTraced(relation));
      if (traced.length === 0) return undefined;
      for (const table of traced) {
        table.isRead = true;
        parents.add(table.file);
      }
      const relation = unionByName(traced.map((table) => table.relation));
      const isSure = traced.length === meant.length && !(name.includes(".") && traced[0]?.name !== name);
      return isSure ? relation : withOrigins(relation, { certainty: "possible" });
    };
    const own = new Map<string, Relation>();
    const options = { codebase, file, tables: own, otherTable, standalone: true };
    const analysis = analyseSqlText(scripts.get(file) ?? "", options);
    const { reads, uses, selected } = analysis;
    found.push(analysis);
    for (const [name, relation] of own) {
      if (relation.columns.length > 0)
        obtain(tables, withoutSchema(name), () => []).push({ name, file, relation, isRead: selected.has(relation) });
    }
    const made = [...own].filter(([, relation]) => isTraced(relation)).map(([name]) => name);
    if (made.length > 0 || parents.size > 0) {
      const name = (made.length === 1 && made[0]) || posix.basename(file);
      models.set(file, { id: file, name, kind: "model", file, parents: [...parents] });
      for (const place of [...reads, ...uses]) place.model = file;
    }
  }
  // A table stays in its database, where code that is not here can read it.
  for (const table of [...tables.values()].flat()) if (!table.isRead) leave(table.relation);
  const [reads, uses] = [found.flatMap((each) => each.reads), found.flatMap((each) => each.uses)];
  return { reads, uses, models: [...models.values()], understood: [...scripts.keys()] };
}
