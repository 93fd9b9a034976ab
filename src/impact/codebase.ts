import type { Codebase, Target } from "./language.js";
import { looseMention } from "./mentions.js";
import { resolverOf } from "./paths.js";

/** The files of a repository at one commit. */
export interface Sources {
  files: readonly string[];
  text(file: string): string | undefined;
}

const LEAST_STEPS = 5_000_000;
const STEPS_FOR_A_FILE = 500;

/** A map holds each file's text by its path. */
export function codebaseOf(sources: Sources | Map<string, string>, targets: readonly Target[]): Codebase {
  const { files, text } =
    sources instanceof Map ? { files: [...sources.keys()], text: (file: string) => sources.get(file) } : sources;
  const mention = looseMention(targets);
  let resolve: Codebase["resolve"] | undefined;
  return {
    files,
    targets,
    text,
    mentionsTarget: (content) => mention.test(content),
    startingPoints: (some) => some.filter((file) => mention.test(text(file) ?? "")),
    budget: { steps: LEAST_STEPS + STEPS_FOR_A_FILE * files.length },
    resolve(written, from) {
      resolve ??= resolverOf(files, targets);
      return resolve(written, from);
    },
  };
}
