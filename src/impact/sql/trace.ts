import { type Codebase, type CodePlace, type Need, type Read, UNKNOWN, type Use } from "../language.js";
import type { Ident, Located } from "./ast.js";
import type { Dialect } from "./parser.js";
import { type Origin, type Relation, relationOf, UNKNOWN_TABLE, unionByName } from "./relation.js";
import { HOLE } from "./text.js";

/** A line of code. It has a certainty only if it may never run. */
export type Line = Omit<CodePlace, "certainty"> & { certainty?: "possible" };

/** Gathers reads and uses, with one use for each line and column. */
export class UseList {
  readonly reads: Read[] = [];
  private readonly byPlace = new Map<string, Use>();

  constructor(readonly codebase: Codebase) {}

  get uses(): Use[] {
    return [...this.byPlace.values()];
  }

  add(origins: readonly Origin[], line: Line, need?: Need): void {
    for (const { read, column, direct, absent, certainty: known } of origins) {
      if (!direct && !need) continue;
      const certainty = line.certainty ?? known;
      const key = [line.file, line.line, line.model, read.target, column, direct, certainty].join("\0");
      const use = this.byPlace.get(key) ?? { ...line, certainty, target: read.target, column };
      if (!direct) use.indirect = true;
      if (absent) use.absent = true;
      if (need && !use.needs?.some((other) => JSON.stringify(other) === JSON.stringify(need))) {
        use.needs = [...(use.needs ?? []), need];
      }
      this.byPlace.set(key, use);
    }
  }

  /** Records a read of each target that a path stands for, and returns their columns. */
  readPath(written: string, line: Line, how: Partial<Read> = {}): Relation {
    const path = written.replaceAll(HOLE, UNKNOWN).replace(/\{\{.*?\}\}|\$\{.*?\}|\$\w+|\{\w+\}/g, UNKNOWN);
    const relations = this.codebase.resolve(path, line.file).map(({ target, paths, certainty }) => {
      const read: Read = { certainty, ...line, target: target.name, paths, followed: true, ...how };
      this.reads.push(read);
      return relationOf(read, target.columns);
    });
    return relations.length > 1 ? unionByName(relations) : (relations[0] ?? UNKNOWN_TABLE);
  }
}

/** What the analysis of one parsed statement needs from around it. */
export interface Trace {
  list: UseList;
  dialect: Dialect;
  /** Where a piece of the statement was written. `name` helps to find that in a template. */
  lineOf(at: Located, name?: string): Line;
  /** A template took this name from the table's own list of columns, so it is as good as `*`. */
  isListed(name: Ident): boolean;
  table(name: string[]): Relation | undefined;
  /** The values of DuckDB's `SET VARIABLE`. */
  variables?: Map<string, string>;
}

export function useAt(trace: Trace, origins: readonly Origin[], at: Ident, need?: Need): void {
  const matters = need ? origins.length > 0 : origins.some((origin) => origin.direct);
  if (matters && !trace.isListed(at)) trace.list.add(origins, trace.lineOf(at, at.value), need);
}
