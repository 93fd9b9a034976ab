import type { Uses } from "../model/report/finding.js";
import { obtain } from "../support/collections.js";
import { escapeRegExp } from "../support/glob.js";
import { type BrokenUse, deadPathsIn, missingColumns, missingPath } from "./broken-uses.js";
import type { Sources } from "./codebase.js";
import { withoutComments } from "./comments.js";
import { type Dependence, dependenceOn } from "./dependence.js";
import { downstreamOf } from "./downstream.js";
import { Edits } from "./edits.js";
import type { Place, Target, Use } from "./language.js";
import { blankLinesAbove } from "./layout.js";
import { fileOf } from "./paths.js";
import { readersOf, roleOf } from "./roles.js";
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

/** One commit's code, and what the search found in it. */
interface Side {
  code: Sources;
  usage: Usage;
  holds(file: string, name: string, isExact: boolean): boolean;
}

/** Words that any program holds. As a column's name, such a word counts only in quotes or after a mark: `row.from`. */
const COMMON_WORD =
  /^(.{1,2}|and|class|const|data|def|default|end|file|for|from|func|import|key|let|name|new|path|return|string|test|text|time|type|value|var)$/i;

function sideOf(code: Sources, usage: Usage): Side {
  const texts = new Map<string, string>();
  const holds = (file: string, name: string, isExact: boolean) => {
    const start = COMMON_WORD.test(name)
      ? String.raw`(?:[.:$@{,]|["'\x60][^"'\x60\n]{0,200}(?<![\p{L}\p{N}_./])(?=[^\n]{0,200}["'\x60]))`
      : String.raw`(?<![\p{L}\p{N}_])`;
    const word = new RegExp(String.raw`${start}${escapeRegExp(name)}(?![\p{L}\p{N}_])`, isExact ? "u" : "iu");
    return word.test(obtain(texts, file, () => withoutComments(file, code.text(file) ?? "")));
  };
  return { code, usage, holds };
}

const NO_DEPENDENCE: Dependence = { places: [], isBroken: false };

const isProven = ({ certainty }: Place): boolean => certainty === "proven";

/** `isEdited`: the change wrote this line, so its positions are the new file's and not the old one's. */
function dependenceIn(side: Side, subject: Subject, blankLines: number, isEdited = (_: Place) => false): Dependence {
  const { change, target } = subject;
  const { order, column_name, renamed_to } = change;
  const displaced = order?.before.filter((column, at) => order.after[at] !== column);
  const isOrderKnown = order !== undefined || change.drift_status !== "DROPPED_COLUMN";
  const [reads = [], named = []] = [side.usage.reads.get(target.name), side.usage.named.get(target.name)];
  const uses = (side.usage.uses.get(target.name) ?? []).flatMap((use): Use[] => {
    if (!use.needs?.some(({ kind }) => kind === "position")) return [use];
    if (isEdited(use)) return change.drift_status === "COLUMN_ORDER" ? [] : [{ ...use, certainty: "possible" }];
    return [isOrderKnown ? use : { ...use, certainty: "possible" }];
  });
  const differsInCase = column_name?.toLowerCase() === renamed_to?.toLowerCase();
  const holds = (file: string, name: string) => side.holds(file, name, differsInCase);
  return dependenceOn({ ...subject, reads, uses, named, holds, displaced, blankLines });
}

/** The base's uses in files that now have none. An edited line that is still broken is thus never called mended. */
function mendedOf(then: Dependence, now: Dependence, base: BaseTree): Place[] {
  const remaining = then.isBroken && !now.isBroken ? [] : now.places;
  const files = new Set(remaining.map(({ file }) => file));
  return then.places.filter((place) => isProven(place) && !files.has(base.pathNow(place.file)));
}

/**
 * A name or a path that is gone breaks every line that still has it. A column of another type is still named, so its
 * uses count as seen to if the change edits how their file reads or uses it.
 */
function remainingOf(now: Dependence, { change, target }: Subject, usage: Usage, edits: Edits, isFixture: boolean) {
  if (change.drift_status.startsWith("DROPPED_")) return now.places;
  const lines = [...now.places, ...(usage.reads.get(target.name) ?? [])];
  const seenTo = new Set(
    lines
      .filter((place) => (isFixture || !isProven(place) ? edits.files.has(place.file) : edits.wrote(place)))
      .map(({ file }) => file),
  );
  return now.places.filter(({ file }) => !seenTo.has(file));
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
  const now = sideOf(code, await search(code, sought, contract));
  const { usage } = now;
  for (const gap of usage.gaps.slice(0, 3)) setting.note(`Some uses may be missing. ${gap}`);

  const changes = subjects.filter(({ change }) => change.drift_status !== "BROKEN_USE");
  const isSuspect =
    changes.length + deadPaths.length > 0 || [...usage.uses.values()].flat().some(({ absent }) => absent);
  const tree = isSuspect ? base?.tree : undefined;
  const before = tree && sideOf(tree, await search(tree, sought, contract, usage));
  const sides = before ? [now, before] : [now];
  const roles = new Map<Target, Uses["role"]>();
  const roleFor = (target: Target) =>
    obtain(roles, target, () => {
      const { role, evidence } = roleOf(target, sides);
      return { role, evidence: { ...evidence, ...(evidence.file !== undefined && { file: shown(evidence.file) }) } };
    });
  const listing = (places: Place[]) => ({
    usedBy: listOf(places, shown),
    downstream: downstreamOf(places, usage.models, shown),
    ...{ searched: usage.searched, url },
  });

  const oldFiles = tree && new Set(tree.files);
  const unparsed = [...usage.passes.values()].flatMap(({ analysis }) => analysis.unparsed ?? []);
  const isBlind = usage.gaps.length > unparsed.length;
  /** A file that does not parse hides no path, as those are found in its text. It may hide a column that it names. */
  const mayHide = (file: string, { change: { column_name, drift_status } }: Subject): boolean =>
    column_name !== null &&
    now.holds(file, column_name.replace(/^.*\.|\[\]/g, ""), false) &&
    (drift_status === "DROPPED_COLUMN" || !edits.files.has(file));

  function usesOf(subject: Subject): Uses {
    const { change, target } = subject;
    const blankLines = change.aspect === "header" ? blankLinesAbove(change, code.text(target.paths.at(-1) ?? "")) : 0;
    const reads = usage.reads.get(target.name) ?? [];
    const role = base && roleFor(target);
    // A new fixture is compared with its neighbours, but code that opens it by its own name was written for it.
    const isOwnTable =
      role?.role === "fixture" &&
      change.drift_status !== "DROPPED_COLUMN" &&
      !target.paths.some((path) => oldFiles?.has(fileOf(path)) ?? true) &&
      reads.every(({ paths }) => paths.every((path) => target.paths.includes(path)));
    const found = isOwnTable ? NO_DEPENDENCE : dependenceIn(now, subject, blankLines, (place) => edits.wrote(place));
    const then = before && dependenceIn(before, subject, blankLines);
    const mended = tree && then ? mendedOf(then, found, tree) : [];
    const listed = new Set<Place>([...found.places, ...(found.others ?? [])]);
    const unfollowed = reads.filter((read) => !read.followed && !listed.has(read));
    const hadReader = reads.some(isProven) || mended.length > 0;
    const isIncomplete = isBlind || unparsed.some((file) => mayHide(file, subject));
    const remaining = remainingOf(found, subject, usage, edits, role?.role === "fixture");
    // A reader that the change adds mends nothing.
    const readers = before ? [...(then?.places ?? []), ...readersOf(target, before.usage)] : [];
    return {
      ...listing([...listed]),
      isBroken: found.isBroken && found.places.some(isProven),
      isUnused: hadReader && listed.size + unfollowed.length + usage.gaps.length === 0,
      remaining: remaining.some(isProven) ? "proven" : remaining.length > 0 || isIncomplete ? "possible" : undefined,
      edited: readers.some(({ file }) => edits.files.has(file)) ? "readers" : edits.hasCode ? "other" : undefined,
      role,
      ...(isIncomplete && { incomplete: true }),
      mended: listOf(mended, shown),
      unfollowed: change.column_name === null ? [] : listOf(unfollowed, shown),
    };
  }

  function brokenUses(tree: BaseTree, { usage: old }: Side): BrokenUse[] {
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
    return [
      ...[...columns].flatMap(([target, names]) =>
        names.length > 0 && target.paths.some(isThere)
          ? missingColumns(target, names, usage, (file, column) => wasBroken.has(`${file}\0${column}`))
          : [],
      ),
      ...deadPaths.flatMap((dead) => missingPath(dead, usage, (file) => lostTheirPaths.has(file))),
    ];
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
