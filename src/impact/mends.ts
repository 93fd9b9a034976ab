// Which uses a change mends, and which it leaves as they were.

import { fileOf } from "../formats/names.js";
import { isProven } from "../model/report/uses.js";
import { obtain } from "../support/collections.js";
import { baseName } from "../support/paths.js";
import type { Sources } from "./codebase.js";
import { type ColumnNames, type Spelling, spelled } from "./column-names.js";
import { type Dependence, dependenceOn, wordOf } from "./dependence.js";
import type { Edits } from "./edits.js";
import type { CodePlace, Use } from "./language.js";
import { COMMON_WORD } from "./mentions.js";
import { type NamedPath, namesFolderOf } from "./named-paths.js";
import type { Usage } from "./search.js";
import type { BaseTree } from "./sources.js";
import { columnsOf, type Subject } from "./targets.js";

/** One commit's code, and what the search found in it. */
export interface Side {
  code: Sources;
  usage: Usage;
  names: ColumnNames;
}

/** What the change itself has done to the code, which the base knows nothing of. */
interface Rewritten {
  /** It wrote this line, so its positions are the new file's and not the old one's. */
  isEdited(place: CodePlace): boolean;
  /** This file may still hold the name, but no longer as the column's. */
  isMended(file: string, name: string, how: Spelling): boolean;
  /** This line has only the file's name, and the change has written the new folder where it may be added. */
  hasNewFolder(path: NamedPath): boolean;
}

/** Languages in which no bare word is a column, as it is in R, Stata or a shell. */
const QUOTES_COLUMNS = /\.(py|[cm]?[jt]sx?|rb|php|go|rs|java|kt|scala|cs|swift|dart|exs?|c|cc|cpp)$/;

export function dependenceIn(side: Side, subject: Subject, blankLines: number, rewritten?: Rewritten): Dependence {
  const { change, target } = subject;
  const { order, column_name, renamed_to } = change;
  const displaced = order?.before.filter((column, at) => order.after[at] !== column);
  const isOrderKnown = order !== undefined || change.drift_status !== "DROPPED_COLUMN";
  const reads = side.usage.reads.get(target.name) ?? [];
  const named = (side.usage.named.get(target.name) ?? []).map((path) =>
    rewritten?.hasNewFolder(path) ? { ...path, certainty: "possible" as const } : path,
  );
  const uses = (side.usage.uses.get(target.name) ?? []).flatMap((use): Use[] => {
    if (!use.needs?.some(({ kind }) => kind === "position")) return [use];
    if (rewritten?.isEdited(use))
      return change.drift_status === "COLUMN_ORDER" ? [] : [{ ...use, certainty: "possible" }];
    return [isOrderKnown ? use : { ...use, certainty: "possible" }];
  });
  const differsInCase = column_name?.toLowerCase() === renamed_to?.toLowerCase();
  const holds = (file: string, name: string, how: Spelling) =>
    side.names.holds(file, name, how, differsInCase) && !rewritten?.isMended(file, name, how);
  return dependenceOn({ ...subject, reads, uses, named, holds, displaced, blankLines });
}

export function rewrittenFor(
  { change, paths, oldPaths }: Subject,
  then: Dependence,
  sides: [Side, Side],
  tree: BaseTree,
  edits: Edits,
): Rewritten {
  const [now, before] = sides;
  const wereFollowed = new Set(then.places.filter(isProven).map(({ file }) => tree.pathNow(file)));
  const isFollowed = (file: string) => now.usage.understood.has(file) && wereFollowed.has(file);
  // Where a column is asked for in quotes, a bare word is a variable or a class: `town := row["city"]`.
  const isUnquoted = (file: string, name: string) => {
    if (!before.names.holds(tree.pathBefore(file), name, "quoted") || now.names.holds(file, name, "quoted"))
      return false;
    const mayBeBare =
      !QUOTES_COLUMNS.test(file) || now.names.holds(file, "select") || now.names.holds(file, name, "member", true);
    return !mayBeBare || edits.linesIn(file).some(({ text }) => spelled(name, "variable").test(text));
  };
  const [path = ""] = paths;
  const keepsName = change.drift_status === "DATASET_MOVED" && oldPaths.some((old) => baseName(old) === baseName(path));
  const isFolderWritten = keepsName && namesFolderOf(path, edits.written);
  const folders = new Map<string, boolean>();
  const isFolderIn = (file: string) =>
    obtain(folders, file, () =>
      edits.linesIn(file).some(({ text }) => namesFolderOf(path, text) && !text.includes(baseName(fileOf(path)))),
    );
  return {
    isEdited: (place) => edits.wrote(place),
    isMended(file, name, how) {
      if (!edits.files.has(file)) return false;
      // `orders` has become `data.orders`, so mended code still has the word.
      if (change.drift_status === "DROPPED_DATASET") return change.renamed_to?.endsWith(`.${name}`) === true;
      return (
        change.drift_status === "DROPPED_COLUMN" && ((how === "key" && isFollowed(file)) || isUnquoted(file, name))
      );
    },
    hasNewFolder: (named) =>
      isFolderWritten &&
      (named.bare === "joined" || (named.bare === "alone" && (edits.wrote(named) || isFolderIn(named.file)))),
  };
}

/** The base's uses in files that now have none. An edited line that is still broken is thus never called mended. */
export function mendedOf(then: Dependence, now: Dependence, base: BaseTree): CodePlace[] {
  const remaining = then.isBroken && !now.isBroken ? [] : now.places;
  const files = new Set(remaining.map(({ file }) => file));
  return then.places.filter((place) => isProven(place) && !files.has(base.pathNow(place.file)));
}

/** `home_town`, `Home town` or `homeTown`. A name of one word is too often something else's. */
const COMPOUND = /[\p{L}\p{N}][_ .]\p{L}|\p{Ll}\p{Lu}/u;
/** These record what a table was once called. */
const MIGRATION = /(^|\/)(migrat(e|ions?)|alembic)\//i;

/**
 * The first line of each file that the change leaves alone and that still has a lost column's name: in quotes, or as a
 * member if the change rewrote such a member. `isColumn`: nothing else here is known to have that name.
 */
export function farUsesOf(word: string, { change, target }: Subject, [now, before]: [Side, Side], edits: Edits) {
  const ways = (["quoted", "member"] as const).filter(
    (how) => how === "quoted" || [...edits.files].some((file) => before.names.holds(file, word, how, true)),
  );
  const files = COMMON_WORD.test(word) ? [] : now.names.filesWith(word).filter((file) => !MIGRATION.test(file));
  const places = files
    .filter((file) => !edits.files.has(file))
    .flatMap((file) => ways.flatMap((how) => now.names.linesWith(file, word, how)).slice(0, 1));
  const isColumn =
    places.length > 0 &&
    COMPOUND.test(word) &&
    // The author has seen the name and kept it, as in `home_town: row["home_city"]`.
    !files.some((file) => edits.files.has(file) && now.names.holds(file, word)) &&
    !places.some(({ file }) => change.renamed_to && now.names.holds(file, wordOf(change.renamed_to, target))) &&
    !now.names.isInData(word, target.paths.map(fileOf));
  return { places, isColumn };
}

/** The arguments by which a reader is told how to take values. */
const TYPING =
  /dtype|convert|thousands|decimal|\bna\b|\bna[_.]|null|parse_?date|date_?(format|parser)|types\b|autoType|schema|locale|cast|colClasses|varchar/i;
/** The words of code that says where the header is, or takes a cell's text apart. */
const PARSING = /head|names|skip|columns|sep|delim|pars|to_[if]\b|rescue|catch|except|sub\(|replace|strip|trim|split/i;
/** A call's arguments may go on for this many lines. */
const CALL_LINES = 10;

/**
 * A name or a path that is gone breaks every line that still has it. A column of another type is still named, so its
 * uses count as seen to if the change edits one in their file, or tells their reader how to take the values.
 */
export function remainingOf(
  now: Dependence,
  { change, target }: Subject,
  usage: Usage,
  edits: Edits,
  isFixture: boolean,
) {
  // A test that the change edits may keep the word for something else, as a model's field.
  if (isFixture && change.drift_status === "DROPPED_COLUMN")
    return now.places.filter((place) => isProven(place) || !edits.files.has(place.file));
  if (/^DROPPED_|_MOVED$/.test(change.drift_status)) return now.places;
  const reads = usage.reads.get(target.name) ?? [];
  const isRetyping = ({ file, line: start }: CodePlace) =>
    edits.linesIn(file).some(({ line, text }) => line >= start && line <= start + CALL_LINES && TYPING.test(text));
  const signs = [TYPING, PARSING, ...columnsOf(change, target).map((name) => spelled(wordOf(name, target), "word"))];
  const isSeenTo = (place: CodePlace, isRead: boolean) => {
    if (isFixture) return edits.files.has(place.file);
    if (!isProven(place)) return edits.linesIn(place.file).some(({ text }) => signs.some((sign) => sign.test(text)));
    return isRead && change.drift_status === "DATA_TYPE_MUTATION" ? isRetyping(place) : edits.wrote(place);
  };
  const seen = [...now.places.filter((use) => isSeenTo(use, false)), ...reads.filter((read) => isSeenTo(read, true))];
  const files = new Set(seen.map(({ file }) => file));
  return now.places.filter(({ file }) => !files.has(file));
}
