// Runs keep no memory, so a file's name says how new it is: by the date in it, or else by its order in its dataset.

import { SEVERITIES } from "../../model/contract.js";
import { naturalOrder } from "../../model/order.js";
import type { Row } from "../../model/report/report.js";

/** `20261209` for `2026-12-09`, `20261209` or `year=2026/month=12/day=9`. */
function dateIn(path: string): string {
  const [, year, ...rest] =
    /(?<!\d)((?:19|20)\d\d)(?:(\d\d)(\d\d)|[-_./](?:month=)?(\d\d?)[-_./](?:day=)?(\d\d?)(?!\d))/.exec(path) ?? [];
  return year ? year + rest.map((part) => part?.padStart(2, "0") ?? "").join("") : "";
}

export const newestFirst = (a: string, b: string): number => naturalOrder(dateIn(b), dateIn(a)) || naturalOrder(b, a);

export const newestOf = (files: string[]): string =>
  files.reduce((newest, file) => (newestFirst(file, newest) < 0 ? file : newest), files[0] ?? "");

/** The most severe first, and among those the ones in the newest files. */
export function byUrgency(rows: Row[]): Row[] {
  const keyed = rows.map((row) => {
    const file = newestOf(row.files);
    return { row, file, date: dateIn(file), rank: SEVERITIES.indexOf(row.severity), dataset: row.dataset ?? "" };
  });
  keyed.sort(
    (a, b) =>
      a.rank - b.rank ||
      naturalOrder(b.date, a.date) ||
      naturalOrder(a.dataset, b.dataset) ||
      naturalOrder(b.file, a.file),
  );
  return keyed.map(({ row }) => row);
}
