import { readFileSync } from "node:fs";
import { type DataFile, Finder } from "../gate/discover/find.js";
import { ReportBuilder, type ReportState } from "../gate/engine/report-builder.js";
import { joinedUses } from "../impact/merge.js";
import { byPath, naturalOrder } from "../model/order.js";
import type { Report } from "../model/report/report.js";
import { rowKey } from "../model/report/rows.js";
import { isUri, locate } from "../storage/locations.js";
import { decodeText } from "../support/bytes.js";
import { groupBy } from "../support/collections.js";
import type { Context } from "../support/context.js";
import { about, GateError, UsageError } from "../support/errors.js";
import { someOf } from "../support/text.js";
import { VERSION } from "../support/version.js";
import type { Options } from "./options/index.js";

type ShardFacts = NonNullable<Report["shard"]> & Pick<Report, "changes"> & { path: string; state: ReportState };

const refuse = (path: string, reason: string): unknown => about(path, new GateError(reason));

function readShard({ path, entry }: DataFile): ShardFacts {
  let report: Partial<Report> | null;
  try {
    report = JSON.parse(decodeText(readFileSync(entry.location)));
  } catch {
    throw refuse(path, "It is not a whole JSON report. Save each shard's with `check --shard I/N -f json`.");
  }
  const { shard, errors, changes = [] } = report ?? {};
  if (shard && Number.isInteger(shard.index) && Number.isInteger(shard.count)) {
    const state = shard.state as (ReportState & { release?: unknown }) | undefined;
    if (state?.release !== VERSION) {
      const maker = typeof state?.release === "string" ? `driftgate ${state.release}` : "an older driftgate";
      throw refuse(path, `It was made by ${maker}, and this is ${VERSION}. Run the shards and merge with one version.`);
    }
    const { datasets, findings, errors, wholeRun, waivers, uses } = state;
    const lists = [datasets, findings, errors, wholeRun?.findings, wholeRun?.errors, waivers?.all, uses, changes];
    if (typeof state.baseline?.kind === "string" && lists.every(Array.isArray))
      return { ...shard, state, path, changes };
  }
  const cause = Array.isArray(errors) && !shard ? errors[0]?.reason : undefined;
  throw refuse(
    path,
    cause
      ? `It is the report of a run that failed: ${cause}`
      : "It is not a shard's report. Make it with `check --shard I/N`.",
  );
}

/** Joins shards into the report that one run would have given, or refuses if they are not exactly one run's. */
export async function merge(options: Options, context: Context): Promise<Report> {
  if (options.files.length === 0 || options.files.some(isUri)) {
    throw new UsageError("merge takes the shards' JSON reports, as local files: `driftgate merge shards/*.json`.");
  }
  const found = await new Finder(locate(context.cwd), context.env).find(options.files);
  const empty = found.errors[0]?.file ?? found.matches.find(({ files }) => files.length === 0)?.pattern.text;
  // A file that is named twice is a repeated shard, so the patterns' matches are not joined.
  const [first, ...rest] = found.matches.flatMap(({ files }) => files.sort(byPath)).map(readShard);
  if (empty !== undefined || !first)
    throw refuse(empty ?? "", "There is no report here. Check that the shards' reports were downloaded.");

  const shards = new Map([[first.index, first]]);
  for (const shard of rest) {
    if (shard.run !== first.run || shard.count !== first.count) {
      throw refuse(
        shard.path,
        `It is from another run than ${first.path}: its contract, files, options or number of shards differ. Run all the shards again.`,
      );
    }
    const twin = shards.get(shard.index);
    if (twin)
      throw refuse(
        shard.path,
        `It repeats shard ${shard.index} of ${shard.count}, which ${twin.path} holds. Give each shard once.`,
      );
    shards.set(shard.index, shard);
  }
  const missing = Array.from({ length: first.count }, (_, at) => at + 1).filter((index) => !shards.has(index));
  if (missing.length > 0) {
    throw new GateError(
      `Shard ${someOf(missing.map(String), 10)} of ${first.count} is missing, so some files were not checked. Check that every shard ran and saved its report.`,
    );
  }
  const builder = ReportBuilder.merged([first.state, ...rest.map(({ state }) => state)]);
  const uses = options.impact ? [first, ...rest].flatMap(({ state }) => state.uses) : [];
  for (const [key, parts] of groupBy(uses, ({ finding }) => rowKey(finding)))
    builder.uses.set(key, joinedUses(parts.map((part) => part.uses)));
  // Each shard has masked its own, and gives their paths as the report does.
  const changes = new Map([first, ...rest].flatMap(({ changes = [] }) => changes).map((each) => [each.file, each]));
  const sorted = [...changes.values()].sort((a, b) => naturalOrder(a.file, b.file));
  return builder.report({ changes: sorted });
}
