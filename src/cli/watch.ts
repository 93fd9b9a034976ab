import { setTimeout as sleep } from "node:timers/promises";
import type { Report } from "../model/report/report.js";
import type { ExitCode } from "../model/report/verdict.js";
import type { Watch } from "../support/context.js";
import { UsageError } from "../support/errors.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
const LONGEST_PAUSE = 86_400;

/** One run of intake. It prints its report only if `isNews`. */
export type Look = (
  watch: Watch,
  isNews: (report: Report) => boolean,
) => Promise<{ report: Report; exitCode: ExitCode }>;

/** Runs intake again and again until a signal comes. Gives the highest exit code, as one run over all the files would. */
export async function watchLanding(seconds: number, look: Look): Promise<ExitCode> {
  if (seconds < 1 || seconds > LONGEST_PAUSE) throw new UsageError(`watch must be from 1 to ${LONGEST_PAUSE} seconds.`);
  const stopping = new AbortController();
  // With the listeners gone, a second signal ends the process at once. The next run then finishes its work.
  const stop = (): void => {
    for (const name of SIGNALS) process.off(name, stop);
    stopping.abort();
  };
  for (const name of SIGNALS) process.on(name, stop);

  const watch: Watch = { signal: stopping.signal, errors: new Set() };
  let shown: Set<string> | undefined;
  const isNews = ({ intake, errors }: Report): boolean => {
    const before = shown;
    shown = new Set([...(intake?.files ?? []), ...errors].map((item) => JSON.stringify(item)));
    return !before || [...shown].some((item) => !before.has(item));
  };
  let worst: ExitCode = 0;
  for (let isFirst = true; !watch.signal.aborted; isFirst = false) {
    const { report, exitCode } = await look(watch, isNews);
    if (exitCode > worst) worst = exitCode;
    // A mistaken command line does not mend itself.
    if (isFirst && !report.intake) stop();
    await sleep(seconds * 1000, undefined, { signal: watch.signal }).catch(() => {});
  }
  return worst;
}
