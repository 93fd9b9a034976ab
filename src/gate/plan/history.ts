// A file's history: its old version, or the files before it. Git, a contract, `diff` and intake all get it here.

import { documentFormat, formatByName } from "../../formats/names.js";
import type { ReadOptions } from "../../formats/reader.js";
import { byName, columnsOf } from "../../model/columns.js";
import { interner } from "../../model/intern.js";
import { usualPartitions } from "../../model/partitions.js";
import { fileError } from "../../model/report/file-error.js";
import type { FileError } from "../../model/report/report.js";
import type { TableScan } from "../../model/scan.js";
import type { Column } from "../../model/types.js";
import { isUri } from "../../storage/locations.js";
import { obtain } from "../../support/collections.js";
import { BadFileError, NotDataError } from "../../support/errors.js";
import { type EffectivePolicy, type Expectation, expectTable, specsOf } from "../checks/expectation.js";
import type { DataFile } from "../discover/find.js";
import { seriesOf } from "../discover/templates.js";
import type { OlderTable, Predecessor } from "../engine/job.js";
import { forComparison, type Needs, readOptionsFor, versionOptions } from "../engine/read-options.js";
import type { Run } from "../engine/run.js";
import { foundInOlder } from "../excuses/existing.js";
import { consensusOf } from "./consensus.js";
import { recordedLayout } from "./recorded-layout.js";

/** How many of the files before a new one say what it should look like. */
export const HISTORY_LENGTH = 6;
/** This many files stand for a whole series. */
const SAMPLE_LENGTH = 12;
/** A new file should be written as this many of the latest are. */
const LAYOUT_HISTORY = 5;
/** A new workbook must have the sheets that this many of the latest all have. */
const SHEET_HISTORY = 3;
/** Under `values: auto`, no more older files are fetched from a bucket once they add up to this. */
const REMOTE_BYTES = 64 * 1024 * 1024;

/** What came before a file. Lists are oldest first, and only their last few files are read. */
export type Past =
  | { version: DataFile; of?: DataFile; hasMoved?: boolean }
  | {
      /** They set its columns, and show what its values should look like. */
      series: DataFile[];
      /** Of all the series' files, old and new, to find a gap. */
      paths: readonly string[];
      /** These came before `series`, and count only for the values. */
      earlier?: DataFile[];
    }
  | { /** They set its columns, but hold other things. */ neighbours: DataFile[] };

export interface OlderFile {
  tables: OlderTable[];
  /** It may have held data, but could not be read. */
  wasUnreadable: boolean;
}

interface HistorySetting {
  /** The dataset of the contract by which the older files are read. */
  expected?: Expectation | undefined;
  /** In place of the run's. */
  policy?: EffectivePolicy;
  /** Takes the files that are out of reach. Without it, such a file throws. */
  errors?: FileError[];
  /** A damaged older file goes into `errors` too. Otherwise it is passed over, so that its repair can pass. */
  mustBeReadable?: boolean | undefined;
  /** Every file's values will be wanted, so it is read for them at once. */
  needsProfiles?: boolean | undefined;
}

/** Reads older files, as a rule once each, and turns them into what newer ones are held to. */
export class History {
  private readonly known = new Map<DataFile, { needs: Needs; older: Promise<OlderFile> }>();
  private readonly intern = interner();
  private readonly policy: EffectivePolicy;

  constructor(
    private readonly run: Run,
    private readonly setting: HistorySetting = {},
  ) {
    this.policy = setting.policy ?? run.settings.policy;
  }

  /** One predecessor for each table of the old version, or of the newest of the older files. */
  async of(past: Past): Promise<Predecessor[]> {
    if ("version" in past) {
      const { reader, settings } = this.run;
      if (past.of)
        await reader.ahead.start(past.version, past.of, versionOptions(past.of, settings, this.setting.expected));
      const { tables } = await this.read(past.version, "profile", { hasOtherVersion: !this.setting.needsProfiles });
      // A change may edit any number of files, so their profiles are not kept.
      if (!this.setting.needsProfiles) await this.forgetValues(past.version);
      const onBadRows = (error: unknown) => noteFault(past.version, error, this.setting);
      return tables.map((table) => ({ ...oldVersion(table, this.policy, past.hasMoved), onBadRows }));
    }
    const isSeries = "series" in past;
    const files = await (isSeries ? this.latest(past.series, "profile") : this.latest(past.neighbours, "statistics"));
    const earlier = isSeries ? await this.ofValues(past.earlier ?? []) : [];
    return (files.at(-1) ?? []).map(({ schema: { table: name } }) => {
      const isSame = ({ schema }: TableScan): boolean => schema.table === name;
      const tables = files.flat().filter(isSame);
      if (!isSeries) return { ...usualOf(tables, this.policy, {}), isOptional: true };
      const history = [...earlier.filter(isSame), ...tables];
      return {
        ...usualOf(tables, this.policy, { history, series: past.paths }),
        isOptional: files.slice(-SHEET_HISTORY).some((each) => !each.some(isSame)),
        readOlder: (path) => this.ofValues(past.series.filter((file) => file.path === path)),
        sampleOfSeries: () => this.sampleOf(past.series),
      };
    });
  }

  read(file: DataFile, needs: Needs = "statistics", more?: ReadOptions): Promise<OlderFile> {
    const known = this.known.get(file);
    if (known && (known.needs === "profile" || needs === "statistics")) return known.older;
    const wanted = this.setting.needsProfiles ? "profile" : needs;
    const older = this.readOnce(file, wanted, this.setting, more);
    this.known.set(file, { needs: wanted, older });
    return older;
  }

  /** Every older table that has been read. */
  async tablesRead(): Promise<OlderTable[]> {
    const files = await Promise.all(Array.from(this.known.values(), ({ older }) => older));
    return files.flatMap(({ tables }) => tables);
  }

  /** Nobody asked for these files to be checked, so one that is damaged or out of reach is left out. */
  async ofValues(files: DataFile[]): Promise<OlderTable[]> {
    const read = new Map<DataFile, OlderTable[]>();
    await this.run.reader.each(files, async (file) => {
      read.set(file, (await this.readOnce(file, "profile", { errors: [] })).tables);
    });
    return files.flatMap((file) => read.get(file) ?? []);
  }

  /** The tables of some files, evenly spread from the first to the last. */
  private sampleOf(files: DataFile[]): Promise<OlderTable[][]> {
    const step = Math.max(1, files.length / SAMPLE_LENGTH);
    const sample = files.filter((_, at) => Math.floor(at / step) !== Math.floor((at - 1) / step));
    return Promise.all(sample.map(async (file) => (await this.read(file)).tables));
  }

  /** The tables of the last few files that have any. */
  private async latest(all: DataFile[], needs: Needs): Promise<OlderTable[][]> {
    const read = new Map<DataFile, OlderFile>();
    let bytes = 0;
    for (const file of all.slice(-HISTORY_LENGTH).reverse()) {
      if (bytes > REMOTE_BYTES && this.run.settings.values !== "all") break;
      if (isUri(file.entry.location)) bytes += file.entry.size ?? 0;
      read.set(file, await this.read(file, needs));
    }
    // A small document is data if the rest of its series is. Otherwise the next file would be compared with an older day.
    const isData = needs === "profile" && [...read.values()].some(({ tables }) => tables.length > 0);
    const files: OlderTable[][] = [];
    for (const [file, older] of read) {
      const isSmall = isData && older.tables.length === 0 && !older.wasUnreadable && documentFormat(file.path);
      const { tables } = isSmall ? await this.readOnce({ ...file, mustBeData: true }, needs, {}) : older;
      if (tables.length > 0) files.unshift(tables);
    }
    return files;
  }

  private async forgetValues(file: DataFile): Promise<void> {
    const { tables, wasUnreadable } = await this.read(file);
    const older = Promise.resolve({ tables: tables.map((table) => this.lean(table)), wasUnreadable });
    this.known.set(file, { needs: "statistics", older });
  }

  private lean({ path, schema, layout, file }: OlderTable): OlderTable {
    return { path, schema: this.intern(schema), layout, file };
  }

  private async readOnce(
    file: DataFile,
    needs: Needs,
    { errors, mustBeReadable }: HistorySetting,
    more?: ReadOptions,
  ): Promise<OlderFile> {
    const { reader, settings } = this.run;
    const options = {
      ...readOptionsFor(settings, this.setting.expected),
      ...forComparison(file, settings, needs),
      ...more,
    };
    const badSheets = (mustBeReadable && errors) || [];
    try {
      // An older file need not have the sheet that today's patterns name.
      const scans = await reader.tables(
        file.needsTable && !mustBeReadable ? { ...file, needsTable: false } : file,
        options,
        {
          errors: badSheets,
          strict: mustBeReadable,
          onPassedOver() {},
        },
      );
      const tables = scans.map((scan) => ({ ...scan, file }));
      return {
        tables: needs === "profile" ? tables : tables.map((table) => this.lean(table)),
        wasUnreadable: !mustBeReadable && tables.length === 0 && badSheets.length > 0,
      };
    } catch (error) {
      // Its rows may be damaged though its schema is sound, and a repair is still held to that.
      if (error instanceof BadFileError && !mustBeReadable && options.profile && formatByName(file.path)?.magic)
        return this.readOnce(file, "statistics", { errors });
      noteFault(file, error, { errors, mustBeReadable });
      const wasUnreadable = error instanceof BadFileError && !mustBeReadable && !(error instanceof NotDataError);
      return { tables: [], wasUnreadable };
    }
  }
}

function noteFault({ path }: DataFile, error: unknown, { errors, mustBeReadable }: HistorySetting): void {
  if (error instanceof BadFileError && !mustBeReadable) return;
  if (!errors) throw error;
  errors.push(fileError(path, error));
}

/** Code finds a series' files by a pattern, so a new name within the pattern is no move. */
export function isMove(from: string, to: string): boolean {
  if (from === to) return false;
  const [before, after] = [seriesOf(from), seriesOf(to)];
  return !before.isSeries || before.pattern !== after.pattern;
}

function oldVersion(table: OlderTable, policy: EffectivePolicy, hasMoved?: boolean): Predecessor {
  const expected = expectTable(table, policy);
  // A writer picks any type for a column of nulls. In a series it must still be the other files' type.
  const isOpen = (at: number): boolean =>
    columnsOf(table.schema)[at]?.nulls === "all" && !seriesOf(table.path).isSeries;
  const columns = expected.columns.map((column, at) => (isOpen(at) ? { ...column, type: "Null" } : column));
  const expectation = { ...expected, columns, movedFrom: hasMoved ? table.path : undefined };
  return { table, expectation, wasThere: foundInOlder([table], expectation) };
}

/** Adds the columns that a series' last two tables both have. Code may read them by now, whatever the older ones lack. */
function withRecentColumns(usual: Column[], tables: TableScan[], ignoreCase: boolean): Column[] {
  const [before, newest] = tables.slice(-2).map(({ schema }) => byName(columnsOf(schema), ignoreCase));
  const known = byName(usual, ignoreCase);
  const following = new Map<Column | undefined, Column[]>();
  let previous: Column | undefined;
  for (const [key, column] of newest ?? []) {
    if (known.has(key)) previous = known.get(key);
    else if (before?.has(key)) obtain(following, previous, () => []).push(column);
  }
  return [
    ...(following.get(undefined) ?? []),
    ...usual.flatMap((column) => [column, ...(following.get(column) ?? [])]),
  ];
}

/** What some older tables, oldest first, agree on. */
function usualOf(tables: OlderTable[], policy: EffectivePolicy, more: Partial<Expectation>): Predecessor {
  const table = tables.at(-1) as OlderTable;
  const isSeries = more.series !== undefined;
  const { columns } = consensusOf(tables, policy.ignoreCase);
  const expectation: Expectation = {
    ...expectTable(table, policy),
    origin: "siblings",
    layout: recordedLayout(tables.slice(-LAYOUT_HISTORY)),
    columns: specsOf(isSeries ? withRecentColumns(columns, tables, policy.ignoreCase) : columns),
    partitions: usualPartitions(tables.map(({ path }) => path)),
    history: undefined,
    ...more,
  };
  return { table, expectation, wasThere: foundInOlder(tables, expectation, isSeries) };
}
