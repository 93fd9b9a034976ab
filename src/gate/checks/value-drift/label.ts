import { EXAMPLE_LENGTH } from "../../../model/values.js";
import { editDistance } from "../../../support/suggest.js";
import { count, grouped, shorten } from "../../../support/text.js";
import {
  type ColumnHistory,
  type Comparison,
  type Drift,
  FEWEST_ROWS,
  olderRows,
  rowsIn,
  STEADY_SERIES,
  sharedColumns,
  sum,
} from "./comparison.js";

/** A column holds labels, and not free text, if it has this many rows for each different value. */
const ROWS_PER_LABEL = 4;
/** A label is common if the newer table would hold it in this many rows. */
export const COMMON_ROWS = 5;
/** With no successor in sight, it must also have had this share of the rows, and be expected in this many. */
const UNREPLACED = { share: 0.05, rows: 20 };
/** How far a successor's count of rows may lie from the one expected, as a share of it. */
const COUNT_TOLERANCE = 0.2;
/** Among many labels that come and go, counts agree by chance. So a count names a successor only for a label with this share, or among this few. */
const BY_COUNT = { share: 0.01, added: 3 };
/** Only the most common lost labels are given a successor, as each is tried with every added one. */
const MOST_PAIRED = 50;
const MOST_FINDINGS_PER_COLUMN = 3;

export interface LabelLoss {
  label: string;
  rows: number;
  successor?: { label: string; rows: number } | undefined;
  line?: number | undefined;
}

interface Lost extends LabelLoss {
  /** How many rows of the newer table would hold it, at its lowest share in the older ones. */
  expected: number;
  share: number;
  successor?: Successor | undefined;
}

interface Successor {
  label: string;
  rows: number;
  /** It is spelled much like the lost label. */
  isSure: boolean;
}

export const holdsLabels = (labels: [string, number][]): boolean =>
  sum(labels.map(([, rows]) => rows)) >= ROWS_PER_LABEL * labels.length;

/** The findings for one column's losses, which come most common first. `among` is such as "9,900 rows". */
export function labelLosses(lost: LabelLoss[], among: string): Omit<Drift, "aspect">[] {
  return lost.slice(0, MOST_FINDINGS_PER_COLUMN).map(({ label, rows, successor, line }, place) => {
    const added = successor ? ` A new one is in ${count(successor.rows, "row")}.` : "";
    const rest = place === MOST_FINDINGS_PER_COLUMN - 1 ? lost.length - MOST_FINDINGS_PER_COLUMN : 0;
    const others = rest > 0 ? ` ${count(rest, "more label is", "more labels are")} gone too.` : "";
    return {
      detail: `A label that was in ${grouped(rows)} of ${among} is now in none.${added}${others}`,
      fingerprints: [`label-${rows}`],
      affected_rows: successor?.rows,
      line,
      from: shorten(label, EXAMPLE_LENGTH),
      to: successor && shorten(successor.label, EXAMPLE_LENGTH),
    };
  });
}

/** Most text columns are ruled out by their counts alone. */
function mayHoldLabels({ older }: ColumnHistory): boolean {
  let [rows, most] = [0, 0];
  for (const { column } of older) {
    if (!column.labels) return false;
    for (const label of column.labels) rows += label[1];
    most = Math.max(most, column.labels.length);
  }
  return rows >= ROWS_PER_LABEL * most;
}

export function changedLabels(comparison: Comparison): Drift[] {
  if (rowsIn(comparison.older) < FEWEST_ROWS) return [];
  return sharedColumns(comparison)
    .filter(mayHoldLabels)
    .flatMap((history) =>
      [...labelLosses(lostIn(history, comparison), olderRows(comparison)), ...secondSpellings(history)].map(
        (found): Drift => ({ aspect: "label", column_name: history.newer.name, ...found }),
      ),
    );
}

/** `A` and `a` may well be two codes, and `A+` and `A-` are. */
const looseSpelling = (label: string): string => {
  const spaced = label.trim().replace(/\s+/g, " ");
  return spaced.length > 3
    ? spaced
        .normalize("NFKD")
        .replace(/[\u0300-\u036f]/g, "")
        .toLowerCase()
    : spaced;
};

/** A new label that is an old one but for spaces, letter case or accents, while the old one stays. */
function secondSpellings({ newer, older }: ColumnHistory): Omit<Drift, "aspect">[] {
  const known = new Map<string, number>();
  for (const { column } of older)
    for (const [label, rows] of column.labels ?? []) known.set(label, (known.get(label) ?? 0) + rows);
  if (!holdsLabels([...known]) || !newer.labels?.some(([label]) => !known.has(label))) return [];
  const spellings = new Map([...known.keys()].map((label) => [looseSpelling(label), label]));
  // A column that has always been spelled loosely is read loosely.
  if (spellings.size < known.size) return [];
  const present = new Map(newer.labels);
  const [first, ...others] = [...present].flatMap(([label, rows]) => {
    const usual = known.has(label) ? undefined : spellings.get(looseSpelling(label));
    return usual !== undefined && present.has(usual) && (known.get(usual) ?? 0) >= COMMON_ROWS
      ? { usual, label, rows }
      : [];
  });
  if (!first) return [];
  const rows = sum([first, ...others].map((each) => each.rows));
  const detail = `In ${count(rows, "row")}, a label has a second spelling, with other spaces, letter case or accents, so it counts as two.`;
  return [
    {
      detail,
      affected_rows: rows,
      from: shorten(first.usual, EXAMPLE_LENGTH),
      to: shorten(first.label, EXAMPLE_LENGTH),
    },
  ];
}

function lostIn({ newer, older }: ColumnHistory, { isSeries }: Comparison): Lost[] {
  if (!newer.labels) return [];
  const counts = older.map(({ column }) => new Map(column.labels));
  const totals = counts.map((labels) => sum([...labels.values()]));
  const known = new Set(counts.flatMap((labels) => [...labels.keys()]));
  if (sum(totals) < ROWS_PER_LABEL * known.size) return [];

  const present = new Map(newer.labels);
  const filled = sum([...present.values()]);
  const shareOf = (label: string) =>
    Math.min(...counts.map((labels, at) => (labels.get(label) ?? 0) / (totals[at] || 1)));
  const steady = [...known].filter((label) => shareOf(label) > 0);
  const lost = steady
    .filter((label) => !present.has(label))
    .map(
      (label): Lost => ({
        label,
        rows: sum(counts.map((labels) => labels.get(label) ?? 0)),
        expected: shareOf(label) * filled,
        share: shareOf(label),
      }),
    )
    .filter(({ rows, expected }) => Math.min(rows, Math.round(expected)) >= COMMON_ROWS)
    .sort((a, b) => b.rows - a.rows);
  const added = new Map([...present].filter(([label]) => !known.has(label)));
  // Where most labels are new each time, such as the names of the current storms, only a new spelling means anything.
  const isTurnover = 2 * steady.filter((label) => present.has(label)).length < steady.length;
  // So it is in a series whose files have never had quite the same labels.
  const isRotating = steady.length < known.size;
  const isProven = !isSeries || older.length >= STEADY_SERIES;
  return withSuccessors(lost, added).filter(({ label, expected, share, successor }) => {
    if (successor?.isSure) return true;
    if (isDated(label) || isRotating || isTurnover) return false;
    return successor
      ? expected >= 2 * COMMON_ROWS
      : isProven && expected >= UNREPLACED.rows && share >= UNREPLACED.share;
  });
}

/** Each added label succeeds one lost label at most; those that are spelled alike are paired first. */
function withSuccessors(lost: Lost[], added: Map<string, number>): Lost[] {
  const paired = lost.slice(0, MOST_PAIRED);
  const pair = (isSure: boolean, fits: (old: Lost, label: string, rows: number) => boolean): void => {
    for (const old of paired.filter(({ successor }) => !successor)) {
      const [only, rival] = [...added].filter(([label, rows]) => fits(old, label, rows));
      if (!only || rival) continue;
      if (paired.some((other) => other !== old && !other.successor && fits(other, ...only))) continue;
      old.successor = { label: only[0], rows: only[1], isSure };
      added.delete(only[0]);
    }
  };
  const isNear = ({ expected }: Lost, rows: number) =>
    Math.abs(rows - expected) <= COUNT_TOLERANCE * expected + 2 * Math.sqrt(expected);
  pair(true, (old, label) => bare(old.label) === bare(label));
  pair(true, (old, label, rows) => isNear(old, rows) && isSpelledAlike(old.label, label));
  const isFew = added.size <= BY_COUNT.added;
  const isTelling = ({ share }: Lost) => isFew || share >= BY_COUNT.share;
  pair(false, (old, _, rows) => isTelling(old) && isNear(old, rows));
  return lost;
}

export const bare = (label: string): string =>
  label
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "") || label;

/** It may name a period, a version or a count, which the next update replaces. */
const isDated = (label: string): boolean => /\d/.test(label);

/** A label that takes over another's rows is its new name, unless it is only the next period. */
export const isRenaming = (old: string, next: string): boolean => !isDated(old) || isSpelledAlike(old, next);

function isSpelledAlike(old: string, next: string): boolean {
  if (isDated(old) && old.replace(/\D/g, "") !== next.replace(/\D/g, "")) return false;
  const [short = "", long = ""] = [bare(old), bare(next)]
    .map((text) => text.slice(0, 40))
    .sort((a, b) => a.length - b.length);
  return (
    long.startsWith(short) || (short.length > 3 && long.includes(short)) || 4 * editDistance(short, long) <= long.length
  );
}
