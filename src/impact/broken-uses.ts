// The new code against the new data: reads of a column or a path that is not there.

import { posix } from "node:path";
import { endingOf, fileOf } from "../formats/names.js";
import { isTestCode } from "../gate/discover/test-paths.js";
import { isProven } from "../model/report/uses.js";
import { groupBy } from "../support/collections.js";
import { escapeRegExp } from "../support/glob.js";
import { baseName, foldersAbove } from "../support/paths.js";
import { nearMiss } from "../support/suggest.js";
import type { Sources } from "./codebase.js";
import type { Edits } from "./edits.js";
import type { CodePlace, Target } from "./language.js";
import type { Side } from "./mends.js";
import { stemOf } from "./named-paths.js";
import { pathLiteralsIn } from "./path-literals.js";
import type { Usage } from "./search.js";
import type { BaseTree } from "./sources.js";
import type { Subject } from "./targets.js";

export interface BrokenUse {
  target: Target;
  /** A column, or with `isPath` a path. */
  missing: string;
  isPath?: true;
  /** The real name that is most like it. */
  nearest: string | undefined;
  places: CodePlace[];
}

/** `columns` are those that the target has now. `wasBroken`: the base already read that name in that file. */
export function missingColumns(
  target: Target,
  columns: string[],
  usage: Usage,
  wasBroken: (file: string, column: string) => boolean,
): BrokenUse[] {
  const own = new Set(target.paths);
  const absent = (usage.uses.get(target.name) ?? []).filter(
    ({ absent, certainty, file, column }) =>
      absent && certainty === "proven" && !wasBroken(file, column) && !target.paths[0]?.includes(`/${column}=`),
  );
  // Such a line also reads files that the change leaves alone, which may have more columns.
  const readsOthers = usage.reads.get(target.name)?.some(({ paths }) => paths.some((path) => !own.has(path)));
  return Array.from(
    groupBy(absent, ({ column }) => column),
    ([missing, places]) => {
      return { target, missing, nearest: nearMiss(missing, columns), places };
    },
  ).filter(({ nearest }) => nearest !== undefined || !readsOthers);
}

/** A path on a new line that leads nowhere, in the folder of a file that the change touches. */
export interface DeadPath {
  /** Searched for like any other, to learn whether the code reads it. */
  phantom: Target;
  /** The target that was most likely meant, and its file. */
  meant: Target;
  nearest: string;
  isNear: boolean;
}

const phantomAt = (path: string): Target => ({ name: `\0${path}`, paths: [path], columns: [] });

/** Each new word is compared with each moved file, so a larger move is not looked into. */
const MOST_STEMS = 50;
/** A name that differs by more letters is another thing's, as a package's model `stg_shop__orders` is beside `shop_orders`. */
const MOST_SLIPS = 2;

/** `load("citeis")` beside a new `cities.csv`, where a helper may add the folder and the ending. */
function misspeltStemsIn(code: Sources, edits: Edits, files: { meant: Target; file: string }[]): DeadPath[] {
  const byStem = new Map(files.map((each) => [stemOf(each.file), each]));
  if (byStem.size === 0 || byStem.size > MOST_STEMS) return [];
  const words = new Set(edits.written.match(/(?<=["'`])[\w-]{3,64}(?=["'`])/g));
  const present = new Set(code.files);
  return [...words].flatMap((word) => {
    const near = byStem.get(nearMiss(word, byStem.keys(), MOST_SLIPS) ?? "");
    if (!near) return [];
    const path = posix.join(near.file, "..", word + posix.extname(near.file));
    return present.has(path) ? [] : { phantom: phantomAt(path), meant: near.meant, nearest: near.file, isNear: true };
  });
}

export function deadPathsIn(code: Sources, edits: Edits, targets: Target[]): DeadPath[] {
  const present = new Set(code.files);
  const known = new Set(targets.flatMap(({ paths }) => paths.map(fileOf)));
  const files = targets.flatMap((meant) => meant.paths.map((path) => ({ meant, file: fileOf(path) })));
  const byFolder = groupBy(
    files.filter(({ file }) => present.has(file)),
    ({ file }) => `${posix.dirname(file)}\0${endingOf(file)}`,
  );
  const endings = new Set(files.map(({ file }) => endingOf(file)).filter(Boolean));
  const sign = new RegExp(String.raw`\.(?:${[...endings].map(escapeRegExp).join("|")})\b`, "i");
  // Words before a name are a command's, unless names here have spaces.
  const notInNames = files.some(({ file }) => file.includes(" ")) ? /[*{$%:]| -/ : /[*{$%: ]/;
  const isWanted = (path: string) => endings.has(endingOf(path)) && !notInNames.test(path);
  const names = new Set(code.files.map(baseName));

  const hasMoved = ({ paths }: Target) => paths.some((path) => !present.has(fileOf(path)));
  const movedTargets = new Set(targets.filter(hasMoved));
  const moved = files.filter(({ meant, file }) => movedTargets.has(meant) && present.has(file));
  const found = new Map(misspeltStemsIn(code, edits, moved).map((dead) => [dead.phantom.paths[0] ?? "", dead]));
  for (const path of known) found.delete(path);
  for (const from of edits.files) {
    for (const {
      line,
      spellings: [written],
      isOutput,
    } of pathLiteralsIn(from, code.text(from) ?? "", sign, isWanted)) {
      if (written === undefined) continue;
      const tried = foldersAbove(from).map((folder) => posix.join(folder, written));
      const isThere = tried.some((path) => present.has(path) || known.has(path));
      if (isOutput || isThere || (!written.includes("/") && names.has(written)) || !edits.wrote({ file: from, line }))
        continue;
      const path = tried.find((each) => byFolder.has(`${posix.dirname(each)}\0${endingOf(each)}`));
      const beside = byFolder.get(`${posix.dirname(path ?? "")}\0${endingOf(written)}`) ?? [];
      const near = nearMiss(
        stemOf(written),
        beside.map(({ file }) => stemOf(file)),
      );
      const { meant, file } = beside.find((each) => stemOf(each.file) === near) ?? beside[0] ?? {};
      if (!path || !meant || !file) continue;
      found.set(path, { phantom: phantomAt(path), meant, nearest: file, isNear: near !== undefined });
    }
  }
  return [...found.values()];
}

/** `lostItsPath`: on the base, this file of code named a file that the change has moved. */
export function missingPath(
  { phantom, meant, nearest, isNear }: DeadPath,
  { reads, writes, named }: Usage,
  lostItsPath: (file: string) => boolean,
): BrokenUse[] {
  const literals = named.get(phantom.name) ?? [];
  if (writes.has(phantom.name) || literals.some(({ isOutput }) => isOutput)) return [];
  // A test may well ask for a file that is not there.
  const typos = isNear ? (reads.get(phantom.name) ?? []).filter(({ file }) => !isTestCode(file)) : [];
  // A folder or a pattern also leads to the files that are there.
  const stale = literals.filter(({ file, by }) => by === "path" && lostItsPath(file) && (isNear || !isTestCode(file)));
  const places = [...typos, ...stale].filter(
    ({ certainty, paths }) => certainty === "proven" && paths.every((path) => phantom.paths.includes(path)),
  );
  return places.length > 0 ? [{ target: meant, missing: phantom.paths[0] ?? "", isPath: true, nearest, places }] : [];
}

/** A line of the base. */
type OldLine = Pick<CodePlace, "file" | "line">;

/** The names that stand where these lines had `from`, and are nearly `to`, with the new lines that have each. */
function slipsIn(lines: OldLine[], [from, to]: [string, string], tree: BaseTree, edits: Edits) {
  const oldName = new RegExp(String.raw`(?<=["'\x60/\s:.$])${escapeRegExp(from)}(?![\w-])`, "g");
  const newName = /^[\w-]+$/.test(to) ? /^[\w-]+/ : /^[^"'`]+/;
  const found = [...groupBy(lines, ({ file }) => file)].flatMap(([before, own]) => {
    const [file, texts] = [tree.pathNow(before), tree.text(before)?.split("\n") ?? []];
    const spots = own.flatMap(({ line }) => [...(texts[line - 1] ?? "").trim().matchAll(oldName)]);
    return edits.linesIn(file).flatMap(({ line, text }) => {
      const now = text.trim();
      const names = spots.flatMap(({ input, index }) => {
        // A variable may have been renamed along with it: `city = row["ctiy"]`.
        const starts = [input.slice(0, index), input.slice(0, index).replaceAll(from, to)];
        const rest = now.slice(starts.find((start) => now.startsWith(start))?.length ?? now.length);
        const name = newName.exec(rest)?.[0] ?? "";
        return rest.charAt(name.length) === input.charAt(index + from.length) ? name : [];
      });
      return [...new Set(names)]
        .filter((name) => name !== "" && name !== from && name !== to && nearMiss(name, [to]))
        .map((name) => ({ name, place: { file, line, certainty: "proven" as const } }));
    });
  });
  const byName = groupBy(found, ({ name }) => name);
  return Array.from(byName, ([name, all]) => ({ name, places: all.map(({ place }) => place) }));
}

/**
 * A file is renamed, and a line that named it now has a name that is nearly the new one, and is no file's. This needs
 * no folder, so it holds for `ref("ordres")` and for `fixture("ordres.csv")` too.
 */
export function misspeltFiles(subjects: Subject[], old: Usage, tree: BaseTree, code: Sources, edits: Edits) {
  const moved = subjects.filter(({ change }) => change.drift_status === "DATASET_MOVED");
  const stems = new Set(moved.length > 0 ? code.files.map(stemOf) : []);
  return moved.flatMap(({ target, paths, oldPaths }) => {
    const [from, to] = [fileOf(oldPaths[0] ?? ""), fileOf(paths[0] ?? "")];
    const named = (old.named.get(target.name) ?? []).filter(({ by }) => by === "path" || by === "stem");
    const lines = [
      ...named.filter(({ isOutput }) => !isOutput),
      ...(old.reads.get(target.name) ?? []).filter(isProven),
    ];
    return slipsIn(lines, [stemOf(from), stemOf(to)], tree, edits)
      .filter(({ name }) => !stems.has(name))
      .map(({ name, places }): BrokenUse => {
        return { target, missing: posix.join(to, "..", name + posix.extname(to)), isPath: true, nearest: to, places };
      });
  });
}

/** A reader may fold a header, so that `Home City` is asked for as `home_city` or `homeCity`. */
function isFolded(name: string, column: string): boolean {
  const isSnakeCase = [name, column].every((each) => /^[a-z\d_]+$/.test(each));
  const [a, b] = [name, column].map((each) => each.toLowerCase().replace(/[\W_]/g, ""));
  return a === b && !isSnakeCase;
}

/** The same for a renamed column, where its rows could not be followed to that line. */
export function misspeltColumns({ change, target }: Subject, now: Side, before: Side, tree: BaseTree, edits: Edits) {
  const { drift_status, column_name: from, renamed_to: to } = change;
  if (drift_status !== "DROPPED_COLUMN" || !from || !to) return [];
  const reads = before.usage.reads.get(target.name) ?? [];
  const uses = before.usage.uses.get(target.name)?.filter(({ column }) => column === from) ?? [];
  const readers = new Set([...reads, ...uses].map(({ file }) => tree.pathNow(file)));
  const spelling = (file: string) =>
    before.names.linesWith(file, from, readers.has(tree.pathNow(file)) ? "key" : "quoted");
  const lines = reads.every(({ followed }) => followed) ? uses : [...edits.files].flatMap(spelling);
  return slipsIn(lines, [from, to], tree, edits).flatMap(({ name, places: all }): BrokenUse[] => {
    // Far from a reader, `city` beside a column `city_name` is more likely a field of something else.
    const isAkin = name.startsWith(to) || to.startsWith(name);
    const isOwn = (file: string) =>
      before.names.holds(tree.pathBefore(file), name, "word", true) || now.names.holds(file, name, "variable", true);
    const places = all.filter(({ file }) => (readers.has(file) || !isAkin) && !isOwn(file));
    const isMiss = places.length > 0 && !target.columns.includes(name) && !isFolded(name, to);
    return isMiss ? [{ target, missing: name, nearest: to, places }] : [];
  });
}
