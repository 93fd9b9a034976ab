import { type Access, type Detected, detect, readScans } from "../../formats/detect.js";
import type { LiveFiles } from "../../formats/lake/live-files.js";
import { documentFormat, formatByName } from "../../formats/names.js";
import type { ReadOptions } from "../../formats/reader.js";
import type { TableRows } from "../../model/batch.js";
import { fileError } from "../../model/report/file-error.js";
import type { FileError } from "../../model/report/report.js";
import type { Scan, TableScan } from "../../model/scan.js";
import { TEXT_SETTINGS } from "../../model/settings.js";
import type { Schema } from "../../model/types.js";
import type { RuleOptions } from "../../rows/rules/sandbox.js";
import { isUri } from "../../storage/locations.js";
import { type ByteSource, wrapSource } from "../../support/bytes.js";
import { groupBy, obtain } from "../../support/collections.js";
import type { Context } from "../../support/context.js";
import { BadFileError, MaybeDataError, NotDataError, UnsupportedError } from "../../support/errors.js";
import { baseName } from "../../support/paths.js";
import { mapPooled } from "../../support/pool.js";
import { someOf } from "../../support/text.js";
import type { DataFile, Found } from "../discover/find.js";
import { unmatched } from "../discover/unmatched.js";
import { expectedIn, requireRecordsInPlace } from "./document-paths.js";
import { KeptDatabases } from "./kept-databases.js";
import { keepingDownload, MOST_KEPT_BYTES } from "./kept-download.js";
import { open, openFolder } from "./open.js";
import { type Hints, ReadsAhead } from "./read-ahead.js";

/** A pointer file is local, but the data behind it is a round trip away. */
const LFS_CONCURRENCY = 16;
const NO_TABLE = [undefined];

/** What to do with a file or a sheet that cannot be read. */
interface Handling {
  /** Data that no reader takes is an error. */
  strict?: boolean | undefined;
  /** Takes the sheets that cannot be read, so that the others are still given. */
  errors?: FileError[] | undefined;
  /** Hears why a file was passed over, in place of the log. */
  onPassedOver?: ((error: NotDataError) => void) | undefined;
  hints?: Hints | undefined;
}

type Memory = Map<DataFile["store"], Map<string, TableScan[]>>;

/** Reads the files of one run, and keeps count. */
export class TableReader {
  bytesFetched = 0;
  /** Of each file that was read: its tables' names, with `undefined` for its only table; null if it could not be read. */
  readonly tableNames = new WeakMap<DataFile, (string | undefined)[] | null>();
  readonly databases = new KeptDatabases();
  /** Of Git LFS. */
  private readonly pointers = new Set<DataFile["entry"]>();
  private memory: Memory | undefined;
  readonly ahead = new ReadsAhead();

  constructor(
    private readonly options: { token?: string | undefined; rules: RuleOptions },
    private readonly context: Context,
  ) {}

  /** A file's tables; none if it holds no data and nobody said that it would. */
  tables(file: DataFile, options: ReadOptions, handling: Handling = {}): Promise<TableScan[]> {
    return this.memory ? this.recall(this.memory, file, options, handling) : this.read(file, options, handling);
  }

  /** From now on each sound file is read once, however often it is asked for. */
  remember(): void {
    this.memory ??= new Map();
  }

  private async recall(memory: Memory, file: DataFile, options: ReadOptions, handling: Handling): Promise<TableScan[]> {
    const known = obtain(memory, file.store, () => new Map());
    const key = JSON.stringify([
      file.entry.location,
      file.path,
      file.tableKey,
      TEXT_SETTINGS.map((pin) => options[pin]),
    ]);
    const before = handling.errors?.length;
    const tables: TableScan[] = known.get(key) ?? (await this.read(file, options, handling));
    if (tables.length === 0 || handling.errors?.length !== before) return tables;
    known.set(key, tables);
    this.tableNames.set(
      file,
      tables.map(({ schema }) => schema.table),
    );
    return tables;
  }

  private async read(
    file: DataFile,
    options: ReadOptions,
    { strict = false, errors, onPassedOver, hints }: Handling,
  ): Promise<TableScan[]> {
    const opened: ByteSource[] = [];
    this.tableNames.set(file, null);
    try {
      const { tableFolder, path } = file;
      const format = formatByName(file.entry.location);
      const mayHaveTables = !format || format.hasTables || (!format.magic && documentFormat(file.entry.location));
      if (!tableFolder && mayHaveTables) return await this.sheets(file, options, opened, errors);
      const scans = tableFolder
        ? [await this.folder(file, tableFolder, options, opened)]
        : ((await this.ahead.take(file, options, hints)) ??
          (await readScans(open(file, opened), options, this.access(file, opened))));
      this.tableNames.set(file, NO_TABLE);
      return scans.map((scan) => this.withRows({ path, ...scan }, file, options));
    } catch (error) {
      const isUnsupported = error instanceof UnsupportedError;
      if (
        !(error instanceof NotDataError) ||
        file.mustBeData ||
        (isUnsupported && strict && !(error instanceof MaybeDataError))
      )
        throw error;
      // Beside data, a numbered file or a JSON file may be some that has gone wrong.
      const isWorthANote = isUnsupported || (strict && /\d|\.json$/i.test(baseName(file.path)));
      if (onPassedOver) onPassedOver(error);
      else if (isWorthANote) this.context.log("note", `Passed over ${file.path}. ${error.message}`);
      this.tableNames.set(file, []);
      return [];
    } finally {
      this.release(opened);
    }
  }

  private withRows(table: TableScan, file: DataFile, options: ReadOptions): TableScan {
    if (table.profile) table.openRows = () => this.rows(file, table.schema, { ...options, profile: undefined });
    return table;
  }

  /** A Delta or Iceberg table. */
  private async folder(
    file: DataFile,
    tableFolder: NonNullable<DataFile["tableFolder"]>,
    options: ReadOptions,
    opened: ByteSource[],
  ): Promise<Scan> {
    const schema = await (await tableFolder.format.load()).read(openFolder(file, opened), tableFolder.version);
    if (!options.profile) return { schema };
    const { profileTable } = await import("../../formats/profile/table.js");
    const isLocal = opened.every(({ bytesFetched }) => bytesFetched === 0);
    return { schema, profile: await profileTable(() => this.liveFiles(file, tableFolder), schema, options, isLocal) };
  }

  /** The tables of a file that may hold several. */
  private async sheets(
    file: DataFile,
    options: ReadOptions,
    opened: ByteSource[],
    errors?: FileError[],
  ): Promise<TableScan[]> {
    const { path } = file;
    const names: (string | undefined)[] = [];
    const others: string[] = [];
    const all = new Set<string>();
    const onBadTable: ReadOptions["onBadTable"] =
      errors &&
      ((name, error) => {
        names.push(name);
        errors.push(fileError(`${path}#${name}`, error));
      });
    const wantsTable = (name: string): boolean => {
      const isWanted = file.wantsTable?.(name) ?? true;
      all.add(name);
      if (!isWanted) others.push(name);
      return isWanted;
    };
    const hints = { wantsTable, onBadTable, ...options, expectedIn: expectedIn(file, options) };
    const scans = await readScans(open(file, opened), hints, this.access(file, opened, options.profile !== undefined));
    requireRecordsInPlace(file, scans, options);
    for (const { schema } of scans) names.push(schema.table);
    if (file.needsTable && names.length === 0) throw lacksTable(others);
    this.tableNames.set(file, names);
    return scans.map((scan) => {
      const { table, format } = scan.schema;
      const named = { path: table === undefined ? path : `${path}#${table}`, ...scan };
      return this.withRows(format === "xlsx" ? { ...named, sheets: [...all] } : named, file, hints);
    });
  }

  /** Works through files as many at a time as their stores allow. */
  async each<File extends DataFile>(files: readonly File[], work: (file: File) => Promise<void>): Promise<void> {
    let done = 0;
    const step = async (file: File): Promise<void> => {
      await work(file);
      this.context.progress?.(++done, files.length);
    };
    for (const [{ concurrency }, alike] of groupBy(files, (file) => file.store)) {
      let next = 0;
      while (concurrency === 1 && next < alike.length && this.pointers.size === 0) await step(alike[next++] as File);
      await mapPooled(alike.slice(next), concurrency === 1 ? LFS_CONCURRENCY : concurrency, step);
    }
  }

  /** It was read, and holds no data. */
  wasPassedOver(file: DataFile): boolean {
    return this.tableNames.get(file)?.length === 0;
  }

  /** An error for each pattern that gave no data. Files that were not read count as data unless `unread` is "absent". */
  unmatched(found: Found, unread: "data" | "absent" = "data"): FileError[] {
    return unmatched(found, (file) => {
      const names = this.tableNames.get(file);
      return names === undefined && unread === "absent" ? [] : (names ?? null);
    });
  }

  /** The file's format, and its bytes past any Git LFS pointer or compression. The caller closes them. */
  async detected(file: DataFile): Promise<Detected> {
    const opened: ByteSource[] = [];
    try {
      const { format, source } = await detect(open(file, opened), this.access(file, opened));
      const close = (): void => {
        source.close();
        this.release(opened);
      };
      return { format, source: wrapSource(source, { close, bytesFetched: 0 }) };
    } catch (error) {
      this.release(opened);
      throw error;
    }
  }

  /** The rows behind one of a file's schemas, which was read with these options. Nothing if they cannot be read. */
  async rows(file: DataFile, schema: Schema, options: ReadOptions): Promise<TableRows | undefined> {
    const { folderRows, tableRows } = await import("../../formats/batch/table-rows.js");
    const { tableFolder } = file;
    if (tableFolder) return folderRows(() => this.liveFiles(file, tableFolder), schema);
    const open = () => this.detected(file);
    // Parquet is read in parts, which may spare most of it.
    const isDownloaded =
      (isUri(file.entry.location) || this.pointers.has(file.entry)) &&
      schema.format !== "parquet" &&
      (file.entry.size ?? 0) <= MOST_KEPT_BYTES;
    return tableRows(isDownloaded ? keepingDownload(open) : open, schema, options, this.access(file, [], true));
  }

  /** The files that hold the rows of a Delta or Iceberg table. */
  async liveFiles(file: DataFile, { format, version }: NonNullable<DataFile["tableFolder"]>): Promise<LiveFiles> {
    const folder = openFolder(file, []);
    const counted = (path: string): ByteSource => {
      const source = folder.open(path);
      const close = source.close.bind(source);
      return Object.assign(source, {
        close: () => {
          close();
          this.bytesFetched += source.bytesFetched;
        },
      });
    };
    return (await format.load()).liveFiles({ ...folder, open: counted }, version);
  }

  private access(
    { mustBeData, documents, path, root, entry }: DataFile,
    opened: ByteSource[],
    readsRows = false,
  ): Access {
    const openDuckdb = async (source: ByteSource) =>
      (await import("../../rows/rules/open-database.js")).openDatabase(source, this.options.rules, this.context);
    return {
      mustBeData,
      documents,
      path,
      root,
      openDuckdb: readsRows ? (source) => this.databases.take(entry, () => openDuckdb(source)) : openDuckdb,
      resolvePointer: async (pointer) => {
        this.pointers.add(entry);
        const bytes = Buffer.from(pointer);
        const { resolvePointer } = await import("../../storage/lfs/index.js");
        const source = await resolvePointer(bytes, entry.location, {
          env: this.context.env,
          token: this.options.token,
        });
        opened.push(source);
        return source;
      },
    };
  }

  private release(opened: ByteSource[]): void {
    for (const source of opened.splice(0)) {
      source.close();
      this.bytesFetched += source.bytesFetched;
    }
  }
}

function lacksTable(others: string[]): BadFileError {
  const listed = others.length > 0 ? ` Its others are: ${someOf(others, 20)}.` : "";
  return new BadFileError(
    `The sheet or table named after "#" is missing or empty.${listed} Restore it, correct the name, or exclude the file.`,
  );
}
