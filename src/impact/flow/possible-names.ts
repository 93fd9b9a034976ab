import { obtain } from "../../support/collections.js";
import type { Use } from "../language.js";
import { type Frame, type Literal, leavesOf, type Value } from "./values.js";

/**
 * A string that goes to code which is not known, such as the choices of a menu, may come back as a column's name. It is
 * a possible use if, in the same script, a frame with such a column could not be followed.
 */
export class PossibleNames {
  private readonly names = new Set<Literal>();
  private readonly tables = new Set<Frame["columns"]>();

  add(values: Value[]): void {
    for (const leaf of leavesOf(values, true)) {
      const literal =
        leaf.kind === "text" && !leaf.isKey && leaf.literals.findLast(({ value }) => value === leaf.value);
      if (literal) this.names.add(literal);
    }
  }

  mayMeet({ whole, columns }: Frame): void {
    if (whole.length > 0) this.tables.add(columns);
  }

  /** Call it after each script. */
  takeUses(): Use[] {
    const targets = new Map<string, Set<string>>();
    for (const columns of this.names.size > 0 ? this.tables : []) {
      for (const [name, origins] of columns) {
        for (const { column, read } of origins)
          if (column === name) obtain(targets, name, () => new Set()).add(read.target);
      }
    }
    const uses = [...this.names].flatMap(({ value: column, file, line }) =>
      Array.from(targets.get(column) ?? [], (target): Use => ({ target, column, file, line, certainty: "possible" })),
    );
    this.names.clear();
    this.tables.clear();
    return uses;
  }
}
