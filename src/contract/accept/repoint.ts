// Follows a dataset's files to their new place, and keeps all else that the contract says of them.

import { fileOf } from "../../formats/names.js";
import type { ContractCoverage } from "../../gate/discover/coverage.js";
import { covers, parsePatterns, withoutEnding } from "../../gate/discover/covers.js";
import type { Run } from "../../gate/engine/run.js";
import type { Dataset, Waiver } from "../../model/contract.js";
import type { Base } from "../../storage/base.js";
import { locate } from "../../storage/locations.js";
import { baseName } from "../../support/paths.js";
import type { Draft } from "../draft.js";
import { type Proposal, proposeFromFiles } from "../register.js";

/** A pattern's folders up to the first that varies, with their `/`. */
const rootOf = (pattern: string): string => /^(?:[^/*?[]*\/)*/.exec(pattern)?.[0] ?? "";

/** `seeds/` and `data/` for `seeds/orders/` and `data/orders/`. */
function differingStart(from: string, to: string): [string, string] {
  const [left, right] = [from.split("/"), to.split("/")];
  while (left.length > 1 && right.length > 1 && left.at(-1) === right.at(-1))
    [left.length, right.length] = [left.length - 1, right.length - 1];
  return [from.endsWith("/") ? `${left.join("/")}/` : from, to.endsWith("/") ? `${right.join("/")}/` : to].map((text) =>
    text.replace(/^\/$/, "").replace(/\/\/$/, "/"),
  ) as [string, string];
}

/** The dataset with `pattern` replaced, and every other path in it moved from one start to another. */
function moved(
  dataset: Dataset,
  pattern: string,
  patterns: string[],
  [from, to]: [string, string],
  contract: string,
): Dataset {
  const move = (path: string): string =>
    path !== contract && path.startsWith(from) ? to + path.slice(from.length) : path;
  const moveWaiver = (waiver: Waiver): Waiver => ({ ...waiver, files: waiver.files?.map(move) });
  const moveExclusion = (text: string): string => (/^![^*]/.test(text) ? `!${move(text.slice(1))}` : text);
  return {
    ...dataset,
    files: [...new Set(dataset.files.flatMap((text) => (text === pattern ? patterns : [moveExclusion(text)])))],
    earlier: dataset.earlier?.map((entry) => ({
      ...entry,
      before: entry.before && move(entry.before),
      files: entry.files?.map(move),
    })),
    faults: dataset.faults?.map((fault) => ({ ...fault, file: move(fault.file) })),
    waivers: dataset.waivers?.map(moveWaiver),
  };
}

function likeness({ columns }: Dataset, proposal: Proposal): number {
  const names = new Set(proposal.dataset.columns.map(({ name }) => name));
  const shared = columns.filter(({ name }) => names.has(name)).length;
  return shared / (names.size + columns.length - shared);
}

export class Repointer {
  private proposals: Promise<Proposal[]> | undefined;
  private readonly taken = new Set<Proposal>();

  constructor(
    private readonly draft: Draft,
    private readonly coverage: ContractCoverage,
    private readonly base: Base | undefined,
    private readonly run: Run,
  ) {}

  /** Points a pattern that matches nothing at where its files have gone. False if they are nowhere to be found. */
  async follow(name: string, pattern: string): Promise<boolean> {
    const dataset = this.draft.contract.datasets[name];
    const target = dataset && (this.newEnding(name, pattern) ?? (await this.newPlace(dataset, pattern)));
    if (!dataset || !target) return false;
    const [first = ""] = target;
    const starts =
      /[*?]/.test(pattern + first) || baseName(pattern) === baseName(first)
        ? differingStart(rootOf(pattern), rootOf(first))
        : ([fileOf(pattern), fileOf(first)] as [string, string]);
    const next = moved(dataset, pattern, target, starts, this.draft.file.name);
    this.draft.set(name, next, `${name}: moved from ${pattern} to ${target.join(", ")}`);
    return true;
  }

  private newEnding(name: string, pattern: string): string[] | undefined {
    const near = this.coverage.found.get(name)?.files.filter(({ isNearMiss }) => isNearMiss) ?? [];
    const spellings = near.map(({ path }) => withoutEnding(pattern) + path.slice(withoutEnding(path).length));
    const patterns = [...new Set(spellings)].filter((text) => near.some((file) => this.matches(text, file.path)));
    return patterns.length > 0 ? patterns : undefined;
  }

  private matches(pattern: string, path: string): boolean {
    const { folder } = this.draft.file.finder;
    return covers(parsePatterns([pattern], folder), locate(folder, fileOf(path)));
  }

  /** Git's word counts first, then the same file names with like columns, then the very same columns. */
  private async newPlace(dataset: Dataset, pattern: string): Promise<string[] | undefined> {
    const { folder } = this.draft.file.finder;
    const existing = { paths: [], names: [], folder, areNamed: true };
    this.proposals ??= proposeFromFiles(this.coverage.uncovered, existing, this.run).then(({ proposals }) => proposals);
    const free = (await this.proposals).filter((each) => !this.taken.has(each) && likeness(dataset, each) > 0);
    const old = parsePatterns([pattern], folder);
    const renamed = new Set(
      this.base?.changes
        .filter((each) => each.kind === "renamed" && covers(old, each.from))
        .map(({ location }) => location),
    );
    const inNewFolder = ({ dataset: { files } }: Proposal): string =>
      rootOf(files[0] ?? "") + pattern.slice(rootOf(pattern).length);
    const keepsNames = (each: Proposal): boolean =>
      each.tables.every(({ path }) => this.matches(inNewFolder(each), path));
    const clues = [
      ({ tables }: Proposal) => tables.some(({ path }) => renamed.has(locate(folder, fileOf(path)))),
      (each: Proposal) => keepsNames(each) && likeness(dataset, each) >= 0.5,
      (each: Proposal) => likeness(dataset, each) === 1,
    ];
    const [byGit = [], ...guessed] = clues.map((clue) => free.filter(clue));
    const byLikeness = byGit.toSorted((a, b) => likeness(dataset, b) - likeness(dataset, a));
    const [found] = [byLikeness, ...guessed.filter((fits) => fits.length === 1)].flat();
    if (!found) return undefined;
    this.taken.add(found);
    const isExact =
      keepsNames(found) && ![...this.coverage.known].some((location) => this.matches(inNewFolder(found), location));
    return isExact ? [inNewFolder(found)] : found.dataset.files;
  }
}
