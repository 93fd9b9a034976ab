import { columnsOf, namesOf, sharedNames } from "../../model/columns.js";
import { byPath } from "../../model/order.js";
import type { TableScan } from "../../model/scan.js";
import type { Schema } from "../../model/types.js";
import { isTableFormat } from "../../model/types.js";
import { familyOf } from "../../model/unify.js";
import { groupBy, obtain } from "../../support/collections.js";
import { parentOf } from "../../support/paths.js";
import { GENERIC, nameDatasets } from "./dataset-names.js";
import { generaliseLikeFolders } from "./like-folders.js";
import { type Template, templateOf } from "./templates.js";

/** A table to be put in a dataset. `fixed` is the leading folder of its path that is not part of any series. */
export interface Placed extends TableScan {
  fixed: string;
  /** It comes with a change, and may be a drifted file of a dataset that is there. */
  isNew?: boolean;
  /** It shares a dataset only with tables that have the same text here. */
  apart?: string | undefined;
}

export interface Family<T extends Placed> {
  name: string;
  /** In natural order. */
  tables: T[];
  /** One for each distinct spelling of its paths. */
  templates: Template[];
}

interface Member<T> {
  table: T;
  template: Template;
}

const isAnonymous = (name: string): boolean => GENERIC.test(name) || /^[\w.]{0,2}$/.test(name);

/** The words that name a share of a table's rows, and not the table. */
export const SPLIT =
  /(?<![a-z])(train(ing)?|test(ing)?|val(id(ation)?)?|dev|eval|holdout|part|chunk|shard|batch)(?![a-z])/g;

/** A warehouse starts the names of different tables with these. */
const LAYER = /^(dim|fact|fct|stg|int|src|tbl|ref|lookup|mart)$/i;

/** Files that nothing but their columns ties together must share this much of them; more if each has its own. */
const KINSHIP = { nested: 0.6, crossed: 0.75 };

/** Drift retypes a column or two. Where most differ, the names are only a coincidence, as `f1` and `f2` are. */
function typesMostlyAgree(a: Schema, b: Schema): boolean {
  const types = new Map(columnsOf(a).map(({ name, type }) => [name, type]));
  const shared = columnsOf(b).filter(({ name, type }) => type !== "Null" && (types.get(name) ?? "Null") !== "Null");
  const agreeing = shared.filter(({ name, type, values }) =>
    values ? familyOf(type) === familyOf(types.get(name) ?? "") : type === types.get(name),
  );
  return 2 * agreeing.length >= shared.length;
}

/** Comparing each table with more founders than this, for any one of its names, would make grouping quadratic. */
const MOST_RIVALS = 16;

/** Puts each item with the first cluster whose founder it is related to. Related items share one of their `clues`. */
function cluster<T>(items: T[], clues: (item: T) => string[], areRelated: (founder: T, item: T) => boolean): T[][] {
  const clusters: [T, ...T[]][] = [];
  const byClue = new Map<string, number[]>();
  for (const item of items) {
    const own = items.length > 1 ? clues(item) : [];
    const rivals = [...new Set(own.flatMap((clue) => byClue.get(clue) ?? []))].sort((a, b) => a - b);
    const home = rivals.map((at) => clusters[at]).find((rival) => rival && areRelated(rival[0], item));
    if (home) home.push(item);
    else {
      for (const holders of own.map((clue) => obtain(byClue, clue, () => [])))
        if (holders.length < MOST_RIVALS) holders.push(clusters.length);
      clusters.push([item]);
    }
  }
  return clusters;
}

const spellings = new WeakMap<Schema, string>();
const spellNames = (schema: Schema): string => obtain(spellings, schema, () => [...namesOf(schema)].sort().join("\0"));

function cluesOf({ table: { schema }, template }: Member<Placed>): string[] {
  const [names, word] = [spellNames(schema), telling(wordsOf(template.stem))[0]];
  return [`=${names}`, `=${word}\0${names}`, ...namesOf(schema)];
}

function areKin(a: Schema, b: Schema): boolean {
  const [shared, sizes] = [sharedNames(a, b), [namesOf(a).size, namesOf(b).size]];
  return shared >= (shared === Math.min(...sizes) / Math.max(...sizes) ? KINSHIP.nested : KINSHIP.crossed);
}

/**
 * Files whose names differ only in a number. Dated ones are one table. Others are if they share half of their columns and
 * one of them is new or has a twin; two lone files, such as `codes9.csv` and `codes10.csv`, must share more.
 */
function splitNumbered<T extends Placed>(alike: Member<T>[]): Member<T>[][] {
  if (alike.every(({ template }) => template.isSeries)) return [alike];
  const twins = groupBy(alike, ({ table }) => spellNames(table.schema));
  const isLone = ({ table }: Member<T>): boolean => !table.isNew && twins.get(spellNames(table.schema))?.length === 1;
  return cluster(
    alike,
    (member) => [...cluesOf(member), ...(member.template.isSeries ? ["=dated"] : [])],
    (a, b) => {
      if (a.template.isSeries && b.template.isSeries) return true;
      return isLone(a) && isLone(b)
        ? areKin(a.table.schema, b.table.schema)
        : sharedNames(a.table.schema, b.table.schema) >= 0.5;
    },
  );
}

const wordsOf = (pattern: string): string[] =>
  pattern
    .replace(/\[.\]|\\/g, "")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
const telling = (words: string[]): string[] =>
  words.filter((word) => !isAnonymous(word) && word.toLowerCase().replace(SPLIT, "") !== "");
const lastFolder = ({ root }: Template): string => root.split("/").at(-2) ?? "";

/** Different names in one folder: `sales/eu.csv` and `sales/us.csv` are one table, `data/users.csv` and `data/staff.csv` are not. */
function areSiblings<T extends Placed>(a: Member<T>, b: Member<T>): boolean {
  const [wordsA, wordsB] = [telling(wordsOf(a.template.stem)), telling(wordsOf(b.template.stem))];
  const shared = sharedNames(a.table.schema, b.table.schema);
  const columns = namesOf(a.table.schema).size;
  if (wordsA.length + wordsB.length === 0) return shared >= 0.5;
  const isWholeTable = isTableFormat(a.table.schema.format);
  if (isWholeTable || (LAYER.test(wordsA[0] ?? "") && wordsA[1] !== wordsB[1])) return false;
  if (shared === 0 || !typesMostlyAgree(a.table.schema, b.table.schema)) return false;
  if (wordsA[0] === wordsB[0] || (!isAnonymous(lastFolder(a.template)) && columns > 2))
    return areKin(a.table.schema, b.table.schema);
  return shared === 1 && (columns > 2 || !isAnonymous(lastFolder(a.template)));
}

/** A number in a folder's name is a wildcard only if it varies: `sp500/` stays as it is. */
function withSteadyFolder<T extends Placed>(members: Member<T>[]): Member<T>[] {
  const [first] = members;
  if (!first?.template.folders.includes("*") || first.template.hasSeriesFolder) return members;
  const folder = parentOf(first.table.path);
  if (members.some(({ table }) => parentOf(table.path) !== folder) || /(^|\/)\d+(\/|$)/.test(folder)) return members;
  return members.map(({ table }) => ({ table, template: templateOf(table.path, folder, table.schema.table) }));
}

const formatFamily = ({ format }: Schema): string => format.replace(/^tsv$/, "csv").replace(/^jsonl$/, "json");

/** Sorts tables into the datasets that a person would: by the shape of their paths, checked against their columns. */
export function familiesOf<T extends Placed>(tables: T[], takenNames: Iterable<string> = []): Family<T>[] {
  const members = tables
    .toSorted(byPath)
    .map((table) => ({ table, template: templateOf(table.path, table.fixed, table.schema.table) }));
  generaliseLikeFolders(members.filter(({ table }) => table.apart === undefined));
  const places = groupBy(
    members,
    ({ table, template }) => `${template.folders}\0${template.table}\0${formatFamily(table.schema)}\0${table.apart}`,
  );
  const families = [...places.values()].flatMap((neighbours) => {
    const series = [...groupBy(neighbours, ({ template }) => template.stem).values()].flatMap(splitNumbered);
    const founder = (members: Member<T>[]) => members[0] as Member<T>;
    const clusters = cluster(
      series,
      (each) => cluesOf(founder(each)),
      (a, b) => areSiblings(founder(a), founder(b)),
    );
    return clusters.map((related) => withSteadyFolder(related.flat()));
  });
  const names = nameDatasets(families, takenNames);
  return families.map((family, at) => ({
    name: names[at] as string,
    tables: family.map(({ table }) => table).sort(byPath),
    templates: [...new Map(family.map(({ template }) => [template.stem + template.ending, template])).values()],
  }));
}

/** Its file names say nothing, so any other file of its kind in the folder will belong to it too. */
export function ownsFolder({ templates }: Family<Placed>): boolean {
  const firstWords = new Set(templates.map(({ stem }) => telling(wordsOf(stem))[0]));
  return firstWords.size > 1 || firstWords.has(undefined);
}
