// Values that pose as column names: a first row that was taken for a header, or the keys of a map.
import { groupBy, obtain } from "../support/collections.js";
import type { Report, Row } from "./report.js";

/** Text that stands for one person or record: a mail address, a UUID, an IP address, a phone, card or tax number. */
export const IDENTIFIER =
  /[\p{L}\p{N}._%+-]{1,64}@[\p{L}\p{N}.-]{1,255}\.\p{L}{2,}|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b\d{1,3}(?:\.\d{1,3}){3}\b|(?<![\w:./-])(?!\d{4}-\d\d-\d\d|\d{4}-\d{4}$)\(?\d(?:[ ()-]{0,2}\d){8,}/giu;

export const holdsIdentifier = (text: string): boolean => /[@\d]/.test(text) && text.search(IDENTIFIER) >= 0;

const letters = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const parentOf = ({ column_path }: Row): string => column_path?.slice(0, -1).join(".") ?? "";

/** The new names among one table's or struct's columns, where they have taken the place of nearly all the old ones. */
function replacements(gone: string[], added: string[], now: string[]): string[] {
  const isNew = new Set(added);
  const kept = now.filter((name) => !isNew.has(name));
  if (gone.length === 0 || kept.length * 4 > added.length) return [];
  // `Order ID` for `order_id` is a header in another style.
  const old = new Set(gone.map(letters));
  return added.some((name) => old.has(letters(name))) ? [] : added;
}

/** By dataset, or by file for a table that is in none: the names that may be values. */
export function posingNames({ rows, datasets, changes = [] }: Report): Map<string | null, Set<string>> {
  const found = new Map<string | null, Set<string>>();
  const add = (owner: string | null, names: string[]): void => {
    for (const name of names) obtain(found, owner, () => new Set()).add(name);
  };
  // One mail address among them shows that the names beside it are a record too.
  const addIfRecord = (owner: string | null, names: string[]): void =>
    add(owner, names.some(holdsIdentifier) ? names : []);

  const ofColumns = rows.filter((row) => /^(NEW|DROPPED)_COLUMN$/.test(row.drift_status) && !row.in_contract);
  const byDataset = groupBy(ofColumns, ({ dataset }) => dataset);
  for (const { name: dataset, grid } of datasets) {
    for (const [at, { files }] of grid.variants.entries()) {
      const names = grid.columns.flatMap((column) => ("type" in column || column.types[at] ? column.name : []));
      addIfRecord(dataset, names);
      if (!byDataset.has(dataset)) continue;
      const inVariant = new Set(files);
      const own = byDataset.get(dataset)?.filter((row) => row.files.some((file) => inVariant.has(file))) ?? [];
      for (const [parent, siblings] of groupBy(own, parentOf)) {
        const named = (id: string) =>
          siblings.flatMap((row) => (row.drift_status === id ? (row.column_name ?? []) : []));
        const isPartitionKey = (name: string): boolean => `/${files[0]}`.includes(`/${name}=`);
        const now = names.filter((name) => (parent ? name.startsWith(`${parent}.`) : !isPartitionKey(name)));
        add(dataset, replacements(named("DROPPED_COLUMN"), named("NEW_COLUMN"), now));
        addIfRecord(dataset, named("DROPPED_COLUMN"));
      }
    }
  }
  for (const { file, columns } of changes) {
    const named = (status?: string) => columns.flatMap((column) => (column.status === status ? column.name : []));
    for (const status of [undefined, "added", "removed"]) addIfRecord(file, named(status));
    addIfRecord(
      file,
      columns.flatMap(({ old_name }) => old_name ?? []),
    );
  }
  return found;
}
