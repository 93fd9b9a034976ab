// Values that pose as column names: a first row that was taken for a header, or the keys of a map.
import { groupBy, obtain } from "../../support/collections.js";
import type { Report, Row } from "./report.js";

/** Text that stands for one person or record: a mail address, a UUID, an IP address, a phone, card or tax number. */
export const IDENTIFIER =
  /[\p{L}\p{N}._%+-]{1,64}@[\p{L}\p{N}.-]{1,255}\.\p{L}{2,}|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b\d{1,3}(?:\.\d{1,3}){3}\b|(?<![\w:./-])(?!\d{4}-\d\d-\d\d|\d{4}-\d{4}$)\(?\d(?:[ ()-]{0,2}\d){8,}/giu;

export const holdsIdentifier = (text: string): boolean => /[@\d]/.test(text) && text.search(IDENTIFIER) >= 0;

export const letters = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const parentOf = ({ column_path }: Row): string => column_path?.slice(0, -1).join(".") ?? "";

/** As programmers write names: `order_id` or `orderId`. */
const isPlain = (name: string): boolean => /^[a-z_]\w*$/.test(name);

/** One mail address among them shows that the names beside it are a record too. */
const ifRecord = (names: string[]): string[] => (names.some(holdsIdentifier) ? names : []);

/** Among the columns that one table or struct has gained and lost. `now` are those that it has. */
function amongChanged(rows: Row[], now: string[], parent: string): string[] {
  const named = (id: string) => rows.flatMap((row) => (row.drift_status === id ? (row.column_name ?? []) : []));
  const [gone, added] = [named("DROPPED_COLUMN"), named("NEW_COLUMN")];
  // A field of a struct is seldom named with a space, and a map's key often.
  const keys = parent ? [...gone, ...now].filter((name) => /\s/.test(name.slice(parent.length))) : [];
  // `Order ID` for `order_id` is a header in another style.
  const old = new Set(gone.map(letters));
  const isReplaced =
    gone.length > 0 && (now.length - added.length) * 4 <= added.length && !added.some((name) => old.has(letters(name)));
  // The old header may have been a row too, unless a contract declares it.
  const isOldInDoubt = isReplaced && !parent && !gone.every(isPlain) && !rows.some((row) => row.contract_line);
  return [...keys, ...(isReplaced ? added : []), ...(isOldInDoubt ? gone : ifRecord(gone))];
}

/** By dataset, or by file for its entry among the changes: the names that may be values. */
export function posingNames({ rows, datasets, changes = [] }: Report): Map<string | null, Set<string>> {
  const found = new Map<string | null, Set<string>>();
  const add = (owner: string | null, names: string[]): void => {
    for (const name of names) obtain(found, owner, () => new Set()).add(name);
  };

  for (const { file, status, columns } of changes) {
    const named = (kind?: string) => columns.flatMap((column) => (column.status === kind ? column.name : []));
    for (const kind of [undefined, "added", "removed"]) add(file, ifRecord(named(kind)));
    add(file, ifRecord(columns.flatMap(({ old_name }) => old_name ?? [])));
    // Nothing shows that the first row of a new table of text is a header.
    const isAllText = status !== "edited" && columns.every(({ type }) => type === "Utf8");
    if (isAllText && !named().every(isPlain)) add(file, named());
  }

  const ofColumns = rows.filter((row) => /^(NEW|DROPPED)_COLUMN$/.test(row.drift_status) && !row.in_contract);
  const byDataset = groupBy(ofColumns, ({ dataset }) => dataset);
  for (const { name: dataset, version, grid } of datasets) {
    for (const [at, { files }] of grid.variants.entries()) {
      const [first = ""] = files;
      const names = grid.columns.flatMap((column) => ("type" in column || column.types[at] ? column.name : []));
      add(dataset, ifRecord(names));
      if (files.length === 1 && version === null) add(dataset, [...(found.get(first) ?? [])]);
      if (!byDataset.has(dataset)) continue;
      const inVariant = new Set(files);
      const own = byDataset.get(dataset)?.filter((row) => row.files.some((file) => inVariant.has(file))) ?? [];
      for (const [parent, siblings] of groupBy(own, parentOf)) {
        const isPartitionKey = (name: string): boolean => `/${first}`.includes(`/${name}=`);
        const now = names.filter((name) => (parent ? name.startsWith(`${parent}.`) : !isPartitionKey(name)));
        add(dataset, amongChanged(siblings, now, parent));
      }
    }
  }
  return found;
}
