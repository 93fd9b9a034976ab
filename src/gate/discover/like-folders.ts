// One folder for each player, station or team, each with the same files: `players/Ann/games.csv`, `players/Bo/games.csv`.
import type { Schema } from "../../model/types.js";
import { groupBy, obtain } from "../../support/collections.js";
import { escapeGlob } from "../../support/glob.js";
import type { Template } from "./templates.js";

/** It takes this many folders side by side, and this share of their files must have the same columns. */
const LIKE = { folders: 3, share: 0.8 };

interface Member {
  table: { path: string; fixed: string; schema: Schema };
  template: Template;
}

/** A text file's types are a guess, so only declared ones count. */
const signatures = new WeakMap<Schema, string>();
const signatureOf = (schema: Schema): string =>
  obtain(signatures, schema, () =>
    schema.columns
      .map(({ name, type, values }) => (values || schema.positional ? name : `${name}\0${type}`))
      .sort()
      .join("\0"),
  );

const foldersOf = ({ folders }: Template): string[] => folders.split("/").slice(0, -1);

/** The template with one folder as a wildcard. A file's name may repeat that folder's, as in `AAPL/2026-AAPL.csv`. */
function withWildFolder({ table, template }: Member, depth: number): Template {
  const [folders, names] = [foldersOf(template), table.path.split("/")];
  const own = folders[depth] ?? "";
  const stem = own.length > 1 ? template.stem.replace(own, "*").replace(/\*(?:[-_. ]*\*)+/g, "*") : template.stem;
  const root = `${names.slice(0, depth).join("/")}/`.replace(/^\/$/, "");
  return {
    ...template,
    root: root.length < template.root.length ? root : template.root,
    folders: `${folders.with(depth, "*").join("/")}/`,
    stem,
  };
}

const shapeOf = ({ folders, stem, table }: Template): string => `${folders}\0${stem}\0${table}`;

function areLike(candidates: { member: Member }[], depth: number): boolean {
  const bySignature = groupBy(candidates, ({ member }) => signatureOf(member.table.schema));
  return [...bySignature.values()].some(
    (same) =>
      same.length >= LIKE.share * candidates.length &&
      new Set(same.map(({ member }) => foldersOf(member.template)[depth])).size >= LIKE.folders,
  );
}

/** Makes a wildcard of each level of like folders in the members' templates, the deepest first. */
export function generaliseLikeFolders(members: Member[]): void {
  const deepest = members.reduce((most, { template }) => Math.max(most, foldersOf(template).length), 0);
  const generalised = new Map<string, number>();
  const candidatesAt = (depth: number) =>
    members.flatMap((member) => {
      const folder = foldersOf(member.template)[depth];
      const fixed = member.table.fixed === "" ? 0 : escapeGlob(member.table.fixed).split("/").length;
      const mayVary = depth >= fixed && folder !== undefined && !/^(\*|\.\.|[^=]+=\*)$/.test(folder);
      return mayVary ? [{ member, wild: withWildFolder(member, depth) }] : [];
    });
  for (let depth = deepest - 1; depth >= 0; depth--) {
    const candidates = candidatesAt(depth);
    // Each parent is looked at alone, as last season's files may have other columns than this season's.
    const sideBySide = groupBy(
      candidates,
      ({ member, wild }) => `${member.table.path.split("/", depth)}\0${shapeOf(wild)}`,
    );
    for (const group of sideBySide.values()) {
      if (group[0] && group.length >= LIKE.folders && areLike(group, depth))
        generalised.set(shapeOf(group[0].wild), depth);
    }
    for (const { member, wild } of candidates) if (generalised.has(shapeOf(wild))) member.template = wild;
  }
  // A country with two cities has no like folders of its own, but fits the pattern that the other countries gave.
  if (generalised.size === 0) return;
  for (const member of members.filter(({ template }) => !generalised.has(shapeOf(template)))) {
    let wild = member;
    for (const depth of new Set(generalised.values())) {
      if (depth < foldersOf(member.template).length) wild = { ...member, template: withWildFolder(wild, depth) };
    }
    if (generalised.has(shapeOf(wild.template))) member.template = wild.template;
  }
}
