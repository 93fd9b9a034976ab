import type { Uses } from "../report/finding.js";
import { obtain } from "../support/collections.js";
import { type Dependence, dependenceOn } from "./dependence.js";
import { downstreamOf } from "./downstream.js";
import type { Place, Use } from "./language.js";
import { blankLinesAbove } from "./layout.js";
import { listOf } from "./rows.js";
import { search, type Usage } from "./search.js";
import type { BaseTree, WorkingTree } from "./sources.js";
import { type Concern, type Subject, subjectsOf } from "./targets.js";

/** The code on both sides of a change. */
export interface ImpactContext {
  code: WorkingTree;
  /** The base's code, if the change edits any. */
  baseCode(): Promise<BaseTree | undefined>;
  /** The contract names data files, and reads none. */
  contract: string | undefined;
  /** From a path in the repository to the one that the report gives. */
  shown(file: string): string;
  url: string | undefined;
  note(text: string): void;
}

const isProven = ({ certainty }: Place): boolean => certainty === "proven";

/** `isEdited`: the change wrote this line, so its positions are the new file's and not the old one's. */
function dependenceIn(usage: Usage, subject: Subject, blankLines: number, isEdited = (_: Place) => false): Dependence {
  const { change, target } = subject;
  const { order } = change;
  const displaced = order?.before.filter((column, at) => order.after[at] !== column);
  const isOrderKnown = order !== undefined || change.drift_status !== "DROPPED_COLUMN";
  const uses = (usage.uses.get(target.name) ?? []).flatMap((use): Use[] => {
    if (!use.needs?.some(({ kind }) => kind === "position")) return [use];
    if (isEdited(use)) return change.drift_status === "COLUMN_ORDER" ? [] : [{ ...use, certainty: "possible" }];
    return [isOrderKnown ? use : { ...use, certainty: "possible" }];
  });
  return dependenceOn({ ...subject, reads: usage.reads.get(target.name) ?? [], uses, displaced, blankLines });
}

function editsSince(base: BaseTree, code: WorkingTree): (place: Place) => boolean {
  const files = new Map<string, { now: string[]; before: Set<string> }>();
  const linesOf = (text = "") => text.split("\n").map((line) => line.trim());
  return ({ file, line }) => {
    const { now, before } = obtain(files, file, () => ({
      now: linesOf(code.text(file)),
      before: new Set(linesOf(base.text(file))),
    }));
    return !before.has(now[line - 1] ?? "");
  };
}

/** The base's uses in files that now have none. An edited line that is still broken is thus never called mended. */
function mendedOf(then: Dependence, now: Dependence, base: BaseTree): Place[] {
  const remaining = then.isBroken && !now.isBroken ? [] : now.places;
  const files = new Set(remaining.map(({ file }) => file));
  return then.places.filter((place) => isProven(place) && !files.has(base.pathNow(place.file)));
}

/** The lines of code that depend on each change, by its key. */
export async function findUses(concerns: Concern[], setting: ImpactContext): Promise<Map<string, Uses>> {
  const { code, contract, shown, url } = setting;
  const subjects = subjectsOf(concerns);
  const targets = [...new Set(subjects.map(({ target }) => target))];
  const usage = targets.length > 0 ? await search(code, targets, contract) : undefined;
  if (!usage?.searched) return new Map();
  for (const gap of usage.gaps.slice(0, 3)) setting.note(`Some uses may be missing. ${gap}`);
  const base = await setting.baseCode();
  const baseUsage = base && (await search(base, targets, contract, usage));
  const isEdited = base && editsSince(base, code);

  const usesOf = (subject: Subject): Uses => {
    const { change, target } = subject;
    const blankLines = change.aspect === "header" ? blankLinesAbove(change, code.text(target.paths.at(-1) ?? "")) : 0;
    const now = dependenceIn(usage, subject, blankLines, isEdited);
    const mended = base && baseUsage ? mendedOf(dependenceIn(baseUsage, subject, blankLines), now, base) : [];
    const reads = usage.reads.get(target.name) ?? [];
    const listed = new Set<Place>(now.places);
    const unfollowed = reads.filter((read) => !read.followed && !listed.has(read));
    const hadReader = reads.some(isProven) || mended.length > 0;
    return {
      usedBy: listOf(now.places, shown),
      isBroken: now.isBroken && now.places.some(isProven),
      isUnused: hadReader && now.places.length + unfollowed.length + usage.gaps.length === 0,
      searched: usage.searched,
      mended: listOf(mended, shown),
      downstream: downstreamOf(now.places, usage.models, shown),
      unfollowed: change.column_name === null ? [] : listOf(unfollowed, shown),
      url,
    };
  };
  return new Map(subjects.map((subject) => [subject.key, usesOf(subject)]));
}
