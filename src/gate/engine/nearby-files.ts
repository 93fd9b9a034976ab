// The files beside one that has changed, for the checks that look across files. They are listed and read on demand.

import { isWorthALook } from "../../formats/names.js";
import type { ReadOptions } from "../../formats/reader.js";
import type { TableScan } from "../../model/scan.js";
import type { Neighbour } from "../../rows/diff/orphans.js";
import type { OtherFile } from "../../rows/diff/version.js";
import { isUri } from "../../storage/locations.js";
import type { Entry } from "../../storage/store.js";
import { groupBy, obtain } from "../../support/collections.js";
import { baseName, folderPrefix } from "../../support/paths.js";
import type { DataFile } from "../discover/find.js";
import { seriesOf } from "../discover/templates.js";
import { sizeOf } from "./open.js";
import { forComparison, readOptionsFor } from "./read-options.js";
import type { Run } from "./run.js";

/** Tables that refer to each other come in small sets. */
const MOST_NEIGHBOURS = 100;
/** A series has a few files before its habits show. */
const FEWEST_IN_SERIES = 4;

class Folder {
  readonly byName: Map<string, DataFile>;
  private readonly bySeries: Map<string, DataFile[]>;
  private readonly bySize = new Map<string, Promise<Map<number, DataFile[]>>>();

  constructor({ path, store, root, documents }: DataFile, entries: Entry[]) {
    const files = entries
      .filter(({ location, problem }) => isWorthALook(location) && !problem && !baseName(location).startsWith("."))
      .map((entry) => ({
        path: folderPrefix(path) + baseName(entry.location),
        entry,
        store,
        root,
        documents,
        mustBeData: false,
      }));
    this.byName = new Map(files.map((file) => [baseName(file.path), file]));
    this.bySeries = groupBy(files, (file) => seriesOf(file.path).key);
  }

  /** One table to a name: the files of a series are parts of one table, and no single one holds its keys. */
  tablesBeside({ path }: DataFile): DataFile[] {
    const single = [...this.bySeries.values()].filter(({ length }) => length === 1).flat();
    return single.length > MOST_NEIGHBOURS ? [] : single.filter((file) => file.path !== path);
  }

  async ofSameSize(file: DataFile): Promise<DataFile[]> {
    const { key, isSeries } = seriesOf(file.path);
    const series = this.bySeries.get(key) ?? [];
    if (!isSeries || series.length < FEWEST_IN_SERIES) return [];
    const sizes = await obtain(this.bySize, key, async () => {
      const found = new Map<number, DataFile[]>();
      for (const each of series) obtain(found, await sizeOf(each), () => []).push(each);
      return found;
    });
    return sizes.get(await sizeOf(file))?.filter(({ path }) => path !== file.path) ?? [];
  }
}

export class NearbyFiles {
  private readonly folders = new Map<DataFile["store"], Map<string, Promise<Folder>>>();
  private readonly names = new Map<DataFile, Promise<TableScan[]>>();

  constructor(private readonly run: Run) {}

  /** The other tables that both versions of a file have in their folder. */
  async neighbours(old: DataFile, file: DataFile): Promise<Neighbour[]> {
    const tables = (await this.folderAround(file)).tablesBeside(file);
    const older = tables.length > 0 ? (await this.folderAround(old)).byName : undefined;
    return tables.flatMap((after) => {
      const before = older?.get(baseName(after.path));
      // Under `diff`, the old version may itself lie beside the new.
      return before && after.path !== old.path ? { before: this.other(before), after: this.other(after) } : [];
    });
  }

  /** The files of its series, in its folder, that have as many bytes. */
  async ofSameSize(file: DataFile): Promise<OtherFile[]> {
    return (await (await this.folderAround(file)).ofSameSize(file)).map((each) => this.other(each));
  }

  /** Nobody asked for these files to be checked, so a bucket is not listed for them, and what fails is left out. */
  private folderAround(file: DataFile): Promise<Folder> {
    const { store, entry } = file;
    const location = folderPrefix(entry.location).replace(/(?<=.)\/$/, "");
    const known = obtain(this.folders, store, () => new Map());
    return obtain(known, location, async () => {
      const listing = isUri(entry.location)
        ? undefined
        : await store.list(location, { deep: false }).catch(() => undefined);
      return new Folder(file, listing?.files ?? []);
    });
  }

  private other(file: DataFile): OtherFile {
    const { reader, settings } = this.run;
    const read = (more: ReadOptions) =>
      reader.tables(file, { ...readOptionsFor(settings), ...more }, { errors: [], onPassedOver() {} }).catch(() => []);
    let whole: Promise<TableScan[]> | undefined;
    return {
      path: file.path,
      readNames: () => obtain(this.names, file, () => read({ headerOnly: true })),
      read() {
        whole ??= read(forComparison(file, settings, "profile"));
        return whole;
      },
    };
  }
}
