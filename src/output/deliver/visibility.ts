// A value is shown only to those who could already read it. Every command's report passes through here.
import { existsSync, rmSync } from "node:fs";
import type { Options } from "../../commands/options/index.js";
import { masked } from "../../model/report/masking.js";
import type { Report } from "../../model/report/report.js";
import type { Git } from "../../storage/git/git.js";
import { forkOf, isPullRequestEvent, readPayload } from "../../storage/github/event.js";
import { isInside, isUri, locate, pathFrom } from "../../storage/locations.js";
import { gitRootOf } from "../../storage/workspace.js";
import type { Context } from "../../support/context.js";

/** A public workflow may check out a private repository. */
async function isAnotherRepository(git: Git, { env }: Context): Promise<boolean> {
  if (!env.GITHUB_REPOSITORY) return false;
  const url = (await git.ask(["config", "--get", "remote.origin.url"])) ?? "";
  const name = /^(?:https?:|ssh:|[^/]+@).*[/:]([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(url)?.[1]?.toLowerCase();
  const fork = isPullRequestEvent(env) ? forkOf(readPayload(env))?.head : undefined;
  return name !== undefined && ![env.GITHUB_REPOSITORY, fork].some((own) => own?.toLowerCase() === name);
}

const loadGit = () => import("../../gate/plan/base-from-git.js");

/** Those of the paths that this repository holds in the clear. Whatever git cannot vouch for is private. */
export async function clearFiles(paths: string[], context: Context): Promise<Set<string>> {
  const local = new Map(paths.filter((path) => !isUri(path)).map((path) => [path, locate(context.cwd, path)]));
  if (local.size === 0 || !gitRootOf(context.cwd)) return new Set();
  try {
    const { checkoutOf, openedBase } = await loadGit();
    const checkout = await checkoutOf(context);
    const [held, isForeign] = await Promise.all([
      (await import("../../storage/git/in-the-clear.js")).heldInTheClear(checkout, [...local.values()]),
      isAnotherRepository(checkout.git, context),
    ]);
    const [clear, hasBase] = [new Set(held), openedBase(context) !== undefined];
    // What is no longer on the disk was read from the base.
    const isClear = (location: string): boolean => clear.has(location) || (hasBase && !existsSync(location));
    return new Set(isForeign ? [] : [...local].flatMap(([path, location]) => (isClear(location) ? path : [])));
  } catch {
    return new Set();
  }
}

/** Tells which of a report's files are private. Nothing if any value may come from such a file. */
async function privateFiles(report: Report, { previous }: Options, context: Context) {
  if (!gitRootOf(context.cwd)) return undefined;
  const { datasets, rows, errors, skipped = [], changes = [], baseline } = report;
  const fileOf = (path: string): string =>
    path.includes("#") && !existsSync(locate(context.cwd, path)) ? path.replace(/#[^/]*$/, "") : path;
  const listed = new Set(
    [
      ...datasets.flatMap(({ grid }) => grid.variants.flatMap(({ files }) => files)),
      ...rows.flatMap(({ files }) => files),
      ...[...errors, ...skipped].flatMap(({ file }) => file ?? []),
      ...changes.flatMap(({ file, old_file = file }) => [file, old_file]),
    ].map(fileOf),
  );
  const older = baseline.kind === "previous" ? previous : baseline.from && fileOf(baseline.from);
  const clear = await clearFiles(older ? [...listed, older] : [...listed], context);

  const { checkoutOf, openedBase } = await loadGit();
  const base = openedBase(context);
  const shown = (location: string): string => pathFrom(locate(context.cwd), location);
  const decrypted = base?.filtered().map(shown) ?? [];
  // These were read too, but no finding says which of them it quotes.
  if ((older && !clear.has(older)) || decrypted.some((path) => !listed.has(path))) return undefined;
  // A new file is compared with its neighbours, which a filter may have decrypted.
  const mayQuoteOthers =
    base && (await checkoutOf(context)).filters.size > 0 ? base.changes.filter(({ kind }) => kind !== "modified") : [];
  for (const path of [...decrypted, ...mayQuoteOthers.map(({ location }) => shown(location))]) clear.delete(path);
  return (path: string): boolean => !clear.has(fileOf(path));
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
  return masked(report, await privateFiles(report, options, context));
}
