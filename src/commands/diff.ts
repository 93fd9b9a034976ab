import { Finder } from "../gate/discover/find.js";
import { latestPairs } from "../gate/discover/partitions.js";
import { parsePattern } from "../gate/discover/patterns.js";
import { conclude } from "../gate/engine/conclude.js";
import { ReportBuilder } from "../gate/engine/report-builder.js";
import type { Run } from "../gate/engine/run.js";
import { comparePartitions } from "../gate/routes/previous.js";
import { comparePaths } from "../gate/routes/two-paths.js";
import type { Report } from "../model/report/report.js";
import { locate, pathFrom } from "../storage/locations.js";
import type { Context } from "../support/context.js";
import { about, GateError, UsageError } from "../support/errors.js";
import { escapeGlob } from "../support/glob.js";
import { baseName } from "../support/paths.js";
import { withoutCredentials } from "../support/secrets.js";
import { someOf } from "../support/text.js";
import type { Options } from "./options/index.js";
import { withRowOutput } from "./row-options.js";
import { withRun } from "./settings.js";

const USAGE =
  "diff takes a baseline and a target, as in `driftgate diff old.parquet new.parquet`, or `--previous FOLDER`.";

export async function diff(options: Options, context: Context): Promise<Report> {
  const { baseline, target, files, previous } = options;
  const finder = new Finder(locate(context.cwd), context.env);
  const sides = [baseline, target, ...files].filter((side) => side !== undefined);
  if (sides.length !== (previous === undefined ? 2 : 0)) throw new UsageError(USAGE);
  const compare = async (run: Run): Promise<Report> => {
    const builder = await (previous === undefined
      ? diffPaths(sides, finder, run)
      : diffPrevious(previous, finder, run));
    builder.bytesRead = run.reader.bytesFetched;
    return conclude(builder, run);
  };
  return withRowOutput(options, context, (settled, rowOptions) => withRun(settled, context, compare, rowOptions));
}

async function diffPaths([from = "", to = ""]: string[], finder: Finder, run: Run): Promise<ReportBuilder> {
  const builder = new ReportBuilder(
    { kind: "files", from: withoutCredentials(from), to: withoutCredentials(to) },
    { severity: run.settings.policy.severity },
  );
  await comparePaths(await finder.find([from]), await finder.find([to]), builder, run);
  return builder;
}

async function diffPrevious(given: string, finder: Finder, run: Run): Promise<ReportBuilder> {
  const folder = parsePattern(given, finder.folder).literal;
  const pairs = await latestPairs(finder, folder).catch((error: unknown) =>
    Promise.reject(about(withoutCredentials(given), error)),
  );
  if (pairs.length === 0) {
    const reason =
      "It has fewer than two partitions with data, or versions of a table, so there is nothing to compare. Name the folder that holds them.";
    throw about(withoutCredentials(given), new GateError(reason));
  }
  const shown = (side: 0 | 1): string =>
    someOf(
      pairs.flatMap((pair) => pair[side].toReversed().map((location) => pathFrom(finder.folder, location))),
      5,
    );
  const builder = new ReportBuilder(
    { kind: "previous", from: shown(0), to: shown(1) },
    { severity: run.settings.policy.severity },
  );
  for (const [previous, newest, earlier = []] of pairs) {
    const [from, to] = [await finder.find(previous.map(escapeGlob)), await finder.find(newest.map(escapeGlob))];
    const [older, newer] = [from, to].map(({ files }) => files[0]?.entry.location);
    const steps = run.settings.values === "off" ? [] : earlier;
    const before = await Promise.all(steps.map((locations) => finder.find(locations.map(escapeGlob))));
    // Two versions of a table lie in one place, which names them.
    await comparePartitions([...before, from, to], baseName(older && older === newer ? older : folder), builder, run);
  }
  return builder;
}
