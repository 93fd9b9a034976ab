import type { Change } from "../../model/report/change.js";
import type { Finding } from "../../model/report/finding.js";
import type { FileError } from "../../model/report/report.js";
import type { TableChange } from "../../model/report/table-changes.js";
import type { TableScan } from "../../model/scan.js";
import type { Deletion } from "../checks/dropped-dataset.js";
import type { Expectation } from "../checks/expectation.js";
import type { DataFile } from "../discover/find.js";
import type { DeclaredDataset } from "../excuses/exemptions.js";
import type { WasThere } from "../excuses/existing.js";
import type { OldFaults } from "../excuses/faults.js";
import type { Waivers } from "../excuses/waivers.js";

/** A table of an older file. */
export interface OlderTable extends TableScan {
  file: DataFile;
}

/** An older table that one of a file's tables takes over from: its base version, or the newest of its siblings. */
export interface Predecessor {
  table: OlderTable;
  /** Reads another of its series' older files, with its profile. Nothing for a path that is not one of them. */
  readOlder?(path: string): Promise<TableScan[]>;
  expectation: Expectation;
  /** Hears of a fault that is only met when its rows are matched. */
  onBadRows?(error: unknown): void;
  /** Reads files from all over a long series, to tell what most of it is like. */
  sampleOfSeries?(): Promise<TableScan[][]>;
  /** The file need not have it: only some of its siblings do. */
  isOptional?: boolean;
  /** Only a likeness of names ties the file to these older ones, so that they are one table is a guess. */
  isGuess?: boolean;
  wasThere?: WasThere;
}

/** One file and all that it is held to. A planner makes it before the file is read. */
export interface Job {
  file: DataFile;
  contract?: {
    name: string;
    declared: DeclaredDataset;
    /** Differences from a predecessor that the contract answers for. */
    covers?(change: Change): boolean;
  };
  predecessors?: Predecessor[];
  /** For an edited file of a series: the unchanged files around it. Asked only if it has a finding. */
  restOfSeries?: (() => Promise<RestOfSeries>) | undefined;
  /** The change deletes the file, so `file` and `tables` are the base's. It says what that means for its dataset. */
  deletion?: Deletion | "harmless";
  waivers?: Waivers | undefined;
  /** For a file that the change leaves alone: which findings the base had too. Asked only if there is one. */
  existingDrift?(tables: TableScan[]): Promise<WasThere>;
  /** The faults that it may have. Left out, those of its base version; `any` for a file that has not changed. */
  oldFaults?: OldFaults | "any";
  /** Its planner compares only its columns. */
  skipsSpellings?: boolean;
  /** It is part of a change, so passing it over is worth a notice. */
  isChanged?: boolean;
  /** It has an old version that gave no tables, so it is not new. */
  isRewritten?: boolean;
  /** It was asked for, so data that no reader takes is an error. */
  isStrict?: boolean;
  /** It stands or falls as a whole, so one bad sheet fails it. */
  isIndivisible?: boolean;
  /** Called when it only waits for its rules, so that other files can join their batch. */
  stepAside?: (() => void) | undefined;
  /** What a planner has read of it already, with the same settings. */
  tables?: TableScan[] | undefined;
}

/** The tables of each file, the nearest first. */
export interface RestOfSeries {
  before: TableScan[][];
  after: TableScan[][];
}

/** What a planner gives. A job is made when its turn comes, so that only a few files' histories are in memory. */
export interface Plan {
  files: readonly DataFile[];
  /** Gives nothing for a file that turns out to need no check. */
  jobFor(file: DataFile): Job | undefined | Promise<Job | undefined>;
}

export interface Evaluation {
  tables: TableScan[];
  /** Which predecessor each table was compared with. */
  pairs: ReadonlyMap<TableScan, Predecessor>;
  findings: Finding[];
  /** What the change did to the rows of each table. */
  changes?: TableChange[];
  /** Sheets that could not be read, new faults, and rules that could not run. */
  errors: FileError[];
}
