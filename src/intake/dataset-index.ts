import type { ContractFile } from "../contract/file.js";
import { matching, nearlyCovers, parsePatterns } from "../gate/discover/covers.js";
import type { DataFile } from "../gate/discover/find.js";
import { keepsFile, type Pattern, tablesAskedBy } from "../gate/discover/patterns.js";
import { pathFrom } from "../storage/locations.js";
import { obtain } from "../support/collections.js";
import { locationsOf, type Places } from "./places.js";

interface DatasetPatterns {
  name: string;
  patterns: Pattern[];
}

interface Match {
  /** The file's path as the contract knows it. */
  knownAs: string;
  /** Each with those of its patterns that match. */
  datasets: DatasetPatterns[];
}

/** Says which datasets a file belongs to. Paths are within the landing place, and so also within the promoted one. */
export class DatasetIndex {
  private readonly datasets: DatasetPatterns[];
  private readonly nearMisses: ((location: string) => boolean)[];
  private readonly matches = new Map<string, Match>();

  constructor(
    readonly file: ContractFile,
    private readonly places: Places,
  ) {
    const [datasets, { folder }] = [Object.entries(file.contract.datasets), file.finder];
    this.datasets = datasets.map(([name, { files }]) => ({ name, patterns: parsePatterns(files, folder) }));
    this.nearMisses = datasets.map(([, { files }]) => nearlyCovers(files, folder));
  }

  match(path: string): Match {
    return obtain(this.matches, path, () => {
      const { folder } = this.file.finder;
      for (const location of locationsOf(this.places, folder, path)) {
        const datasets = this.datasets
          .map(({ name, patterns }) => ({ name, patterns: matching(patterns, location) }))
          .filter(({ patterns }) => keepsFile(patterns));
        if (datasets.length > 0) return { knownAs: pathFrom(folder, location), datasets };
      }
      return { knownAs: pathFrom(folder, this.places["promote-to"].locate(path)), datasets: [] };
    });
  }

  datasetsOf(path: string): string[] {
    return this.match(path).datasets.map(({ name }) => name);
  }

  /** Which of a file's sheets or tables the dataset takes. */
  tablesAskedOf(path: string, dataset: string): Partial<DataFile> {
    return tablesAskedBy(this.match(path).datasets.find(({ name }) => name === dataset)?.patterns ?? []);
  }

  /** A file that only its ending keeps out of a dataset, as `a.CSV` or `a.tsv`, must not slip past it as a new one. */
  isOfNewDataset(path: string): boolean {
    if (this.datasetsOf(path).length > 0) return false;
    const locations = locationsOf(this.places, this.file.finder.folder, path);
    return !locations.some((location) => this.nearMisses.some((isNearMiss) => isNearMiss(location)));
  }
}
