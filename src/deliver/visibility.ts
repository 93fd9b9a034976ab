// A value is shown only to those who could already read it. Every command's report passes through here.
import { rmSync } from "node:fs";
import { forkOf, isPullRequestEvent, readPayload } from "../github/event.js";
import type { Options } from "../options/index.js";
import { openedBase } from "../plan/base.js";
import { masked } from "../report/masking.js";
import type { Report } from "../report/report.js";
import type { Git } from "../storage/git/git.js";
import { isInside, isUri, locate, pathFrom } from "../storage/locations.js";
import { obtain } from "../support/collections.js";
import type { Context } from "../support/context.js";
import { repositoryPaths } from "./repository-paths.js";

/** A public workflow may check out a private repository. */
async function isAnotherRepository(git: Git, { env }: Context): Promise<boolean> {
  if (!env.GITHUB_REPOSITORY) return false;
  const url = (await git.ask(["config", "--get", "remote.origin.url"])) ?? "";
  const name = /^(?:https?:|ssh:|[^/]+@).*[/:]([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(url)?.[1]?.toLowerCase();
  const fork = isPullRequestEvent(env) ? forkOf(readPayload(env))?.head : undefined;
  return name !== undefined && ![env.GITHUB_REPOSITORY, fork].some((own) => own?.toLowerCase() === name);
}

type ClearTest = (location: string) => boolean | undefined;
const clearTests = new WeakMap<Context, Promise<ClearTest>>();

/** Tells whether this repository holds a file in the clear. Whatever git cannot vouch for is private. */
export const clearFiles = (context: Context): Promise<ClearTest> =>
  obtain(clearTests, context, async () => {
    try {
      const checkout = await (await import("../plan/base-from-git.js")).checkoutOf(context);
      const [isClear, isForeign] = await Promise.all([
        (await import("../storage/git/in-the-clear.js")).heldInTheClear(checkout),
        isAnotherRepository(checkout.git, context),
      ]);
      return isForeign ? () => false : isClear;
    } catch {
      return () => false;
    }
  });

/** Tells which of a report's files git does not hold in the clear. Nothing if any value may come from such a file. */
async function privateFiles(report: Report, { previous }: Options, context: Context) {
  const { cwd } = context;
  const isClear = await clearFiles(context);
  const base = openedBase(context);
  const decrypted = new Set(base?.filtered().map((location) => pathFrom(locate(cwd), location)));
  const inRepository = repositoryPaths(context);
  const fileOf = (path: string): string => path.replace(/#[^/]*$/, "");
  const isPrivate = (path: string): boolean => {
    if (isUri(path) || decrypted.has(fileOf(path)) || inRepository(path) === undefined) return true;
    // What is no longer on the disk was read from the base.
    return !(isClear(locate(cwd, path)) ?? isClear(locate(cwd, fileOf(path))) ?? base !== undefined);
  };

  // These are read too, but no finding says which of them it quotes.
  const listed = new Set(
    report.datasets.flatMap(({ grid }) => grid.variants.flatMap(({ files }) => files.map(fileOf))),
  );
  const hasUnlistedSource = [...decrypted].some((path) => !listed.has(path));
  const older = report.baseline.kind === "previous" ? previous : report.baseline.from;
  return hasUnlistedSource || (older !== undefined && isPrivate(older)) ? undefined : isPrivate;
}

function withoutFlaggedRows(report: Report, { flaggedRowsDir }: Options, { cwd }: Context): Report {
  for (const file of report.rows.flatMap((row) => row.flagged_files ?? []))
    if (isInside(locate(cwd, file), locate(cwd, flaggedRowsDir))) rmSync(locate(cwd, file), { force: true });
  return { ...report, rows: report.rows.map(({ flagged_files: _, ...row }) => row) };
}

/** For a run in CI, whose log and comments others can read, or one with `sample: false`. */
export async function withVisibleValues(report: Report, options: Options, context: Context): Promise<Report> {
  const hidden = masked(report);
  if (options.sample === false) return withoutFlaggedRows(hidden, options, context);
  if (hidden === report || report.intake || report.quarantine) return hidden;
  if (options.command === "merge") {
    // The job that merges may have no checkout, but each shard has marked its private findings.
    const files = new Set(report.rows.flatMap((row) => (row.masked ? row.files : [])));
    return masked(report, (file) => files.has(file));
  }
  return privateFiles(report, options, context)
    .then((isPrivate) => masked(report, isPrivate))
    .catch(() => hidden);
}
