import { BadFileError } from "../../support/errors.js";
import type { DataFile } from "../discover/find.js";
import { evaluate, unread } from "./evaluate.js";
import type { Evaluation, Job, Plan } from "./job.js";
import type { TableReader } from "./read.js";
import type { Run } from "./run.js";

/** As many as make a batch of rules. */
const MOST_WAITING = 500;

export interface JobResult extends Evaluation {
  /** It could not be read, and the fault is not the file's. */
  isOutOfReach?: boolean;
}

/** Evaluates each job of a plan, and hands on the results in no particular order. `file` is the plan's own. */
export async function runPlan(
  plan: Plan,
  run: Run,
  collect: (result: JobResult, job: Job, file: DataFile) => void,
  { hasRules = false } = {},
): Promise<void> {
  const { reader } = run;
  const work = async (file: DataFile, stepAside?: () => void): Promise<void> => {
    let job: Job | undefined;
    let result: JobResult;
    try {
      const planned = plan.jobFor(file);
      job = planned instanceof Promise ? await planned : planned;
      if (!job) return;
      if (job.contract?.declared.dataset.rules?.length && !job.deletion) await (await run.rules()).prepare();
      result = await evaluate(stepAside ? { ...job, stepAside } : job, run);
    } catch (error) {
      job ??= { file };
      result = { ...unread(file, error), isOutOfReach: !(error instanceof BadFileError) };
    }
    if (job.file !== file) reader.tableNames.set(file, reader.tableNames.get(job.file) ?? null);
    collect(result, job, file);
  };
  await (hasRules ? eachOverlapping(reader, plan.files, work) : reader.each(plan.files, work));
}

/** As `reader.each`, but the next file is begun as soon as one calls `stepAside` to wait for its rules. */
export async function eachOverlapping<File extends DataFile>(
  reader: TableReader,
  files: readonly File[],
  work: (file: File, stepAside: () => void) => Promise<void>,
): Promise<void> {
  const unfinished: Promise<void>[] = [];
  await reader.each(files, async (file) => {
    await new Promise<void>((next, fail) => {
      const done = work(file, next);
      unfinished.push(done);
      done.then(next, fail);
    });
    if (unfinished.length >= MOST_WAITING) await Promise.all(unfinished.splice(0));
  });
  await Promise.all(unfinished);
}
