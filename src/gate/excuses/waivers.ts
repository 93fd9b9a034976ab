import { CONSTRAINTS, type Contract, WAIVABLE, type Waiver } from "../../model/contract.js";
import type { Change } from "../../model/report/change.js";
import type { Excuse } from "../../model/report/report.js";
import { groupBy } from "../../support/collections.js";
import { anyOf, escapeGlob } from "../../support/glob.js";
import { changeOf } from "../checks/index.js";

const REASON_PLACEHOLDER = "why this is safe";

/** Where a waiver stands in the contract. */
export interface PlacedWaiver {
  dataset: string;
  waiver: Waiver;
  /** Its key path, for finding its line. */
  place: (string | number)[];
}

export function waiversOf(contract: Contract): PlacedWaiver[] {
  const top = (contract.waivers ?? []).map((waiver, at) => ({
    dataset: waiver.dataset ?? "",
    waiver,
    place: ["waivers", at],
  }));
  const nested = Object.entries(contract.datasets).flatMap(([dataset, { waivers = [] }]) =>
    waivers.map((waiver, at) => ({ dataset, waiver, place: ["datasets", dataset, "waivers", at] })),
  );
  return [...top, ...nested];
}

/** All but the expiry date, so that giving an old waiver more time does not make it new. */
function identityOf({ dataset, waiver }: PlacedWaiver): string {
  const { change, column, rule, constraint, setting, aspect, expected, actual, rows, files, reason } = waiver;
  return JSON.stringify([
    dataset,
    change,
    column,
    rule,
    constraint,
    setting,
    aspect,
    expected,
    actual,
    rows,
    files,
    reason,
  ]);
}

function names(waiver: Waiver, found: Change): boolean {
  const agrees = (wanted: string | undefined, has: string | null | undefined) => wanted === undefined || wanted === has;
  return (
    waiver.change === found.drift_status &&
    agrees(waiver.column, found.column_name ?? found.rule) &&
    agrees(waiver.rule, found.rule) &&
    agrees(waiver.constraint, found.constraint) &&
    agrees(waiver.setting, found.setting) &&
    agrees(waiver.aspect, found.aspect) &&
    agrees(waiver.expected, found.expected_type) &&
    agrees(waiver.actual, found.actual_type)
  );
}

/** Waivers that list rows hold only if, between them, they list every row that was found. */
function coverRows(waivers: Waiver[], { fingerprints = [] }: Change): boolean {
  const listed = new Set(waivers.flatMap(({ rows = [] }) => rows));
  return waivers.some(({ rows }) => !rows) || (fingerprints.length > 0 && fingerprints.every((row) => listed.has(row)));
}

interface TrackedWaiver extends PlacedWaiver {
  covers(path: string): boolean;
  /** The base's contract does not have it. */
  isNew: boolean;
  isExpired: boolean;
  isUsed: boolean;
}

/** It covers a few values that do not fit a column, for as long as they are there. */
const isOfCells = ({ expected, rows }: Waiver): boolean => expected !== undefined && rows !== undefined;

/** It names exact files, as the waivers that findings propose do: it was written for one change. */
const isForOneChange = (waiver: Waiver): boolean =>
  !isOfCells(waiver) && waiver.files?.every((text) => !/[*?]/.test(text.replace(/\[.\]/g, ""))) === true;

type Waived = Extract<Excuse, { by: "waiver" }>;

const today = (): string => new Date().toISOString().slice(0, 10);

/** A contract's waivers, and which of them a run has used. */
export class Waivers {
  private readonly tracked: TrackedWaiver[];
  private readonly hasBase: boolean;

  /** `onBase` are the base contract's, where the run has a base. */
  constructor(
    readonly all: PlacedWaiver[],
    readonly onBase?: PlacedWaiver[],
  ) {
    this.hasBase = onBase !== undefined;
    const old = groupBy(onBase ?? [], identityOf);
    this.tracked = all.map((placed) => {
      const { files, expires } = placed.waiver;
      const isNew = old.get(identityOf(placed))?.pop() === undefined;
      const isExpired = expires !== undefined && expires < today();
      return { ...placed, covers: files ? anyOf(files) : () => true, isNew, isExpired, isUsed: false };
    });
  }

  /**
   * A file in no dataset of the contract takes the top-level waivers that name it. A yes to a contract edit, or to exact
   * files' change since the base, holds only in the change that adds it.
   */
  excuse(dataset: string | null, path: string, found: Change, sinceBase = false): Waived | undefined {
    const matching = this.tracked.filter(
      (each) =>
        (dataset === null ? each.waiver.dataset !== undefined && each.waiver.files : each.dataset === dataset) &&
        !each.isExpired &&
        (each.isNew || !(found.in_contract || (sinceBase && isForOneChange(each.waiver)))) &&
        names(each.waiver, found) &&
        each.covers(path),
    );
    for (const each of matching) each.isUsed = true;
    const waivers = matching.map((each) => each.waiver);
    const waiver = coverRows(waivers, found) ? waivers[0] : undefined;
    const added = (this.hasBase && matching.some(({ isNew }) => isNew)) || undefined;
    return waiver && { by: "waiver", severity: found.severity, reason: waiver.reason, expires: waiver.expires, added };
  }

  /** The dataset's findings of this kind were not looked for, so its waivers for them may well be in use. */
  assumeUsed(dataset: string, change: Waiver["change"]): void {
    for (const each of this.tracked) if (each.dataset === dataset && each.waiver.change === change) each.isUsed = true;
  }

  /** Did an earlier change say yes to this finding in that file? */
  wasAccepted(path: string, found: Change): boolean {
    return this.tracked.some(
      (each) => !each.isNew && !each.isExpired && names(each.waiver, found) && each.covers(path),
    );
  }

  /** The waivers that earlier changes wrote for single cells of a file. */
  ofCellsIn(path: string): Waiver[] {
    return this.tracked.flatMap(({ isNew, waiver, covers }) =>
      !isNew && isOfCells(waiver) && covers(path) ? waiver : [],
    );
  }

  /** Waivers for one change, which has merged: they excuse nothing, and never will again. */
  spent(): PlacedWaiver[] {
    return this.tracked.filter(({ isUsed, isNew, waiver }) => !isUsed && !isNew && isForOneChange(waiver));
  }

  isUsed(place: PlacedWaiver["place"]): boolean {
    return this.tracked.some((each) => each.isUsed && each.place.join() === place.join());
  }

  /** What to say of each waiver if it excuses nothing: that it has expired, or may be a mistake. A spent one is no mistake. */
  noticesIfUnused(exists: (path: string) => boolean): (PlacedWaiver & { notice: Change })[] {
    // Without a base, a waiver's age is not known.
    const seemsSpent = ({ dataset, files = [] }: Waiver): boolean => dataset !== undefined || files.every(exists);
    const isSpent = ({ isNew, waiver }: TrackedWaiver): boolean =>
      // Without a dataset in the contract, a file is checked only when it changes.
      (isForOneChange(waiver) || (isOfCells(waiver) && waiver.dataset !== undefined)) &&
      (this.hasBase ? !isNew : seemsSpent(waiver));
    return this.tracked
      .filter((each) => each.isExpired || !isSpent(each))
      .map(({ dataset, waiver, place, isExpired }) => {
        const unused = this.hasBase ? "excuses nothing" : "excuses nothing in the data";
        const state = isExpired ? `expired on ${waiver.expires}` : unused;
        const notice: Change = changeOf(isExpired ? "EXPIRED_WAIVER" : "UNUSED_WAIVER", {
          column_name: waiver.column ?? null,
          in_contract: true,
          detail: `The ${waiver.change} waiver ("${waiver.reason}") ${state}.`,
        });
        return { dataset, waiver, place, notice };
      });
  }
}

/** The narrowest waiver that excuses a finding in these files, so that it cannot excuse a later break. */
export function waiverFor(dataset: string, found: Change, paths: string[], isInContract = true): Waiver | undefined {
  const kind = WAIVABLE.find((status) => status === found.drift_status);
  if (!kind || found.severity === "notice") return undefined;
  return {
    dataset:
      !isInContract || found.setting === "ignore" || (kind === "DROPPED_DATASET" && found.in_contract)
        ? dataset
        : undefined,
    column: found.column_name ?? undefined,
    change: kind,
    rule: found.rule,
    constraint: CONSTRAINTS.find((name) => name === found.constraint),
    setting: found.setting,
    aspect: found.aspect,
    expected: (kind === "DATA_TYPE_MUTATION" && found.fingerprints && found.expected_type) || undefined,
    actual: found.actual_type ?? undefined,
    rows: found.fingerprints,
    files: paths.map(escapeGlob),
    reason: REASON_PLACEHOLDER,
  };
}
