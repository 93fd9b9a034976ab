// Arrivals are read side by side, but meet the constraints one at a time and in order, so that every run blames the same file.
import { constraintsOf, targetsOf } from "../constraints/declared.js";
import type { ContractFile } from "../contract/file.js";
import type { Run } from "../engine/run.js";
import type { Dataset } from "../schema/contract.js";
import type { Arrival } from "./arrivals.js";
import type { Decision } from "./decision.js";
import type { Candidate, LakeConstraints, LakeSettings, Trial } from "./lake-constraints.js";
import type { Places } from "./places.js";

export type TryConstraints = (sha256: string, candidates: Candidate[]) => Promise<Trial>;

export class ConstraintTurns {
  /** The datasets that have constraints or are referred to. Each comes after those that it refers to. */
  private readonly order: string[] = [];
  private last: Promise<unknown> = Promise.resolve();
  private lake: LakeConstraints | undefined;

  constructor(
    private readonly file: ContractFile,
    private readonly places: Places,
    private readonly run: Run,
    private readonly how: LakeSettings,
  ) {
    const { datasets } = file.contract;
    const seen = new Set<string>();
    const visit = (name: string): void => {
      if (seen.has(name)) return;
      seen.add(name);
      for (const target of targetsOf(datasets[name] as Dataset, datasets)) visit(target);
      this.order.push(name);
    };
    for (const [name, dataset] of Object.entries(datasets)) if (constraintsOf(dataset).length > 0) visit(name);
  }

  inOrder(arrivals: Arrival[]): Arrival[] {
    if (this.order.length === 0) return arrivals;
    const ranks = new Map(arrivals.map((arrival) => [arrival, this.rankOf(arrival.path)]));
    return arrivals.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
  }

  /** Turns are given in the order of the calls. `rule` gets a function only if constraints concern the file. */
  take({ path }: Arrival, rule: (tryConstraints?: TryConstraints) => Promise<Decision>): Promise<Decision> {
    if (this.order.length === 0 || this.rankOf(path) < 0) return rule();
    const before = this.last;
    let trial: Trial | undefined;
    const decision = rule(async (sha256, candidates) => {
      await before;
      this.lake ??= new (await import("./lake-constraints.js")).LakeConstraints(
        this.file,
        this.places,
        this.run,
        this.how,
      );
      trial = await this.lake.try(
        path,
        sha256,
        candidates.filter(({ name }) => this.order.includes(name)),
      );
      return trial;
    });
    const isPromoted = decision.then(
      ({ verdict }) => verdict.outcome === "Promoted",
      () => false,
    );
    // If withdrawing fails, DuckDB has stopped, and the next arrival reports that.
    this.last = Promise.all([before, isPromoted]).then(([, stays]) =>
      stays ? undefined : trial?.withdraw().catch(() => {}),
    );
    return decision;
  }

  async close(): Promise<void> {
    await this.last;
    await this.lake?.close();
  }

  private rankOf(path: string): number {
    return Math.max(-1, ...this.how.datasetsOf(path).map((name) => this.order.indexOf(name)));
  }
}
