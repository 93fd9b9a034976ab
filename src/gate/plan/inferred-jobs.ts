import { extensionOf } from "../../formats/names.js";
import { groupBy, obtain } from "../../support/collections.js";
import type { DataFile } from "../discover/find.js";
import type { Job, Plan, Predecessor } from "../engine/job.js";
import { type History, isMove, type Past } from "./history.js";
import { Neighbours } from "./neighbours.js";
import type { Kin, Placement } from "./placement.js";
import { restOfSeries } from "./series-changes.js";

export class InferredPlan implements Plan {
  readonly files: DataFile[];
  private readonly histories = new Map<DataFile[] | DataFile, Promise<Predecessor[]>>();
  private newerBySeries: Map<string, DataFile[]> | undefined;
  private aroundEdited: Promise<Neighbours> | undefined;

  constructor(
    private readonly placement: Placement,
    private readonly history: History,
  ) {
    this.files = [...placement.sets.newer, ...placement.deleted];
  }

  async jobFor(file: DataFile): Promise<Job | undefined> {
    const { sets } = this.placement;
    if (this.placement.deleted.has(file)) return this.deletionJob(file);
    const job: Job = { file, waivers: sets.waivers, isChanged: true, isStrict: sets.areNamed };
    const version = this.placement.oldVersionOf(file);
    const predecessors = version ? await this.historyOfVersion(file, version) : [];
    if (predecessors.length > 0) {
      const rest = async () =>
        restOfSeries(file, await this.olderInSeriesOf(file), (old) => sets.isUnchanged?.(old) === true, this.history);
      // What was data must still be.
      return { ...job, file: { ...file, mustBeData: true }, predecessors, restOfSeries: sets.isUnchanged && rest };
    }
    const kin = version
      ? { files: await this.olderInSeriesOf(file), by: "series" as const }
      : this.placement.kin.get(file);
    job.isRewritten = version !== undefined;
    if (!kin?.files.length) return { ...job, tables: this.placement.firstReads.get(file) };
    const older = await obtain(this.histories, kin.files, () => this.historyOfKin(kin));
    const mustBeData =
      kin.by === "series" && older.some(({ table }) => extensionOf(table.file.path) === extensionOf(file.path));
    return { ...job, file: mustBeData ? { ...file, mustBeData } : file, predecessors: older };
  }

  /** `diff` may hold a whole folder to one file. */
  private historyOfVersion(file: DataFile, version: DataFile): Promise<Predecessor[]> {
    const { areNamed, newer, oldVersionOf } = this.placement.sets;
    const read = () => this.history.of({ version, of: file, hasMoved: !areNamed && isMove(version.path, file.path) });
    const isShared =
      areNamed && newer.length > 1 && oldVersionOf(newer[0] as DataFile) === oldVersionOf(newer[1] as DataFile);
    return isShared ? obtain(this.histories, version, read) : read();
  }

  private async historyOfKin({ files, by }: Kin): Promise<Predecessor[]> {
    const past: Past = by === "series" ? { series: files, paths: this.pathsInSeriesOf(files) } : { neighbours: files };
    return (await this.history.of(past)).map((predecessor) => ({ ...predecessor, isGuess: by === "likeness" }));
  }

  /** A file fills its step of a series whatever it holds, so those with other tables, or none, are listed too. */
  private pathsInSeriesOf(files: DataFile[]): string[] {
    const { neighbours, sets } = this.placement;
    const { key } = neighbours.seriesOf(files[0] as DataFile);
    this.newerBySeries ??= groupBy(sets.newer, (file) => neighbours.seriesOf(file).key);
    return [...neighbours.withKey(key), ...(this.newerBySeries.get(key) ?? [])].map(({ path }) => path);
  }

  /** The series of edited files are listed only once one of them has need of it. */
  private async olderInSeriesOf(file: DataFile): Promise<DataFile[]> {
    const { sets, neighbours } = this.placement;
    if (!neighbours.seriesOf(file).isSeries) return [];
    this.aroundEdited ??= sets
      .olderAround(sets.newer.filter((each) => neighbours.seriesOf(each).isSeries))
      .then((older) => new Neighbours(older, [], sets, this.history));
    return (await this.aroundEdited).series(file);
  }

  private async deletionJob(file: DataFile): Promise<Job | undefined> {
    const { tables, wasUnreadable } = await this.history.read(file);
    const deletion = this.placement.deletions.get(file);
    // The sides of `diff` need not have the same parts.
    if (deletion && this.placement.sets.areNamed) return { file, deletion: "harmless" };
    if (tables.length > 0) return { file, tables, deletion: deletion ?? "last-file" };
    return wasUnreadable ? { file, deletion: "unreadable" } : undefined;
  }
}
