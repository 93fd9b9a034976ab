import { posix } from "node:path";
import { fileOf, splitTable } from "../formats/names.js";
import { isStandIn } from "../formats/text/table/names.js";
import { withoutSeriesParts } from "../gate/discover/templates.js";
import type { Uses } from "../model/report/finding.js";
import { isProven } from "../model/report/uses.js";
import { obtain } from "../support/collections.js";
import {
  type BrokenUse,
  deadPathsIn,
  missingColumns,
  missingPath,
  misspeltColumns,
  misspeltFiles,
} from "./broken-uses.js";
import type { Sources } from "./codebase.js";
import { ColumnNames } from "./column-names.js";
import { type Dependence, wordOf } from "./dependence.js";
import { downstreamOf } from "./downstream.js";
import { Edits } from "./edits.js";
import type { CodePlace, Target } from "./language.js";
import { blankLinesAbove } from "./layout.js";
import { dependenceIn, farUsesOf, mendedOf, remainingOf, rewrittenFor, type Side } from "./mends.js";
import { softwareIn } from "./project-paths.js";
import { readersOf, roleOf, writersOf } from "./roles.js";
import { listOf } from "./rows.js";
import { search, type Usage } from "./search.js";
import type { BaseTree, WorkingTree } from "./sources.js";
import { type Concern, type Subject, subjectsOf } from "./targets.js";

/** The code on both sides of a change. */
export interface ImpactContext {
  code: WorkingTree;
  /** Only a change from a base has roles and broken uses. `tree` is its code, if the change edits any. */
  base?: { tree: BaseTree | undefined; dataFiles: ReadonlySet<string> } | undefined;
  /** The contract names data files, and reads none. */
  contract: string | undefined;
  /** From a path in the repository to the one that the report gives. */
  shown(file: string): string;
  url: string | undefined;
  note(text: string): void;
}

export interface Impact {
  /** By each concern's key. */
  uses: Map<string, Uses>;
  broken: (BrokenUse & { dataset: string; uses: Uses })[];
}

const NO_DEPENDENCE: Dependence = { places: [], isBroken: false };

/** What code has to spell to ask for the thing that changed: a column's name, or else each table's or file's. */
function namesOf({ change: { column_name }, target, isFileGone }: Subject): string[] {
  if (column_name !== null) return [wordOf(column_name, target)];
  return target.paths
    .map(splitTable)
    .map(([file, table]) => (table && !isFileGone ? wordOf(table, target) : posix.parse(file).name));
}

/** The lines of code that depend on each change, and those that the change itself breaks. */
export async function findUses(concerns: Concern[], setting: ImpactContext): Promise<Impact> {
  const { code, base, contract, shown, url } = setting;
  const edits = new Edits(code, base?.tree, base?.dataFiles ?? new Set());
  const subjects = subjectsOf(concerns.filter(({ change }) => change.drift_status !== "BROKEN_USE" || edits.hasCode));
  const targets = [...new Set(subjects.map(({ target }) => target))];
  if (targets.length === 0) return { uses: new Map(), broken: [] };
  const deadPaths = deadPathsIn(code, edits, targets);
  const sought = [...targets, ...deadPaths.map(({ phantom }) => phantom)];
  const lostWordOf = ({ change, target }: Subject) =>
    change.drift_status === "DROPPED_COLUMN" ? wordOf(change.column_name ?? "", target) : undefined;
  const lost = subjects.flatMap(namesOf);
  const sideOf = (code: Sources, usage: Usage): Side => ({ code, usage, names: new ColumnNames(code, lost) });
  const now = sideOf(code, await search(code, sought, contract));
  const { usage } = now;
  for (const gap of usage.gaps.slice(0, 3)) setting.note(`Some uses may be missing. ${gap}`);

  const changes = subjects.filter(({ change }) => change.drift_status !== "BROKEN_USE");
  const isSuspect =
    changes.length + deadPaths.length > 0 || [...usage.uses.values()].flat().some(({ absent }) => absent);
  const tree = isSuspect ? base?.tree : undefined;
  const before = tree && sideOf(tree, await search(tree, sought, contract, usage));
  const sides = before ? [now, before] : [now];
  // As it was on the base: deleting its data does not make a repository software.
  const softwareAround = softwareIn([
    ...new Set([...(before ?? now).code.files, ...concerns.flatMap(({ oldPaths }) => oldPaths.map(fileOf))]),
  ]);
  const roles = new Map<Target, Uses["role"]>();
  const roleFor = (target: Target) =>
    obtain(roles, target, () => {
      const { role, evidence } = roleOf(target, sides, softwareAround(target.paths));
      return { role, evidence: { ...evidence, ...(evidence.file !== undefined && { file: shown(evidence.file) }) } };
    });
  const listing = (places: CodePlace[]) => ({
    usedBy: listOf(places, shown),
    downstream: downstreamOf(places, usage.models, shown),
    ...{ searched: usage.searched, url },
  });

  const { unparsed, isBlind } = usage;
  /** A file that does not parse hides no path, as those are found in its text. It may hide a column that it names. */
  const mayHide = (file: string, { change: { column_name, drift_status } }: Subject): boolean =>
    column_name !== null &&
    now.names.holds(file, column_name.replace(/^.*\.|\[\]/g, "")) &&
    (drift_status === "DROPPED_COLUMN" || !edits.files.has(file));

  function usesOf(subject: Subject): Uses {
    const { change, target } = subject;
    const blankLines = change.aspect === "header" ? blankLinesAbove(change, code.text(target.paths.at(-1) ?? "")) : 0;
    const reads = usage.reads.get(target.name) ?? [];
    const role = base && roleFor(target);
    // A new file is compared with its neighbours, but code that opens it by its own name was written for it.
    const surest = reads.some(isProven) ? reads.filter(isProven) : reads;
    const hasOwnReaders =
      subject.isNew && surest.every(({ paths }) => paths.every((path) => target.paths.includes(path)));
    const isOwnTable = hasOwnReaders && tree && role?.role === "fixture" && change.drift_status !== "DROPPED_COLUMN";
    const then = before && dependenceIn(before, subject, blankLines);
    const rewritten = tree && then && rewrittenFor(subject, then, [now, before], tree, edits);
    const found = isOwnTable ? NO_DEPENDENCE : dependenceIn(now, subject, blankLines, rewritten);
    const mended = tree && then ? mendedOf(then, found, tree) : [];
    const places = new Set<CodePlace>([...found.places, ...(found.others ?? [])]);
    const unfollowed = reads.filter((read) => !read.followed && !places.has(read));
    const hadReader = reads.some(isProven) || mended.length > 0;
    const isIncomplete = isBlind || unparsed.some((file) => mayHide(file, subject));
    const remaining = remainingOf(found, subject, usage, edits, role?.role === "fixture");
    // A reader that the change adds mends nothing, unless the file is new too, and no date or part of a series.
    const isTheirOwn =
      hasOwnReaders && !target.paths.some((path) => path.includes("=") || withoutSeriesParts(path) !== path);
    const readers = before
      ? [
          ...(then?.places ?? []),
          ...(before.usage.uses.get(target.name) ?? []).filter(isProven),
          ...readersOf(target, isTheirOwn ? usage : before.usage),
        ]
      : [];
    // Editing a writer mends nothing, even if it also reads the file.
    const writers = new Set(sides.flatMap((side) => writersOf(target, side.usage)).map(({ file }) => file));
    const isMend = (file: string) => edits.files.has(file) && !writers.has(file);
    const isInSoftware = role !== undefined && softwareAround(target.paths) !== undefined;
    // Where an importer hands the rows on, the code that stops spelling a lost column was among their readers.
    const isHandedOn = isInSoftware && role.role === "internal" && unfollowed.length > 0;
    const word = isHandedOn ? lostWordOf(subject) : undefined;
    const dropsWord = (file: string) => isMend(file) && !now.names.holds(tree?.pathNow(file) ?? file, word ?? "");
    const editsReaders =
      readers.some(({ file }) => isMend(file)) ||
      (mended.length > 0 && edits.hasCode) ||
      (word !== undefined && before?.names.isAnywhere(word, "word", dropsWord) === true);
    const edited = editsReaders ? "readers" : edits.hasCode ? "other" : undefined;
    // Rows that could not be followed may reach any line that quotes the column.
    const isAtRisk = edited && role?.role !== "published" && !subject.isNew && unfollowed.length > 0;
    const lostWord = isAtRisk && remaining.length === 0 ? lostWordOf(subject) : undefined;
    const far = lostWord && before ? farUsesOf(lostWord, subject, [now, before], edits) : undefined;
    const quoting = far?.isColumn || edited === "other" || role?.role === "internal" ? (far?.places ?? []) : [];
    if (far?.isColumn) remaining.push(...far.places);
    const isUnnamed =
      role?.role === "internal" &&
      !editsReaders &&
      remaining.length === 0 &&
      isInSoftware &&
      // Code takes a column that has no name by its position.
      !isStandIn(change.column_name ?? "") &&
      !namesOf(subject).some((name) => now.names.isAnywhere(name, change.column_name === null ? "quoted" : "word"));
    return {
      ...listing([...places, ...quoting]),
      isBroken: found.isBroken && found.places.some(isProven),
      isUnused: hadReader && places.size + unfollowed.length + usage.gaps.length === 0,
      isStillSpelled: quoting.length + found.places.length > 0 && change.drift_status === "DROPPED_COLUMN",
      isInSoftware,
      isUnnamed,
      isUnread: sides.every((side) => readersOf(target, side.usage).length === 0),
      hasStrictReader: reads.some((read) => isProven(read) && !read.options?.keepsText),
      remaining: remaining.some(isProven) ? "proven" : remaining.length > 0 || isIncomplete ? "possible" : undefined,
      edited,
      role,
      ...(isIncomplete && { incomplete: true }),
      mended: listOf(mended, shown),
      unfollowed: change.column_name === null ? [] : listOf(unfollowed, shown),
    };
  }

  function brokenUses(tree: BaseTree, before: Side): BrokenUse[] {
    const old = before.usage;
    const present = new Set(code.files);
    const columns = new Map(subjects.map(({ target, columns }) => [target, columns]));
    const isThere = (path: string) => present.has(fileOf(path));
    const moved = [...old.named.values()].flat().filter(({ paths }) => !paths.some(isThere));
    const lostTheirPaths = new Set(
      moved.filter(({ target }) => !target.startsWith("\0")).map(({ file }) => tree.pathNow(file)),
    );
    const wasBroken = new Set(
      [...old.uses.values()]
        .flat()
        .flatMap(({ absent, file, column }) => (absent ? `${tree.pathNow(file)}\0${column}` : [])),
    );
    const followed = [
      ...[...columns].flatMap(([target, names]) =>
        names.length > 0 && target.paths.some(isThere)
          ? missingColumns(target, names, usage, (file, column) => wasBroken.has(`${file}\0${column}`))
          : [],
      ),
      ...deadPaths.flatMap((dead) => missingPath(dead, usage, (file) => lostTheirPaths.has(file))),
    ];
    const said = new Set(followed.map(({ missing }) => missing));
    const misspelt = [
      ...misspeltFiles(changes, old, tree, code, edits),
      ...changes.flatMap((subject) => misspeltColumns(subject, now, before, tree, edits)),
    ];
    return [...followed, ...misspelt.filter(({ missing }) => !said.has(missing))];
  }

  const datasets = new Map(subjects.map(({ target, dataset }) => [target, dataset]));
  return {
    uses: new Map(changes.map((subject) => [subject.key, usesOf(subject)])),
    broken: (tree && before ? brokenUses(tree, before) : []).map((use) => ({
      ...use,
      dataset: datasets.get(use.target) ?? "",
      uses: { ...listing(use.places), isBroken: true, isUnused: false, mended: [], unfollowed: [] },
    })),
  };
}
