import { obtain } from "../support/collections.js";
import type { Codebase, Target } from "./language.js";
import { looseMention } from "./mentions.js";
import { resolverOf } from "./paths.js";
import { StartingPoints } from "./starting-points.js";

/** The files of a repository at one commit. */
export interface Sources {
  files: readonly string[];
  text(file: string): string | undefined;
  /** The first few kilobytes of a file in the working tree, which hold a table's header. */
  start?(file: string): string | undefined;
  /** For the base: the files of code that differ from the working tree's. */
  edited?: readonly string[];
}

const LEAST_STEPS = 2_000_000;
const STEPS_FOR_A_FILE = 500;

/** A map holds each file's text by its path. `other` is the working tree, where `sources` are the base. */
export function codebaseOf(
  sources: Sources | Map<string, string>,
  targets: readonly Target[],
  other?: Codebase,
): Codebase {
  const { files, text, edited }: Sources =
    sources instanceof Map ? { files: [...sources.keys()], text: (file: string) => sources.get(file) } : sources;
  const mention = looseMention(targets);
  const changed = new Set(edited);
  const mentioning = new Map<string, boolean | undefined>();
  const isMentioning = (file: string) =>
    obtain(mentioning, file, () => {
      if (other && edited && !changed.has(file)) return other.isMentioning(file);
      const content = text(file);
      return content === undefined ? undefined : mention.test(content);
    });
  let resolver: Codebase["resolve"] | undefined;
  const resolve: Codebase["resolve"] = (written, from) => {
    resolver ??= resolverOf(files, targets);
    return resolver(written, from);
  };
  const starts = new StartingPoints(targets, resolve);
  return {
    files,
    targets,
    text,
    mentionsTarget: (content) => mention.test(content),
    isMentioning,
    mayName: (code, from) => mention.test(code) && starts.mayName(code, from),
    startingPoints: (some) => starts.among(some.filter(isMentioning), text),
    passedOver: starts.passedOver,
    budget: { steps: LEAST_STEPS + STEPS_FOR_A_FILE * files.length },
    resolve,
  };
}
