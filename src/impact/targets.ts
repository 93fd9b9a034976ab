// What to search for, given the changes.
import type { Change, ColumnOrder } from "../model/report/change.js";
import { groupBy, obtain } from "../support/collections.js";
import type { Target } from "./language.js";

/** One change in some files of a dataset. Paths are from the repository's root. */
export interface Concern {
  key: string;
  dataset: string;
  change: Change;
  paths: string[];
  /** Where the data lay before the change, if that was elsewhere. */
  oldPaths: string[];
  /** One of those files is no longer there. */
  isFileGone: boolean;
  /** The change adds all its files, and they replace none. */
  isNew: boolean;
  /** The dataset's top-level columns now. */
  columns: string[];
}

export interface Subject extends Concern {
  target: Target;
}

/** A finding about a key of several columns names them all. */
export const columnsOf = ({ aspect, column_name }: Change, { columns }: Target): string[] =>
  column_name === null
    ? []
    : aspect === "key" && !columns.includes(column_name)
      ? column_name.split(", ")
      : [column_name];

/** The findings that a line can depend on even after the column has been given another name. */
const ABOUT_VALUES: readonly string[] = ["VALUE_DRIFT", "EMPTY_COLUMN", "FORMAT_CHANGED"];

const orderIn = (concerns: Concern[] = []): ColumnOrder =>
  concerns.find(({ change }) => change.order)?.change.order ?? { before: [], after: [] };

/** Changes to the same files share a target. Code that reads only a dataset's other files is not concerned. */
export function subjectsOf(concerns: Concern[]): Subject[] {
  const targets = new Map<string, Target>();
  const names = new Set<string>();
  const firstFile = ({ dataset, paths }: Concern): string => `${dataset}\0${paths[0]}`;
  const byFirstFile = groupBy(concerns, firstFile);
  return concerns.flatMap((concern) => {
    const { dataset, change } = concern;
    const paths = [...new Set([...concern.oldPaths, ...concern.paths])];
    if (paths.length === 0) return [];
    const target = obtain(targets, [dataset, ...paths].join("\0"), () => {
      const { before, after } = orderIn(byFirstFile.get(firstFile(concern)));
      const name = names.has(dataset) ? `${dataset} ${targets.size}` : dataset;
      names.add(name);
      return { name, paths, columns: [...new Set([...before, ...after, ...concern.columns])], valueColumns: [] };
    });
    target.columns.push(...columnsOf(change, target).filter((name) => !target.columns.includes(name)));
    if (ABOUT_VALUES.includes(change.drift_status)) target.valueColumns?.push(...columnsOf(change, target));
    return [{ ...concern, target }];
  });
}
