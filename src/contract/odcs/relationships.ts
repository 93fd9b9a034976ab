// Foreign keys as `references`. They may cross documents, so they are resolved once all have been read.

import type { ContractColumn, Dataset } from "../../model/contract.js";
import { comparedAs, referredTo } from "../../rows/constraints/declared.js";
import type { Element } from "./element.js";

/** All that the standard's shorthand can spell. */
export const SHORTHAND = /^[A-Za-z_]\w*\.[A-Za-z_]\w*$/;

interface Link {
  from: string;
  to: string;
  /** Counts it as not carried. */
  lose(): void;
}

export class Relationships {
  private readonly links: Link[] = [];
  /** Our spelling of a column, by each of the standard's. */
  private readonly spellings = new Map<string, string>();

  /** `aliases` are the column's shorthand and fully qualified names. */
  name(reference: string, aliases: string[]): void {
    for (const alias of aliases) this.spellings.set(alias, reference);
  }

  add(from: string, to: string, owner: Element): void {
    const { place } = owner;
    this.links.push({ from, to, lose: () => owner.lose(`the relationship to ${to}`, place) });
  }

  /** A property's relationships start from it, and a table's say where they start. */
  read(owner: Element, start?: string): void {
    for (const relationship of owner.children("relationships") ?? []) {
      const [from = [], to = []] = [start ?? relationship.take("from"), relationship.take("to")].map((end) =>
        [end ?? []].flat(),
      );
      if (from.length === 1 && to.length === 1) this.add(String(from[0]), String(to[0]), owner);
      else owner.lose("relationships of several columns");
    }
  }

  resolve(datasets: Record<string, Dataset>): void {
    const ours = (end: string): string => this.spellings.get(end.replace(/^(.*\.ya?ml#)?\/?/, "")) ?? end;
    for (const { from, to, lose } of this.links) {
      const column: ContractColumn | undefined = referredTo(ours(from), datasets)?.column;
      const isFree = column && (column.references ?? ours(to)) === ours(to) && comparedAs(column.type) !== "nested";
      if (isFree && referredTo(ours(to), datasets)) column.references = ours(to);
      else lose();
    }
  }
}
