// The tables that the working tree and the base declare, around the files that a change touches.
import { type DataFile, Finder } from "../../gate/discover/find.js";
import { isInTestFolder } from "../../gate/discover/test-paths.js";
import type { Run } from "../../gate/engine/run.js";
import type { Sources } from "../../impact/codebase.js";
import type { Base } from "../../storage/base.js";
import { locate, pathFrom } from "../../storage/locations.js";
import { decodeText, readAll } from "../../support/bytes.js";
import { GateError } from "../../support/errors.js";
import { escapeGlob } from "../../support/glob.js";
import type { DeclaredTable } from "./table.js";

/** Where declarations were found. `root` and `descriptors` are locations. */
export interface Declarers {
  base: Base;
  root: string;
  descriptors: string[];
  hasDbt: boolean;
}

export interface Declared {
  /** By id. */
  tables: Map<string, DeclaredTable>;
  /** The descriptors that do not parse. */
  unreadable: Map<string, GateError>;
}

const MOST_DESCRIPTOR_BYTES = 20e6;
const DBT_DECLARES = /\b(?:tests|data_tests|column_types)\b/;

/** One side of a change. Files are named from the repository's root, and found by their path from `folder`. */
export class Commit {
  private readonly finder: Finder;
  private found: Promise<Declared> | undefined;
  /** The files that its declarations may have come from, and that the change edits. */
  readonly edited: string[] = [];

  constructor(
    private readonly side: "now" | "base",
    private readonly where: Declarers,
    folder: string,
    private readonly run: Run,
  ) {
    this.finder = new Finder(folder, run.context.env);
  }

  private onBase: Finder | undefined;

  /** An unchanged file is read from the disk, which saves fetching it. */
  private finderOf(location: string): Finder {
    const { base } = this.where;
    if (this.side === "now" || base.isUnchanged(location)) return this.finder;
    this.onBase ??= this.finder.over(base.store);
    return this.onBase;
  }

  readonly find = async (file: string): Promise<DataFile | undefined> => {
    const location = locate(this.where.root, file);
    const { files } = await this.finderOf(location).find([escapeGlob(pathFrom(this.finder.folder, location))]);
    return files.find(({ entry }) => entry.location === location);
  };

  private readonly text = async (file: string): Promise<string | undefined> => {
    const location = locate(this.where.root, file);
    if (!this.where.base.isUnchanged(location)) this.edited.push(file);
    // A link could lead out of the repository.
    if (this.where.base.links.some((link) => `${location}/`.startsWith(`${link}/`))) return undefined;
    const found = await this.find(file);
    if (!found || (found.entry.size ?? 0) > MOST_DESCRIPTOR_BYTES) return undefined;
    const source = found.store.open(found.entry);
    return decodeText(await readAll(source).finally(() => source.close()));
  };

  /** A file's path on this side, from its path in the working tree. */
  pathOf(file: string): string {
    const { base, root } = this.where;
    this.moves ??= new Map(
      base.changes.flatMap((each) =>
        each.kind === "renamed" ? [[pathFrom(root, each.location), pathFrom(root, each.from)]] : [],
      ),
    );
    return (this.side === "base" && this.moves.get(file)) || file;
  }

  private moves: Map<string, string> | undefined;

  declared(): Promise<Declared> {
    this.found ??= (async () => {
      const unreadable = new Map<string, GateError>();
      const all = [...(await this.packageTables(unreadable)), ...(await this.dbtTables())];
      return { tables: new Map(all.map((table) => [table.id, table])), unreadable };
    })();
    return this.found;
  }

  private async packageTables(unreadable: Declared["unreadable"]): Promise<DeclaredTable[]> {
    const { descriptors, root } = this.where;
    const tables: DeclaredTable[] = [];
    // A validator's fixtures are invalid on purpose.
    for (const file of descriptors.map((each) => pathFrom(root, each)).filter((each) => !isInTestFolder(each))) {
      const { readDescriptor, resourcesOf } = await import("./table-schema/package.js");
      try {
        const descriptor = await readDescriptor(this.pathOf(file), this.text);
        for (const { table } of descriptor ? await resourcesOf(descriptor, this.text) : []) tables.push(table);
      } catch (error) {
        if (!(error instanceof GateError)) throw error;
        unreadable.set(file, error);
      }
    }
    return tables;
  }

  private async dbtTables(): Promise<DeclaredTable[]> {
    const { base, root, hasDbt } = this.where;
    const changed = base.changes
      .filter(({ kind }) => kind !== "deleted")
      .map(({ location }) => pathFrom(root, location));
    const files = changed.filter((file) => /\.([ct]sv|parquet|json)$/i.test(file));
    if (!hasDbt || (files.length === 0 && !changed.some((file) => /\.ya?ml$/.test(file)))) return [];
    const { baseTree, workingTree } = await import("../../impact/sources.js");
    const now = await workingTree(this.run.context);
    const sources: Sources =
      this.side === "now"
        ? now
        : ((await baseTree(now, base)) ?? { ...now, files: now.files.map((file) => this.pathOf(file)) });
    const isDeclaring = (file: string) =>
      /\.ya?ml$/.test(file) && !file.startsWith(".") && DBT_DECLARES.test(now.text(file) ?? "");
    this.edited.push(...changed.filter((file) => /\.(ya?ml|sql)$/.test(file)));
    const columnsOf = async (file: string) => {
      const found = await this.find(file);
      // A file that cannot be read has an error of its own, if the change touches it.
      const scans =
        found &&
        (await this.run.reader.tables(found, { headerOnly: true, header: 1 }, { onPassedOver() {} }).catch(() => []));
      return scans?.[0]?.schema.columns.map(({ name }) => name);
    };
    const scope = { files: files.map((file) => this.pathOf(file)), allSeeds: changed.some(isDeclaring), columnsOf };
    return (await import("./dbt/tables.js")).dbtTables(sources, scope);
  }
}
