import { splitTable } from "../../formats/names.js";
import { matching, parsePatterns } from "../../gate/discover/covers.js";
import { keepsFile, type Pattern } from "../../gate/discover/patterns.js";
import type { Waiver } from "../../model/contract.js";
import type { Row } from "../../model/report/report.js";
import { isUri, locate } from "../../storage/locations.js";
import type { ContractFile } from "../file.js";

/** Which findings a yes is for: those in some files or datasets, and in one column. With neither, all. */
export class Selection {
  private readonly patterns: Pattern[];
  /** Datasets that were named, or that hold a file that was. */
  private readonly touched: Set<string>;

  constructor(
    private readonly file: ContractFile,
    private readonly given: string[],
    private readonly cwd: string,
    readonly column?: string,
  ) {
    this.patterns = parsePatterns(given, locate(cwd));
    this.touched = new Set(given);
  }

  /** `path` is relative to the contract. */
  hasFile(dataset: string | null, path: string): boolean {
    const isNamed =
      this.given.length === 0 || this.given.includes(dataset ?? "") || this.names(path, this.file.finder.folder);
    if (isNamed && dataset !== null) this.touched.add(dataset);
    return isNamed;
  }

  /** Was this very file named, and not only its folder or a pattern? */
  spellsOut = (location: string): boolean =>
    this.patterns.some(({ literal, excludes }) => literal === location && !excludes);

  add(dataset: string): void {
    this.touched.add(dataset);
  }

  /** Known once `hasFile` has seen its files. */
  hasDataset = (name: string | null | undefined): boolean => this.given.length === 0 || this.touched.has(name ?? "");

  hasColumn = (name: string | null): boolean => this.column === undefined || this.column === name;

  /** A row's waiver, cut down to the files that were named; nothing if the row is not selected. */
  waiverFor({ waiver, dataset, files, in_contract, column_name, from }: Row): Waiver | undefined {
    if (!waiver || !this.hasColumn(column_name)) return undefined;
    if (this.given.length === 0 || this.given.includes(dataset ?? "")) return waiver;
    if (in_contract) return this.hasDataset(dataset) || this.names(files[0] ?? "", this.cwd) ? waiver : undefined;
    const isNamed = (at: number): boolean =>
      this.names(files[at] ?? "", this.cwd) || (at === 0 && this.names(from ?? "", this.cwd));
    const own = waiver.files?.filter((_, at) => isNamed(at)) ?? [];
    return own.length > 0 ? { ...waiver, files: own } : undefined;
  }

  private names(path: string, folder: string): boolean {
    const [file, sheet] = splitTable(path);
    const speaking = matching(this.patterns, isUri(file) ? file : locate(folder, file));
    return path !== "" && keepsFile(speaking.filter(({ table }) => !table || table.test(sheet ?? "")));
  }
}
