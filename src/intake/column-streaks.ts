// A column that `--evolve` adds is optional until it has proved regular. The audit place keeps the count, which also
// tells such a column from one that a person made optional.
import { byColumnPath } from "../model/columns.js";
import type { Dataset } from "../model/contract.js";
import type { TableScan } from "../model/scan.js";
import { shortHash } from "./content.js";
import type { Place } from "./place.js";

/** A column is regular once every promoted file of this many runs in a row has had it. */
export const REGULAR_AFTER = 5;
const START = "start";

/** One dataset's columns on trial. Each has a folder, with a note for its start and one for each run in its streak. */
export class ColumnStreaks {
  constructor(
    private readonly audit: Place,
    private readonly dataset: string,
  ) {}

  /** Starts the trial of each optional column that only `after` has. */
  async begin(before: Dataset, after: Dataset): Promise<void> {
    const known = byColumnPath(before.columns);
    for (const column of optionalIn(after).filter((path) => !known.has(path))) await this.note(column, START);
  }

  /** Counts one run's promoted tables, and gives the columns that are now regular. `id` is the same if the run is repeated. */
  async count(dataset: Dataset, tables: TableScan[], id: string): Promise<string[]> {
    const present = [...new Set(tables.map(({ schema }) => schema))].map(({ columns }) => byColumnPath(columns));
    const regular: string[] = [];
    for (const column of optionalIn(dataset)) {
      const notes = new Set(await this.trialsOf(column).names());
      if (!notes.delete(START)) continue;
      if (present.every((own) => own.has(column))) {
        await this.note(column, id);
        if (notes.add(id).size >= REGULAR_AFTER) regular.push(column);
      } else await this.trialsOf(column).delete(notes);
    }
    return regular;
  }

  async end(columns: string[]): Promise<void> {
    for (const trials of columns.map((column) => this.trialsOf(column))) await trials.delete(await trials.names());
  }

  private trialsOf(column: string): Place {
    return this.audit.below(`trials/${shortHash(this.dataset, column)}`);
  }

  private async note(column: string, name: string): Promise<void> {
    await this.trialsOf(column).createJson(name, { version: 1, dataset: this.dataset, column });
  }
}

const optionalIn = ({ columns }: Dataset): string[] =>
  [...byColumnPath(columns)].flatMap(([path, { optional }]) => (optional ? [path] : []));
