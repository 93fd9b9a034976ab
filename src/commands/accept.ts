import { Amendment } from "../contract/accept/amend.js";
import { branchBase } from "../contract/accept/branch-base.js";
import { Selection } from "../contract/accept/selection.js";
import { contractAbove, contractPlace, emptyContract, missingContract, readContract } from "../contract/file.js";
import { conclude } from "../gate/engine/conclude.js";
import type { Report, Row } from "../model/report/report.js";
import type { Context } from "../support/context.js";
import { UsageError } from "../support/errors.js";
import { writeAtomically } from "../support/files.js";
import type { Options } from "./options/index.js";
import { withRun } from "./settings.js";
import { noteBase } from "./update.js";

const counts = ({ severity }: Row): boolean => severity === "breaking" || severity === "warning";

const demandOf = (row: Row): string =>
  JSON.stringify([row.dataset, row.drift_status, row.column_name, row.rule, row.constraint]);

/** Says yes to the findings that a pull request shows, with the narrowest waivers and the contract edits that they need. */
export async function accept(options: Options, context: Context): Promise<Report> {
  const reason = options.reason?.trim();
  if (!reason)
    throw new UsageError('accept needs a reason, for the reviewer: `driftgate accept --reason "nothing reads fax"`.');
  const place = contractPlace(options, context);
  const found = await readContract(place);
  if (!found && options.contract !== undefined) throw missingContract(place);
  // A second contract would take this folder out of the first, and excuse nothing there.
  const above = found ? undefined : contractAbove(place);
  if (above) throw new UsageError(`The contract is in ${above}. Run it there, or add \`-C ${above}\`.`);
  const file = found ?? emptyContract(place);
  const base = await branchBase(options, context);
  if (!base && Object.keys(file.contract.datasets).length === 0) {
    throw new UsageError(
      "There is no contract and no base commit, so there is no finding to accept. Run it in a git repository.",
    );
  }

  return withRun(
    options,
    context,
    async (run) => {
      const amendment = new Amendment(file, new Selection(file, options.files, context.cwd, options.column), base, run);
      const { draft } = amendment;
      const check = () => amendment.check("pull request");
      const reportOn = async () => conclude((await check()).builder, run);
      let checked = await check();
      // Rows that come to light only through the edits, as under a column's new name, were never shown.
      const shown = new Set(checked.builder.report().rows.map(demandOf));
      const wasShown = (row: Row) => row.violations === undefined || shown.has(demandOf(row));
      if (await amendment.followFiles(checked, true)) checked = await check();
      const edits = draft.updates.length;
      amendment.evolve(checked, "lasting");

      let report = await (draft.updates.length > edits ? reportOn() : conclude(checked.builder, run));
      if (amendment.ignoreUnreadable(report)) report = await reportOn();
      if (amendment.waive(report, reason, (row) => counts(row) && wasShown(row))) report = await reportOn();
      if (draft.updates.length > 0) writeAtomically(file.location, (await draft.asFile()).text);
      else if (report.size === 0) noteBase(amendment, context);
      else
        throw new UsageError(
          "No finding is in the files or the column that were named. Run `driftgate check` to see them.",
        );
      return { ...report, updates: draft.updates };
    },
    { writesWaivers: true },
  );
}
