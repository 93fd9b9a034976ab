// The two ways in which intake may edit the contract.

import { Draft } from "../contract/draft.js";
import { earlierFor } from "../contract/earlier.js";
import { type Evolution, evolveDataset } from "../contract/evolve.js";
import { type ContractFile, readContract } from "../contract/file.js";
import { describeProposal, proposeFor } from "../contract/register.js";
import { mayBeData } from "../formats/names.js";
import { expectDataset } from "../gate/checks/expectation.js";
import type { DataFile } from "../gate/discover/find.js";
import type { Placed } from "../gate/discover/grouping.js";
import { readOptionsFor } from "../gate/engine/read-options.js";
import type { Run } from "../gate/engine/run.js";
import { DeclaredDataset } from "../gate/excuses/exemptions.js";
import { Waivers, waiversOf } from "../gate/excuses/waivers.js";
import { byColumnPath, mapColumns } from "../model/columns.js";
import type { Dataset } from "../model/contract.js";
import { interner } from "../model/intern.js";
import { byPath } from "../model/order.js";
import type { TableScan } from "../model/scan.js";
import { pathFrom } from "../storage/locations.js";
import { BadFileError, GateError, messageOf } from "../support/errors.js";
import { writeAtomically } from "../support/files.js";
import { baseName, folderPrefix } from "../support/paths.js";
import { someOf } from "../support/text.js";
import type { Arrival } from "./arrivals.js";
import type { Handled } from "./carry-out.js";
import { ColumnStreaks, REGULAR_AFTER } from "./column-streaks.js";
import { shortHash } from "./content.js";
import { misnamedFinder, tentativeDataset, tentativeEvolution } from "./first-delivery.js";
import { locationsOf, type Places, placeOf, sourceOf } from "./places.js";
import type { Evidence } from "./record.js";

export interface Registration {
  datasets: string[];
  /** By path, the known dataset that each misnamed file seems meant for. None of them is registered. */
  misnamed: ReadonlyMap<string, string>;
}

export class ContractUpdater {
  /** What has changed, a sentence each. */
  readonly updates: string[] = [];

  constructor(
    public file: ContractFile,
    private readonly places: Places,
    private readonly run: Run,
    private readonly dryRun: boolean,
  ) {}

  /** Proposes datasets for the files once promoted, much as `init` would. */
  async register(unknown: Arrival[], known: Arrival[]): Promise<Registration> {
    const { "promote-to": promoted } = this.places;
    const { finder, contract } = this.file;
    const pathOf = ({ path }: Arrival) => pathFrom(finder.folder, promoted.locate(path));
    const root = pathFrom(finder.folder, promoted.location);
    const [tables, intern, misnamed] = [[] as Placed[], interner(), new Map<string, string>()];
    const { reader, settings } = this.run;
    const meantFor = misnamedFinder(this.file);
    const arrivalOf = new Map(
      unknown
        .filter(({ path }) => mayBeData(path))
        .map((each) => {
          const { store } = sourceOf(this.places, each)[0];
          return [{ path: pathOf(each), entry: each.entry, store, mustBeData: false, root } as DataFile, each.path];
        }),
    );
    await reader.each([...arrivalOf.keys()], async (file) => {
      const landed = arrivalOf.get(file) ?? "";
      // The check reads each file again, and says what is wrong with one that is passed over here.
      const scans = await reader.tables(file, settings.text, { errors: [] }).catch(() => []);
      const locations = locationsOf(this.places, finder.folder, landed);
      const [meant] = scans.flatMap(({ schema }) => meantFor(landed, locations, schema) ?? []);
      if (meant !== undefined) misnamed.set(landed, meant);
      else for (const scan of scans) tables.push({ ...scan, schema: intern(scan.schema), fixed: root });
    });
    if (tables.length === 0) return { datasets: [], misnamed };

    const taken = [...known, ...unknown.filter(({ path }) => misnamed.has(path))].map(pathOf);
    for (const dataset of Object.values(contract.datasets)) {
      for (const { path } of (await finder.find(dataset.files)).files) taken.push(path);
    }
    const proposals = proposeFor(tables, taken, Object.keys(contract.datasets), settings);
    const draft = new Draft(this.file);
    for (const proposal of proposals) draft.set(proposal.name, tentativeDataset(proposal), describeProposal(proposal));
    await this.save(draft);
    return { datasets: proposals.map(({ name }) => name), misnamed };
  }

  /** Does what `update` would for each dataset to which a promoted file has something to add, but adds it as optional. */
  async evolve(handled: Handled[]): Promise<void> {
    const promoted = handled.filter(({ record }) => record.outcome === "Promoted");
    const tables = promoted.flatMap(tablesAsStored);
    const findings = promoted.flatMap(({ plan }) => plan.evidence.findings);
    const grown = new Set(findings.filter(({ change }) => change.severity === "additive").map((each) => each.dataset));
    // Another run in this checkout may have got there first.
    if (!this.dryRun) this.file = (await readContract(this.file)) ?? this.file;
    const waivers = new Waivers(waiversOf(this.file.contract));
    const draft = new Draft(this.file);
    const delivery = shortHash(promoted.map(({ record }) => record.id).sort());
    const ended: (() => Promise<void>)[] = [];
    for (const [name, before] of Object.entries(this.file.contract.datasets)) {
      const arrived = tables.filter((table) => table.dataset === name);
      if (arrived.length === 0) continue;
      const hasNews = grown.has(name) || arrived.some((table) => givesType(table, before));
      const evolution = hasNews ? await this.grow(name, before, arrived, waivers) : undefined;
      const dataset = evolution?.dataset ?? before;
      if (evolution) draft.set(name, dataset, `${name}: ${evolution.summary}`);
      if (this.dryRun) continue;
      const streaks = new ColumnStreaks(this.places["audit-to"], name);
      await streaks.begin(before, dataset);
      const regular = await streaks.count(dataset, arrived, delivery);
      if (regular.length === 0) continue;
      const next = this.expecting(dataset, regular, await this.withStored(name, dataset, arrived));
      const summary = `now expects ${someOf(regular, 10)}, after ${REGULAR_AFTER} deliveries in a row`;
      draft.set(name, next, `${name}: version ${next.version}: ${summary}`);
      ended.push(() => streaks.end(regular));
    }
    if (draft.updates.length > 0) await this.save(draft);
    for (const end of ended) await end();
  }

  private async grow(
    name: string,
    dataset: Dataset,
    arrived: TableScan[],
    waivers: Waivers,
  ): Promise<Evolution | undefined> {
    const tables = await this.withStored(name, dataset, arrived);
    const evolution = evolveDataset(dataset, tables, {
      policy: this.run.settings.policy,
      leavesOut: (path, change) => waivers.excuse(name, path, change) !== undefined,
    });
    return evolution && tentativeEvolution(dataset, evolution, tables);
  }

  /** The dataset with these columns no longer optional, but for the stored files that lack them. */
  private expecting(dataset: Dataset, regular: string[], tables: TableScan[]): Dataset {
    const columns = mapColumns(dataset.columns, (column, path) =>
      regular.includes(path) ? { ...column, optional: undefined } : column,
    );
    const declared = new DeclaredDataset({ ...dataset, columns }, this.run.settings.policy);
    const outdated = tables.map((table) => ({
      path: table.path,
      changes: declared
        .differences(table)
        .filter(
          ({ drift_status, column_name }) => drift_status === "DROPPED_COLUMN" && regular.includes(column_name ?? ""),
        ),
    }));
    const earlier = [...(dataset.earlier ?? []), ...earlierFor(outdated)];
    return {
      ...dataset,
      version: (dataset.version ?? 1) + 1,
      columns,
      earlier: earlier.length > 0 ? earlier : undefined,
    };
  }

  /** Adds the dataset's other files, which need an `earlier` entry to stay valid. */
  private async withStored(name: string, dataset: Dataset, arrived: TableScan[]): Promise<TableScan[]> {
    const { places } = this;
    const { reader, settings } = this.run;
    const failure = (file: string | null, reason: string) =>
      new GateError(`The dataset ${name} was not evolved, as ${file} could not be read. ${reason}`);
    const { files, errors } = await this.file.finder.find(dataset.files, { strict: true });
    if (errors[0]) throw failure(errors[0].file, errors[0].reason);
    const stored = files.filter(({ entry }) =>
      [undefined, places["promote-to"]].includes(placeOf(places, entry.location)),
    );
    const [tables, intern] = [new Map(arrived.map((table) => [table.path, table])), interner()];
    const readOptions = readOptionsFor(settings, expectDataset(dataset, settings.policy));
    await reader.each(stored, async (file) => {
      try {
        for (const { path, schema } of await reader.tables(file, readOptions)) {
          tables.set(path, { path, schema: intern(schema) });
        }
      } catch (error) {
        if (!(error instanceof BadFileError)) throw failure(file.path, messageOf(error));
      }
    });
    return [...tables.values()].sort(byPath);
  }

  private async save(draft: Draft): Promise<void> {
    const file = await draft.asFile();
    if (!this.dryRun) writeAtomically(file.location, file.text);
    this.file = file;
    this.updates.push(...draft.updates);
  }
}

/** A file whose name was taken got another, and must not be mistaken for the older file that has its name. */
function tablesAsStored({ plan: { evidence }, record }: Handled): Evidence["tables"] {
  const { knownAs, tables } = evidence;
  const storedAs = folderPrefix(knownAs) + baseName(record.stored_as);
  return tables.map((table) => ({ ...table, path: storedAs + table.path.slice(knownAs.length) }));
}

/** Does the table have values in a column whose type the contract does not know yet? */
function givesType({ schema }: TableScan, { columns }: Dataset): boolean {
  const own = byColumnPath(schema.columns);
  return [...byColumnPath(columns)].some(
    ([path, { type }]) => type === "Null" && (own.get(path)?.type ?? type) !== type,
  );
}
