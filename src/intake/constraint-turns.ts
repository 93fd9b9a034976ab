// Arrivals are read side by side, but meet the constraints one at a time and in order, so that every run blames the same file.

import type { Dataset } from "../model/contract.js";
import { constraintsOf, targetsOf } from "../rows/constraints/declared.js";
import type { Arrival } from "./arrivals.js";
import type { ArrivalChecker, Inspection } from "./check-arrival.js";
import type { CollisionSettings, Collisions } from "./collisions.js";
import type { Decision } from "./decision.js";
import type { Lake } from "./lake.js";
import type { LakeConstraints } from "./lake-constraints.js";

export class ConstraintTurns {
  /** The datasets that have constraints or are referred to. Each comes after those that it refers to. */
  private readonly order: string[] = [];
  private last: Promise<unknown> = Promise.resolve();
  private constraints: LakeConstraints | undefined;

  constructor(
    private readonly lake: Lake,
    private readonly checker: ArrivalChecker,
    private readonly collisions: Collisions,
    private readonly settings: CollisionSettings,
  ) {
    const { datasets } = lake.index.file.contract;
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

  /** Checks an arrival, with its constraints if it has any. Turns are given in the order of the calls. */
  async check(arrival: Arrival): Promise<Decision> {
    const inspected = this.checker.inspect(arrival);
    if (this.order.length === 0 || this.rankOf(arrival.path) < 0) return this.checker.decide(await inspected);
    const turn = Promise.allSettled([inspected, this.last]).then(async () => this.takeTurn(await inspected));
    this.last = turn;
    return turn;
  }

  async close(): Promise<void> {
    await this.last.catch(() => {});
    this.constraints?.close();
  }

  private async takeTurn(inspection: Inspection): Promise<Decision> {
    const { checker } = this;
    const unconstrained = checker.decide(inspection);
    if (inspection.damage.length > 0) return unconstrained;
    // A resent file is reported as that, and not for each key that it repeats.
    const placed = await this.collisions.apply(unconstrained);
    if (placed.verdict.outcome !== unconstrained.verdict.outcome) return placed;
    this.constraints ??= new (await import("./lake-constraints.js")).LakeConstraints(this.lake, this.settings);
    const candidates = inspection.candidates.filter(({ name }) => this.order.includes(name));
    for (;;) {
      const trial = await this.constraints.try(placed, candidates);
      let isKept = false;
      try {
        const decision = checker.decide(inspection, trial);
        if (decision.verdict.outcome !== "Promoted") return decision;
        isKept = await trial.commit();
        if (isKept) return decision;
      } finally {
        if (!isKept) await trial.withdraw();
      }
    }
  }

  private rankOf(path: string): number {
    return Math.max(-1, ...this.lake.index.datasetsOf(path).map((name) => this.order.indexOf(name)));
  }
}
