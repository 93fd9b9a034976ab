// Moves a contract on to its data. A yes excuses exactly what was shown, and destroys nothing that a person wrote.

import { isDeepStrictEqual } from "node:util";
import { fileOf } from "../../formats/names.js";
import type { Run } from "../../gate/engine/run.js";
import { DeclaredDataset } from "../../gate/excuses/exemptions.js";
import type { Waivers } from "../../gate/excuses/waivers.js";
import { recordedLayout } from "../../gate/plan/recorded-layout.js";
import type { Dataset } from "../../model/contract.js";
import { byPath, isOrderedInTime } from "../../model/order.js";
import type { Change } from "../../model/report/change.js";
import { isStalePattern, mayBeIgnored } from "../../model/report/file-error.js";
import type { FileError, Report, Row } from "../../model/report/report.js";
import type { TableScan } from "../../model/scan.js";
import type { Base } from "../../storage/base.js";
import { isUri, locate, pathFrom } from "../../storage/locations.js";
import { obtain } from "../../support/collections.js";
import { escapeGlob } from "../../support/glob.js";
import { referencesTo } from "../annotations.js";
import { rebased } from "../check/edits.js";
import { checkContract } from "../check/index.js";
import type { ContractCheck } from "../check/scope.js";
import { Draft } from "../draft.js";
import { evolveDataset } from "../evolve.js";
import { type ContractFile, contractOnBase } from "../file.js";
import { describeProposal, findForContract, proposeFromFiles } from "../register.js";
import { Repointer } from "./repoint.js";
import type { Selection } from "./selection.js";

/**
 * Which breaking changes the contract's own columns follow: none, any in a series' newest files, or only those that are
 * there to stay.
 */
export type Follows = "nothing" | "newest" | "lasting";

export interface Checked extends ContractCheck {
  file: ContractFile;
  tables: Map<string, TableScan[]>;
}

export class Amendment {
  readonly draft: Draft;

  constructor(
    file: ContractFile,
    readonly selection: Selection,
    readonly base: Base | undefined,
    private readonly run: Run,
  ) {
    this.draft = new Draft(file);
    // The draft is checked again after each step, and the data must not be read again for that.
    run.reader.remember();
  }

  /** Checks the draft as an audit would, or as a pull request would. */
  async check(as: "audit" | "pull request", { isUnread = false } = {}): Promise<Checked> {
    const file = await this.draft.asFile();
    const base = as === "audit" ? undefined : this.base;
    const onBase = base && (await contractOnBase(file, base, this.run.context));
    const tables = new Map<string, TableScan[]>();
    const onTable = (name: string, table: TableScan): void => {
      obtain(tables, name, () => []).push(table);
      this.selection.hasFile(name, table.path);
    };
    const old = onBase ? rebased(onBase, file) : as === "audit" || base ? undefined : this.draft.file.contract;
    return { ...(await checkContract(file, this.run, { base, old, onTable, isUnread })), file, tables };
  }

  /** A local pattern that matches nothing stands for files that have moved, or are gone. Gives whether any was mended. */
  async followFiles({ builder, coverage }: Checked, mayDrop: boolean): Promise<boolean> {
    const { draft, selection } = this;
    const repointer = new Repointer(draft, coverage, this.base, this.run);
    const before = draft.updates.length;
    // An empty bucket prefix is more often a mistake.
    for (const { dataset: name = "", file: pattern } of builder.wholeRun.errors) {
      if (pattern === null || isUri(pattern) || selection.column !== undefined) continue;
      const [dataset, done] = [draft.contract.datasets[name] as Dataset, draft.updates.length];
      if (await repointer.follow(name, pattern)) {
        const patterns = [pattern, ...(draft.contract.datasets[name]?.files ?? [])];
        if (patterns.some((text) => selection.hasFile(name, text))) continue;
        draft.contract.datasets[name] = dataset;
        draft.updates.length = done;
      } else if (mayDrop && selection.hasFile(name, pattern)) {
        const files = dataset.files.filter((text) => text !== pattern);
        const isGone = files.every((text) => text.startsWith("!"));
        draft.set(
          name,
          isGone ? undefined : { ...dataset, files },
          `${name}: dropped ${isGone ? "the dataset" : `the pattern ${pattern}`}`,
        );
      }
    }
    return draft.updates.length > before;
  }

  /** Takes the files' changes into their datasets' columns. */
  evolve({ tables, waivers, builder }: Checked, follows: Follows): void {
    const { draft, selection, run } = this;
    const troubled = new Set(builder.errors.map(({ dataset }) => dataset));
    const { datasets } = draft.contract;
    // A few values that do not fit need a waiver, and the column keeps its type.
    const cellsKey = (path: string, { drift_status, column_name }: Change) =>
      JSON.stringify([path, drift_status, column_name]);
    const ofCells = new Set(
      builder.findings.flatMap(({ path, change }) =>
        change.misfits && change.fingerprints ? cellsKey(path, change) : [],
      ),
    );
    for (const name of Object.keys(datasets)) {
      if (!selection.hasDataset(name) || troubled.has(name)) continue;
      const dataset = datasets[name] as Dataset;
      const own = (tables.get(name) ?? []).sort(byPath);
      const declared = new DeclaredDataset(dataset, run.settings.policy);
      const isTaken = follows === "nothing" ? undefined : isTrend(declared, own, follows, waivers);
      const evolution = evolveDataset(dataset, own, {
        policy: run.settings.policy,
        accepts: isTaken,
        referredTo: referencesTo(name, datasets, datasets).map(({ target }) => target),
        leavesOut: (path, change) =>
          ofCells.has(cellsKey(path, change)) ||
          !selection.hasFile(name, path) ||
          !selection.hasColumn(change.column_name) ||
          waivers.excuse(name, path, change) !== undefined,
      });
      // A dataset without a layout gains one only when it is rewritten anyway.
      const layout = evolution || dataset.layout ? (recordedLayout(own) ?? dataset.layout) : undefined;
      if (evolution)
        draft.set(name, { ...evolution.dataset, layout }, `${name}: ${evolution.summary}`, evolution.renames);
      else if (!isDeepStrictEqual(layout, dataset.layout))
        draft.set(name, { ...dataset, layout }, `${name}: recorded how its files are now written`);
    }
  }

  /** Gives datasets to the files that were named, or to all that have none. Gives what could not be read of those named. */
  async register({ coverage, builder }: Checked, named: string[]): Promise<FileError[]> {
    const { draft, run } = this;
    const { folder } = draft.file.finder;
    const patterns = named.filter((text) => !(text in draft.contract.datasets));
    const found = named.length > 0 ? await findForContract(patterns, draft.file, run.context) : undefined;
    const files = found?.files.filter(({ entry }) => !coverage.known.has(entry.location)) ?? [
      ...coverage.uncovered,
      ...coverage.passedOver((file) => run.reader.wasPassedOver(file)),
    ];
    const paths = [...coverage.found.values()].flatMap((each) => [
      ...each.files.map(({ path }) => path),
      ...each.excluded.map((location) => pathFrom(folder, location)),
    ]);
    const names = Object.keys(draft.file.contract.datasets);
    const { proposals, errors } = await proposeFromFiles(
      files,
      { paths, names, folder, areNamed: found !== undefined },
      run,
    );
    for (const proposal of proposals) {
      draft.set(proposal.name, proposal.recorded, describeProposal(proposal));
      this.selection.hasFile(proposal.name, proposal.tables[0]?.path ?? "");
    }
    // Nobody asked for a stray broken file to be checked, so it must not hold up the datasets that are.
    for (const { file, reason } of found ? [] : errors)
      run.context.log("warning", `${builder.shown(file ?? "")} was not registered. ${reason}`);
    const isUnmatched = ({ file }: FileError): boolean =>
      !this.selection.hasDataset(undefined) && !builder.wholeRun.errors.some((each) => each.file === file);
    const failures = found ? [...found.errors, ...errors, ...run.reader.unmatched(found).filter(isUnmatched)] : [];
    return failures.map((error) => ({ ...error, file: error.file && builder.shown(error.file) }));
  }

  /** Adds to `ignore` the new files that cannot be read, and any other that was named. Gives whether there was one. */
  ignoreUnreadable({ errors }: Report): boolean {
    const { draft, selection } = this;
    const paths = errors.flatMap((error) => {
      if (error.file === null || isUri(error.file) || isStalePattern(error) || !selection.hasColumn(null)) return [];
      const location = locate(this.run.context.cwd, fileOf(error.file));
      const path = pathFrom(draft.file.finder.folder, location);
      return selection.spellsOut(location) || (mayBeIgnored(error) && selection.hasFile(null, path)) ? path : [];
    });
    for (const path of new Set(paths)) {
      draft.ignore(path);
      selection.add(escapeGlob(path));
    }
    return paths.length > 0;
  }

  /** Writes the waiver of each selected row that `counts`. Gives whether there was one. */
  waive({ rows }: Report, reason: string, counts: (row: Row) => boolean): boolean {
    const before = this.draft.updates.length;
    for (const row of rows.filter(counts)) {
      const waiver = this.selection.waiverFor(row);
      if (waiver) this.draft.waive(row.dataset ?? "", waiver, reason);
    }
    return this.draft.updates.length > before;
  }
}

/**
 * Should the contract follow a breaking change, or should only its file be waived? If Monday's and Tuesday's files both
 * lack `fax`, the contract loses it. If only Monday's does, it keeps it, or Tuesday's sound file would fail.
 */
function isTrend(
  declared: DeclaredDataset,
  tables: TableScan[],
  follows: Follows,
  waivers: Waivers,
): (path: string, change: Change) => boolean {
  const keyOf = ({ drift_status, column_name }: Change): string => `${drift_status} ${column_name}`;
  const has = tables.map((table) => new Set(declared.differences(table).map(keyOf)));
  const lastSound = new Map<string, string | undefined>();
  return (path, change) => {
    const key = keyOf(change);
    if (!lastSound.has(key)) lastSound.set(key, tables.findLast((_, at) => !has[at]?.has(key))?.path);
    const sound = lastSound.get(key);
    if (sound === undefined) return true;
    const isLater = (each: { path: string }) => byPath(each, { path: sound }) > 0;
    if (follows === "newest") return isLater({ path }) || !isOrderedInTime(path, sound);
    // A rename is seldom a mistake, and neither is a change that the day before was waived for too.
    const isLasting =
      change.renamed_to !== undefined ||
      tables.some((table) => isLater(table) && waivers.wasAccepted(table.path, change));
    return isLasting && isLater({ path }) && isOrderedInTime(path, sound);
  };
}
