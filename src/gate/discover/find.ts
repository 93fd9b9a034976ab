import { TABLE_FORMATS, type TableFormat } from "../../formats/index.js";
import { documentFormat, formatByName, isNeverData, isPartFile, isWorthALook, mayBeData } from "../../formats/names.js";
import type { Provenance } from "../../formats/reader.js";
import { fileError } from "../../model/report/file-error.js";
import type { FileError } from "../../model/report/report.js";
import { storeFor } from "../../storage/index.js";
import { localStore } from "../../storage/local.js";
import { isUri, isWeb, pathFrom } from "../../storage/locations.js";
import type { Entry, Listing, Store } from "../../storage/store.js";
import { Folders, walk } from "../../storage/walk.js";
import { obtain } from "../../support/collections.js";
import type { Environment } from "../../support/context.js";
import { StorageError } from "../../support/errors.js";
import { escapeGlob, Glob } from "../../support/glob.js";
import { baseName, parentOf } from "../../support/paths.js";
import { withoutCredentials } from "../../support/secrets.js";
import { isExcludedBy } from "./covers.js";
import { isIntakeFolder } from "./intake-folders.js";
import { keepsFile, type Pattern, parsePattern, tablesAskedBy } from "./patterns.js";

/** A file that may hold data, or a folder that is one table. */
export interface DataFile {
  /** Relative to the finder's folder, or a URI without secrets. */
  readonly path: string;
  readonly entry: Entry;
  readonly store: Store;
  /** Someone named it or its ending, so it is an error if it holds no data. */
  readonly mustBeData: boolean;
  /** The path of the folder that its search started from. */
  readonly root: string;
  readonly documents?: Provenance["documents"];
  readonly tableFolder?: { format: TableFormat; version?: string };
  readonly wantsTable?: (name: string) => boolean;
  /** Whether a pattern spells out this table's name. */
  readonly namesTable?: (name: string) => boolean;
  /** The same text for the same choice of tables. */
  readonly tableKey?: string;
  /** A pattern asks for tables of it by name, so it is an error if it has none of them. */
  readonly needsTable?: boolean;
  /** No pattern matches it, but only its ending or letter case is in the way. */
  readonly isNearMiss?: boolean;
}

export interface Found {
  /** Each once, in no particular order. */
  files: DataFile[];
  /** What each including pattern matched. A pattern that is among `errors` is left out. */
  matches: { pattern: Pattern; files: DataFile[] }[];
  errors: FileError[];
  /** Locations that a `!` pattern took out. */
  excluded: string[];
  /** Paths of folders below the depth limit. */
  tooDeep: string[];
}

export interface Search {
  /** The patterns are a contract's: every file with an ending that they spell out must be data. */
  strict?: boolean;
  /** How many levels of subfolders to enter below a folder that is named without wildcards. */
  depth?: number;
  /** Locations that the caller already has, and wants left out. */
  known?: ReadonlySet<string>;
  /** Narrows the search to some files, and the folders that lead to them. */
  wants?(location: string, isFolder: boolean): boolean;
  /** Keeps the search out of a folder. */
  avoids?(folder: string, listing: Listing): boolean;
}

const holdsParquet = (glob: Glob, folder: string): boolean =>
  ["", "/part.parquet", "/data/part.parquet"].some((rest) => glob.matches(folder + rest));

/** Turns patterns into files. It remembers listings, so many searches of one tree cost little more than one. */
export class Finder {
  private readonly folders = new Map<Store, Folders>();

  /** `folder` is the location that patterns and paths are relative to. `local` serves all that is not a URI. */
  constructor(
    readonly folder: string,
    private readonly env: Environment,
    private readonly local: Store = localStore(),
  ) {}

  /** The same folder in another store, such as the base commit's. */
  over(local: Store): Finder {
    return new Finder(this.folder, this.env, local);
  }

  async foldersAt(location: string): Promise<Folders> {
    const store = await storeFor(location, this.env, this.local);
    return obtain(this.folders, store, () => new Folders(store));
  }

  async find(texts: readonly string[], search: Search = {}): Promise<Found> {
    const found: Found = { files: [], matches: [], errors: [], excluded: [], tooDeep: [] };
    const patterns = texts.map((text) => parsePattern(text, this.folder));
    for (const pattern of patterns.filter(({ excludes }) => !excludes)) {
      const failures = found.errors.length;
      const files = await this.match(pattern, search, found).catch((error: unknown) => {
        found.errors.push(fileError(withoutCredentials(pattern.text), error));
        return [];
      });
      // A shell that expands `*` names a folder's README too.
      const isNoData = !search.strict && texts.length > 1 && files.length === 1 && isNoDataByName(files[0]?.path ?? "");
      if (!isNoData && (files.length > 0 || found.errors.length === failures)) found.matches.push({ pattern, files });
    }
    if (patterns.length === 1 && !patterns[0]?.table) found.files = found.matches[0]?.files ?? [];
    else combine(patterns, found);
    return found;
  }

  private async match(pattern: Pattern, search: Search, found: Found): Promise<DataFile[]> {
    const folders = await this.foldersAt(pattern.literal);
    const { store } = folders;
    // A contract names its documents, so that one which lies in a dataset's folder does not join the dataset.
    const documents = search.strict ? "report" : pattern.hasEnding ? "asked" : "detect";
    const fileAt = (entry: Entry, root: string, mustBeData: boolean): DataFile => {
      return { path: pathFrom(this.folder, entry.location), entry, store, mustBeData, root, documents };
    };

    let { glob } = pattern;
    if (isWeb(pattern.literal)) return [fileAt({ location: pattern.literal }, "", true)];
    if (glob.root !== pattern.literal && !isUri(pattern.literal) && (await isThere(folders, pattern.literal))) {
      glob = new Glob(escapeGlob(pattern.literal));
    }
    const entry = glob.isLiteral || !isUri(glob.root) ? await store.stat(glob.root || "/") : undefined;
    if (entry?.problem && !glob.isLiteral) throw new StorageError(entry.problem);
    if (entry && glob.matches(glob.root)) return [fileAt(entry, pathFrom(this.folder, parentOf(glob.root)), true)];

    const root = pathFrom(this.folder, glob.root);
    const files: DataFile[] = [];
    const spellsEnding = !glob.isLiteral && pattern.hasEnding;
    const claims = (name: string): boolean =>
      (formatByName(name) ?? documentFormat(name))
        ? search.strict === true && spellsEnding
        : spellsEnding || isPartFile(name);
    const mayHoldData = search.strict ? mayBeData : isWorthALook;
    await walk(folders, glob, {
      depth: (glob.isLiteral ? search.depth : undefined) ?? Number.POSITIVE_INFINITY,
      skips: (name, location, isFolder) =>
        search.known?.has(location) || isNeverData(name) || search.wants?.(location, isFolder) === false,
      async takes(folder, listing) {
        if (folder !== glob.root && (await isIntakeFolder(folders, folder, listing))) return true;
        const format = await tableFormatOf(folders, folder, listing);
        if (format && holdsParquet(glob, folder))
          files.push({ ...fileAt({ location: folder }, root, true), tableFolder: { format } });
        return format !== undefined || search.avoids?.(folder, listing) === true;
      },
      file(each) {
        const mustBeData = claims(each.location);
        if (mustBeData || mayHoldData(each.location)) files.push(fileAt(each, root, mustBeData));
      },
      tooDeep: (folder) => found.tooDeep.push(pathFrom(this.folder, folder)),
      failed: (folder, error) => found.errors.push(fileError(pathFrom(this.folder, folder) || ".", error)),
    });
    return files.length === 0 && glob.isLiteral ? this.tableAtVersion(folders, glob.root, search) : files;
  }

  /** `FOLDER@VERSION` */
  private async tableAtVersion(folders: Folders, location: string, search: Search): Promise<DataFile[]> {
    const [, folder, version] = /^(.*[^/])\/?@([^/@]+)$/s.exec(location) ?? [];
    if (!folder || !version) return [];
    const [table] = (await this.find([escapeGlob(folder)], { ...search, depth: 0 })).files;
    if (table?.entry.location !== folder || !table.tableFolder) return [];
    return [
      {
        ...table,
        store: folders.store,
        path: `${table.path}@${version}`,
        tableFolder: { ...table.tableFolder, version },
      },
    ];
  }
}

const isNoDataByName = (path: string): boolean =>
  !formatByName(path) && (isNeverData(baseName(path)) || !mayBeData(path));

async function isThere(folders: Folders, location: string): Promise<boolean> {
  const entry = await folders.store.stat(location);
  if (entry) return !entry.problem;
  const { files, folders: subfolders } = await folders.list(location);
  return files.length + subfolders.length > 0;
}

export async function tableFormatOf(
  folders: Folders,
  folder: string,
  listing: Listing,
): Promise<TableFormat | undefined> {
  for (const format of TABLE_FORMATS) {
    const { marker, proof } = format;
    if (!listing.folders.includes(`${folder}/${marker}`)) continue;
    if (!proof || (await folders.list(`${folder}/${marker}`)).files.some(({ location }) => proof.test(location)))
      return format;
  }
  return undefined;
}

/** Joins the patterns' files. As in @actions/glob, the last pattern that matches a file decides. */
function combine(patterns: Pattern[], found: Found): void {
  const position = new Map(patterns.map((pattern, index) => [pattern, index]));
  const exclusions = patterns.filter(({ excludes }) => excludes);
  const byPlace = new Map<string, { file: DataFile; by: Pattern[]; isKept?: boolean }>();
  const placeOf = (file: DataFile): string => (file.tableFolder ? file.path : file.entry.location);
  for (const { pattern, files } of found.matches) {
    for (const file of files) {
      const known = obtain(byPlace, placeOf(file), () => ({ file, by: [] }));
      if (file.mustBeData) known.file = { ...known.file, mustBeData: true };
      known.by.push(pattern);
    }
  }
  for (const known of byPlace.values()) {
    const { file, by } = known;
    by.push(...exclusions.filter(({ glob }) => isExcludedBy(glob, file.entry.location)));
    by.sort((a, b) => (position.get(a) ?? 0) - (position.get(b) ?? 0));
    known.isKept = keepsFile(by);
    known.file = { ...file, ...tablesAskedBy(by) };
    if (known.isKept) found.files.push(known.file);
    else found.excluded.push(file.entry.location);
  }
  for (const match of found.matches) {
    match.files = match.files.flatMap((file) => {
      const known = byPlace.get(placeOf(file));
      return known?.isKept ? [known.file] : [];
    });
  }
}
