import { parsePatterns } from "../gate/discover/covers.js";
import { type DataFile, Finder } from "../gate/discover/find.js";
import type { Run } from "../gate/engine/run.js";
import { obtain } from "../support/collections.js";
import { StorageError } from "../support/errors.js";
import { escapeGlob } from "../support/glob.js";
import type { DatasetIndex } from "./dataset-index.js";
import { type Places, placeOf } from "./places.js";

export interface LakeFile extends DataFile {
  /** Within the promoted place. */
  name: string;
}

/**
 * What the promoted place holds, whoever put it there. A dataset is listed once in a run, before any of its arrivals
 * moves, so all of them meet the same files.
 */
export class Lake {
  private readonly listings = new Map<string, Promise<LakeFile[]>>();
  /** Not the contract's finder, which would remember these listings after files have moved. */
  private readonly finder: Finder;

  constructor(
    readonly places: Places,
    readonly index: DatasetIndex,
    readonly run: Run,
    /** The paths of this run's arrivals. */
    readonly arriving: readonly string[],
  ) {
    this.finder = new Finder(index.file.finder.folder, run.context.env);
  }

  filesOf(dataset: string): Promise<LakeFile[]> {
    return obtain(this.listings, `dataset ${dataset}`, async () => {
      const promoted = this.places["promote-to"];
      const patterns = this.index.file.contract.datasets[dataset]?.files ?? [];
      const namesTheLake = parsePatterns(patterns, this.finder.folder).every(
        ({ excludes, glob }) => excludes || promoted.pathOf(`${glob.root}/`) !== undefined,
      );
      if (namesTheLake) return this.find(patterns);
      const all = await obtain(this.listings, "all", () => this.find([escapeGlob(promoted.location)]));
      return all
        .filter(({ name }) => this.index.datasetsOf(name).includes(dataset))
        .map((file) => ({ ...file, ...this.index.tablesAskedOf(file.name, dataset) }));
    });
  }

  private async find(patterns: string[]): Promise<LakeFile[]> {
    const promoted = this.places["promote-to"];
    const { files, errors } = await this.finder.find(patterns, { strict: true });
    if (errors[0]) throw new StorageError(`It could not be compared with ${errors[0].file}. ${errors[0].reason}`);
    return files
      .filter(({ entry }) => placeOf(this.places, entry.location) === promoted)
      .map((file) => ({ ...file, name: promoted.pathOf(file.entry.location) ?? "" }));
  }
}
