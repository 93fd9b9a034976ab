import { Amendment } from "../contract/accept/amend.js";
import { branchBase } from "../contract/accept/branch-base.js";
import { Selection } from "../contract/accept/selection.js";
import { placeFindings } from "../contract/check/notices.js";
import { requireContract } from "../contract/file.js";
import { conclude } from "../gate/engine/conclude.js";
import type { Run } from "../gate/engine/run.js";
import type { Report, Row } from "../model/report/report.js";
import { reportOf } from "../model/report/verdict.js";
import type { Context } from "../support/context.js";
import { UsageError } from "../support/errors.js";
import { writeAtomically } from "../support/files.js";
import type { Options } from "./options/index.js";
import { withRun } from "./settings.js";

const isBreaking = ({ severity }: Row): boolean => severity === "breaking";

/** Writes the contract only if `check` passes with it; with paths, on the files that they name. */
export async function update(options: Options, context: Context): Promise<Report> {
  const { acceptBreaking, reason } = options;
  if (reason !== undefined && (!acceptBreaking || reason.trim() === "")) {
    throw new UsageError("reason says why a breaking change is safe. Give it some text, and add accept-breaking.");
  }
  const file = await requireContract(options, context);
  const hasWaivers = [file.contract, ...Object.values(file.contract.datasets)].some(({ waivers }) => waivers);
  const base = acceptBreaking || hasWaivers ? await branchBase(options, context) : undefined;
  return withRun(
    options,
    context,
    (run) => {
      const amendment = new Amendment(file, new Selection(file, options.files, context.cwd), base, run);
      return moveOn(amendment, options, run);
    },
    { writesWaivers: true },
  );
}

async function moveOn(amendment: Amendment, options: Options, run: Run): Promise<Report> {
  const { context, reader } = run;
  const { acceptBreaking, reason, files } = options;
  const { draft, selection } = amendment;
  const isBlocked = ({ rows }: Report): boolean =>
    rows.some((row) => isBreaking(row) && (files.length === 0 || selection.waiverFor(row) !== undefined));
  const hasErrors = ({ errors }: Report): boolean =>
    errors.some(({ dataset }) => dataset === undefined || selection.hasDataset(dataset));
  const refuse = (report: Report): Report => {
    context.log("note", "The contract was left as it is, since `check` would not pass with the update.");
    return report;
  };

  // A pull request's check comes first, as it gathers the most from each file.
  const review = amendment.base && (await amendment.check("pull request", { isUnread: true }));
  // A waiver may still be needed by files that could not be read, or that have moved.
  const failures = review ? [...review.builder.errors, ...review.builder.wholeRun.errors] : [];
  const unread = new Set(failures.map(({ dataset }) => dataset));
  for (const spent of review?.builder.spentWaivers() ?? []) {
    if (!unread.has(spent.dataset) && selection.hasDataset(spent.dataset)) draft.removeWaiver(spent);
  }
  const audit = () => amendment.check("audit", { isUnread: true });
  let checked = await audit();
  if (await amendment.followFiles(checked, acceptBreaking)) checked = await audit();
  const shown = () => placeFindings(checked.file, checked).then(() => checked.builder.report());
  const before = checked.builder.report();
  if (hasErrors(before) || (isBlocked(before) && !acceptBreaking)) return refuse(await shown());

  amendment.evolve(checked, acceptBreaking ? "newest" : "nothing");
  const errors = await amendment.register(checked, files);
  if (errors.length > 0) return refuse(reportOf({ ...(await shown()), errors }));

  let after = draft.updates.length > 0 ? (await amendment.check("audit")).builder.report() : await shown();
  if (acceptBreaking && !hasErrors(after)) {
    const asPullRequest = async () => conclude((await amendment.check("pull request")).builder, run);
    if (reason !== undefined) {
      amendment.waive(after, reason, isBreaking);
      after = await asPullRequest();
      if (amendment.waive(after, reason, isBreaking)) after = await asPullRequest();
    } else if (!isBlocked(after) && isBlocked(await asPullRequest())) {
      context.log(
        "note",
        "A pull request will ask for waivers for these edits. Run it again with --reason to have them written.",
      );
    }
  }
  if (hasErrors(after) || isBlocked(after)) return refuse(after);
  if (draft.updates.length > 0) writeAtomically(draft.file.location, (await draft.asFile()).text);
  else if (reason !== undefined) noteBase(amendment, context);
  return { ...after, ...(reader.bytesFetched > 0 && { bytes_read: reader.bytesFetched }), updates: draft.updates };
}

/** Having nothing to do may only mean that the base was the wrong one. */
export function noteBase({ base }: Amendment, { log }: Context): void {
  if (!base) return;
  const advice = "If the change is older than that, add `--base` with the branch that it will merge into.";
  log("note", `Nothing needs a yes since the commit ${base.commit.slice(0, 7)}. ${advice}`);
}
