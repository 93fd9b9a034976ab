import { documentFormat, extensionOf, formatByName } from "../../formats/names.js";
import type { Contract } from "../../model/contract.js";
import { naturalOrder } from "../../model/order.js";
import { isUri, isWeb, locate, pathFrom } from "../../storage/locations.js";
import { gitRootOf } from "../../storage/workspace.js";
import { groupBy } from "../../support/collections.js";
import type { Context } from "../../support/context.js";
import { someOf } from "../../support/text.js";
import { asExclusions, nearlyCovers, withoutEnding } from "./covers.js";
import type { DataFile, Finder, Found } from "./find.js";
import { seriesOf } from "./templates.js";
import { withoutIgnored } from "./uncovered.js";

/** Which files a contract's datasets hold, and which data around it they leave out. */
export class ContractCoverage {
  /** Each dataset's files. */
  readonly found = new Map<string, Found>();
  /** Their locations. */
  readonly known = new Set<string>();
  /** Every dataset's `!` patterns, and the contract's `ignore`. They keep files out of the whole check. */
  readonly exclusions: string[];
  /** What may be data in the contract's folder, and is in no dataset. */
  uncovered: DataFile[] = [];
  /** Folders that have a contract of their own. */
  readonly nested: string[] = [];

  private constructor(
    private readonly finder: Finder,
    { datasets, ignore }: Pick<Contract, "datasets" | "ignore">,
  ) {
    const patterns = Object.values(datasets).flatMap(({ files }) => files);
    this.exclusions = [...new Set(patterns.filter((text) => text.startsWith("!"))), ...asExclusions(ignore)];
  }

  /** `location` is the contract's own. */
  static async of(
    contract: Pick<Contract, "datasets" | "ignore">,
    { finder, location }: { finder: Finder; location: string },
    context: Context,
  ): Promise<ContractCoverage> {
    const coverage = new ContractCoverage(finder, contract);
    for (const [name, { files }] of Object.entries(contract.datasets)) {
      const found = await finder.find([...files, ...asExclusions(contract.ignore)], { strict: true });
      found.files = found.files.filter(({ entry }) => entry.location !== location);
      for (const { entry } of found.files) coverage.known.add(entry.location);
      coverage.found.set(name, found);
    }
    coverage.leaveDocumentsToTheirDatasets(contract);
    await coverage.findUncovered(location, context);
    for (const [name, { files }] of Object.entries(contract.datasets)) await coverage.holdNearMisses(name, files);
    return coverage;
  }

  /** Once the files have been read: the documents in a dataset's folder that it did not take in. */
  passedOver(wasPassedOver: (file: DataFile) => boolean): DataFile[] {
    const files = [...this.found.values()].flatMap((found) => found.files);
    const skipped = files.filter((file) => wasPassedOver(file) && documentFormat(file.path));
    return [...new Map(skipped.map((file) => [file.path, { ...file, documents: "detect" as const }])).values()];
  }

  /** A document that has a dataset of its own is no concern of one that only holds its folder. */
  private leaveDocumentsToTheirDatasets({ datasets }: Pick<Contract, "datasets">): void {
    if (this.found.size < 2) return;
    const named = new Set<string>();
    for (const [name, { files }] of this.found) {
      const isKeyed = datasets[name]?.layout?.records === "keyed";
      for (const { path, needsTable } of files) if ((isKeyed || needsTable) && documentFormat(path)) named.add(path);
    }
    for (const found of named.size > 0 ? this.found.values() : [])
      found.files = found.files.filter(({ path, mustBeData }) => mustBeData || !named.has(path));
  }

  noteNested({ cwd, log }: Context): void {
    if (this.nested.length === 0) return;
    const folders = someOf(this.nested.map((folder) => pathFrom(locate(cwd), folder)).sort(naturalOrder), 5);
    log(
      "note",
      `Left out, for having a driftgate.json of their own: ${folders}. Check each with \`working-directory\`.`,
    );
  }

  /** Git-ignored files and other contracts' folders are left out. */
  private async findUncovered(contract: string, context: Context): Promise<void> {
    const { finder } = this;
    const { files } = await finder.find([".", ...this.exclusions], {
      known: this.known,
      avoids: (folder, listing) => {
        const hasOwn =
          folder !== finder.folder && listing.files.some((entry) => entry.location === `${folder}/driftgate.json`);
        if (hasOwn) this.nested.push(folder);
        return hasOwn;
      },
    });
    const unknown = files.filter(({ entry }) => entry.location !== contract && !entry.problem);
    const mayIgnore = unknown.length > 0 && gitRootOf(finder.folder);
    this.uncovered = mayIgnore ? await withoutIgnored(unknown, finder.folder, context) : unknown;
  }

  /** A new ending must not take a file out of its dataset. A copy beside the original, in another format, is no such file. */
  private async holdNearMisses(name: string, patterns: string[]): Promise<void> {
    const found = this.found.get(name) as Found;
    const remote = patterns.filter((text) => isUri(text) && !isWeb(text) && /\*.*\.\w+$/.test(text));
    const around =
      remote.length > 0 ? await this.finder.find(remote.map((text) => `${withoutEnding(text)}.*`)) : undefined;
    const strangers = [...this.uncovered, ...(around?.files ?? [])].filter(
      ({ entry, tableFolder }) => !tableFolder && !this.known.has(entry.location) && formatByName(entry.location),
    );
    if (strangers.length === 0) return;
    const isNear = nearlyCovers(patterns, this.finder.folder);
    const near = strangers.filter(({ entry }) => isNear(entry.location));
    if (near.length === 0) return;
    const stems = new Set(found.files.map(({ entry }) => withoutEnding(entry.location)));
    const series = new Set(found.files.map(({ path }) => seriesOf(path).key));
    const byFormat = groupBy(patterns, extensionOf);
    const nearInFormat = new Map([...byFormat].map(([ending, own]) => [ending, nearlyCovers(own, this.finder.folder)]));
    const literals = new Set(patterns.map((text) => withoutEnding(text).toLowerCase()));
    // `*.csv` says nothing of an unrelated `users.parquet` beside its files, even if another pattern takes Parquet.
    const belongs = ({ path, entry }: DataFile): boolean =>
      nearInFormat.get(extensionOf(path))?.(entry.location) ||
      series.has(seriesOf(path).key) ||
      literals.has(withoutEnding(path).toLowerCase());
    for (const file of near.filter((each) => belongs(each) && !stems.has(withoutEnding(each.entry.location)))) {
      found.files.push({ ...file, isNearMiss: true });
      this.known.add(file.entry.location);
    }
    this.uncovered = this.uncovered.filter(({ entry }) => !this.known.has(entry.location));
  }
}
