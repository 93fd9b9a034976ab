// What a dataset is called: by its file's or its series' own name, wherever that says anything.

import { documentFormat } from "../../formats/names.js";
import type { TableScan } from "../../model/scan.js";
import { unescapeGlob } from "../../support/glob.js";
import { type Template, withoutSeriesParts } from "./templates.js";

/** Folder and file names that say nothing about what is in them. */
export const GENERIC =
  /^(data|datasets?|files?|seeds?|raw|csvs?|parquet|exports?|output|input|fixtures|tables|part|chunk|shard|batch|train|test|validation|of|sheet\d*)$/i;
/** Where a program keeps its files. */
const CONTAINER = /^(public|static|assets|src|resources|docs?|www|json)$/i;
/** Where a document keeps its records, which says less of them than the file's name does. */
const ENVELOPE = /(^|\.)(features|geometries|items|results?|records|rows|entries|elements|values?|list|data)$/;

interface Member {
  table: TableScan;
  template: Template;
}

function stemOf({ table: { path, schema }, template }: Member): string {
  const file = schema.table === undefined ? path : path.slice(0, -schema.table.length - 1);
  return file.slice(file.lastIndexOf("/") + 1, file.length - template.ending.length).trim();
}

/** The words that every file's name has, less dates and part numbers, with the marks between them. */
function sharedName(members: Member[]): string {
  const [first = "", ...others] = [...new Set(members.map((member) => withoutSeriesParts(stemOf(member))))];
  const wordsOf = (stem: string): string[] => stem.match(/[\p{L}\p{N}]+/gu) ?? [];
  const unnumbered = (word: string): string => word.replace(/\d+$/, "");
  const [exact, loose] = [(word: string) => word, unnumbered].map((spell) =>
    others.reduce(
      (shared, stem) =>
        new Set(
          wordsOf(stem)
            .map(spell)
            .filter((word) => shared.has(word)),
        ),
      new Set(wordsOf(first).map(spell)),
    ),
  );
  return first
    .replace(
      /[\p{L}\p{N}]+/gu,
      (word) => [word, unnumbered(word)].find((each, at) => [exact, loose][at]?.has(each)) ?? "",
    )
    .replace(/([^\p{L}\p{N}])[^\p{L}\p{N}]+/gu, "$1")
    .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");
}

/** The names that a dataset could have, the best first. */
function namesFor(members: Member[]): string[] {
  const first = members[0] as Member;
  const { table, template } = first;
  const isOnlyFile = members.length === 1;
  const stem = isOnlyFile && !template.isSeries ? stemOf(first).replace(/(?<=.)\..*/s, "") : sharedName(members);
  const folders = template.folders
    .split("/")
    .filter((name) => !/[*:]|^\.*$/.test(name))
    .map((name) => unescapeGlob(name).replace(/^_+|_+$/g, ""))
    .reverse();
  const named = folders.filter((name) => !GENERIC.test(name) && !CONTAINER.test(name));
  const words = stem.split(/[^\p{L}\p{N}]+/u).filter((word) => word !== "" && !GENERIC.test(word));
  const isTelling = words.some((word) => /\p{L}/u.test(word) && !/^\w\w?$/.test(word));
  // `gw` says little, but the folder above many players' folders says nothing of which table this is.
  const isOneOfSeveral = /(^|\/)\*\/$/.test(template.folders) && !template.stem.includes("*");
  const isStemBest = isTelling || (words.length > 0 && (isOneOfSeveral || (named.length === 0 && /\p{L}/u.test(stem))));
  const parts = (isStemBest ? [stem, ...folders] : named.length > 0 ? named : [stem, ...folders]).filter(Boolean);
  const base = parts.length > 0 ? parts : ["data"];
  const lengthened = (names: string[]) =>
    names.map((_, at) =>
      names
        .slice(0, at + 1)
        .reverse()
        .join("_"),
    );
  const [best = "", ...longer] = lengthened(base);
  const fuller = isStemBest ? (isOnlyFile ? [stemOf(first)] : []) : stem && named[0] ? [`${best}_${stem}`] : [];
  const inner = table.schema.table;
  if (inner === undefined || GENERIC.test(inner)) return [best, ...fuller, ...longer, ...lengthened(folders).slice(1)];
  if (!documentFormat(table.path.slice(0, -inner.length - 1))) return lengthened([inner, ...base]);
  // `miserables_nodes`, as many documents have `nodes`.
  const keys = inner.split(".").filter((key) => key !== "objects" && !ENVELOPE.test(key));
  const withKeys = [best, ...longer].map((name) => [name, ...keys.filter((key) => key !== name)].join("_"));
  return ENVELOPE.test(inner) ? [best, ...withKeys] : withKeys;
}

/** A free name for each dataset. Files that have a name exactly have first claim to it, before a series that is named like them. */
export function nameDatasets(datasets: Member[][], takenNames: Iterable<string>): string[] {
  const taken = new Set(takenNames);
  const copies = new Map<string, number>();
  const names: string[] = [];
  const claimOf = (members: Member[]): number =>
    new Set(members.map(stemOf)).size === 1 &&
    withoutSeriesParts(stemOf(members[0] as Member)) === stemOf(members[0] as Member)
      ? members.length
      : 0;
  const claims = datasets.map((members, at) => ({ members, at, claim: claimOf(members) }));
  for (const { at, members } of claims.sort((a, b) => b.claim - a.claim)) {
    const [best = "", ...others] = namesFor(members);
    let name = [best, ...others].find((candidate) => !taken.has(candidate));
    while (name === undefined || taken.has(name)) {
      copies.set(best, (copies.get(best) ?? 1) + 1);
      name = `${best}_${copies.get(best)}`;
    }
    taken.add(name);
    names[at] = name;
  }
  return names;
}
