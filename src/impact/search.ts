import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../support/collections.js";
import { messageOf } from "../support/errors.js";
import { ownProcess } from "../support/own-process.js";
import { someOf } from "../support/text.js";
import { codebaseOf, type Sources } from "./codebase.js";
import type { Analysis, Codebase, Language, Model, Read, Target, Use, Write } from "./language.js";
import { LANGUAGES } from "./languages.js";
import { type NamedPath, PathFinder } from "./named-paths.js";
import { isPackageFile } from "./project-paths.js";
import { isCode, isDocs } from "./sources.js";

/** What all the languages found, by the target's name. */
export interface Usage {
  reads: Map<string, Read[]>;
  uses: Map<string, Use[]>;
  writes: Map<string, Write[]>;
  /** The lines that spell a path, in any language, and the docs that give a raw URL. */
  named: Map<string, NamedPath[]>;
  models: Model[];
  /** How many files of code were searched. */
  searched: number;
  /** Why some use may have been missed: a file that could not be opened, a language that failed. */
  gaps: string[];
  /** The files whose only fault is that they do not parse, or that too many were like them. Their text can be searched. */
  unparsed: string[];
  /** There is some other gap, which may hide anything. */
  isBlind: boolean;
  /** The files that a language answers for. */
  understood: Set<string>;
  /** What each language found, for a search of another commit to use again. */
  passes: Map<Language, Pass>;
  codebase: Codebase;
}

/** An analysis, and all that it depends on besides the targets. */
interface Pass {
  analysis: Analysis;
  sources: Sources;
  opened: Set<string>;
}

async function pass(language: Language, codebase: Codebase, earlier: Pass | undefined): Promise<Pass> {
  const isSame = ({ sources, opened }: Pass): boolean =>
    isDeepStrictEqual(sources.files, codebase.files) &&
    [...opened].every((file) => sources.text(file) === codebase.text(file));
  if (earlier && isSame(earlier)) return earlier;
  const opened = new Set<string>();
  const text = (file: string) => {
    opened.add(file);
    return codebase.text(file);
  };
  // A file that was passed over on this side may be a starting point on the other.
  for (const file of codebase.files) if (language.files.test(file) && isCode(file)) opened.add(file);
  return { analysis: await (await language.load()).analyse({ ...codebase, text }), sources: codebase, opened };
}

/** A workflow or hook that runs driftgate names the data files, and reads none of their columns. */
const isOwnSetup = (file: string, text: string): boolean => /^\..*\.ya?ml$/.test(file) && text.includes("driftgate");

/** Fewer files of code leave too little garbage to be worth loading `node:v8`, which is a twentieth of a small run. */
const MANY_FILES = 100;

/** Finds the code that reads the targets. A language is loaded only if one of its files mentions one. */
export async function search(sources: Sources, targets: Target[], ignored?: string, earlier?: Usage): Promise<Usage> {
  const code = sources.files.filter((file) => file !== ignored && isCode(file));
  if (!ownProcess.isOurs || code.length < MANY_FILES) return usageIn(sources, code, targets, earlier);
  // Each file's text is garbage at once. Node.js 24 would answer that with a young heap of 200 MB, and run no faster.
  const { setFlagsFromString } = await import("node:v8");
  const growBy = (factor: number) => setFlagsFromString(`--semi-space-growth-factor=${factor}`);
  growBy(1);
  return usageIn(sources, code, targets, earlier).finally(() => growBy(2));
}

async function usageIn(sources: Sources, code: string[], targets: Target[], earlier?: Usage): Promise<Usage> {
  const codebase = codebaseOf(sources, targets, earlier?.codebase);
  const gaps: string[] = [];
  const mentioning = code.filter((file) => {
    const isMentioning = codebase.isMentioning(file);
    if (isMentioning === undefined) gaps.push(`${file} is too large to search, or is not checked out.`);
    return isMentioning;
  });
  const passes: Usage["passes"] = new Map();
  const isNeeded = ({ files, settings }: Language) =>
    mentioning.some((file) => files.test(file)) || (settings && code.some((file) => settings.test(file)));
  for (const language of LANGUAGES.filter(isNeeded)) {
    try {
      passes.set(language, await pass(language, codebase, earlier?.passes.get(language)));
    } catch (error) {
      gaps.push(`The ${language.name} code could not be followed: ${messageOf(error)}`);
    }
  }
  const found = Array.from(passes.values(), ({ analysis }) => analysis);
  const understood = new Set(found.flatMap((analysis) => analysis.understood));
  const finder = new PathFinder(codebase);
  const named = mentioning.flatMap((file) => (isOwnSetup(file, sources.text(file) ?? "") ? [] : finder.inCode(file)));
  // In code that no language understood, each line that names a target may read it.
  const guesses = named
    .filter(({ file, isOutput, isBase }) => !understood.has(file) && !isOutput && !isBase)
    .filter(({ file, by }) => !isPackageFile(file) && (by !== "stem" || !file.endsWith(".yml")))
    .map(
      ({ target, paths, file, line }): Read => ({ target, paths, file, line, certainty: "possible", followed: false }),
    );
  const urls = sources.files.filter(isDocs).flatMap((file) => finder.rawUrlsIn(file));
  const lost = new Set(found.flatMap(({ reads }) => reads.flatMap(({ followed, target }) => (followed ? [] : target))));
  const leaving = targets.filter(({ name }) => lost.has(name));
  const rendered =
    leaving.length > 0 ? (await import("./templates/index.js")).usesInRendered(codebase, understood, leaving) : [];
  const unparsed = found.flatMap((analysis) => analysis.unparsed ?? []);
  gaps.push(...found.flatMap((analysis) => analysis.gaps ?? []));
  const isBlind = gaps.length > unparsed.length;
  const passedOver = [...codebase.passedOver].filter(([file]) => !understood.has(file));
  if (passedOver.length > 0) {
    const files = someOf(
      passedOver.map(([file]) => file),
      3,
    );
    gaps.push(`${files} hold a word of the path and a column's name, but were too many to follow.`);
  }
  const byTarget = <T extends { target: string }>(items: T[]) => groupBy(items, ({ target }) => target);
  return {
    reads: byTarget([...found.flatMap(({ reads }) => reads), ...guesses]),
    named: byTarget([...named, ...urls]),
    uses: byTarget([...found.flatMap(({ uses }) => uses), ...rendered]),
    writes: byTarget(found.flatMap(({ writes = [] }) => writes)),
    models: found.flatMap(({ models = [] }) => models),
    searched: code.length,
    gaps,
    unparsed: [...unparsed, ...passedOver.flatMap(([file, holdsStem]) => (holdsStem ? file : []))],
    isBlind,
    understood,
    passes,
    codebase,
  };
}
