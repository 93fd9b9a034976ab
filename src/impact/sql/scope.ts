import type { Ident, Query } from "./ast.js";
import { type Column, columnOf, leave, mergeOrigins, type Origin, type Relation, unsure } from "./relation.js";
import type { Trace } from "./trace.js";

export interface Source {
  /** In lower case. */
  name: string;
  relation: Relation;
}

/** A column as an expression names it. */
export interface Reference {
  origins: Origin[];
  at: Ident;
  /** False for a field of the column, such as `address.town`. */
  whole: boolean;
}

/** The names that one SELECT can see. */
export class Scope {
  readonly sources: Source[] = [];
  readonly ctes = new Map<string, Relation>();
  /** Columns that USING or NATURAL has made one. */
  readonly shared = new Set<string>();
  /** Names given in the select list, except those that only pass on a column of the same name. */
  readonly aliases = new Map<string, Column>();
  /** From GROUP BY on, an alias hides a column of the same name. */
  aliasesFirst = false;

  constructor(
    readonly trace: Trace,
    /** Analyses a subquery. It is passed in because queries and expressions hold each other. */
    readonly query: (query: Query, outer: Scope) => Relation,
    readonly outer?: Scope,
  ) {}

  inner(): Scope {
    return new Scope(this.trace, this.query, this);
  }

  cte(name: string): Relation | undefined {
    return this.ctes.get(name.toLowerCase()) ?? this.outer?.cte(name);
  }

  source(name: string): Source | undefined {
    const key = name.toLowerCase();
    return this.sources.find((source) => source.name === key) ?? this.outer?.source(name);
  }

  /** Resolves `column`, `table.column`, `schema.table.column` and any of them followed by fields. */
  find(parts: Ident[]): Reference | undefined {
    for (const [index, at] of parts.entries()) {
      const source = index > 0 && this.source(parts[index - 1]?.value ?? "");
      if (!source) continue;
      const column = columnOf(source.relation, at.value);
      // A struct column may have the name of a table.
      if (!column && !source.relation.open) break;
      return { origins: column?.origins ?? [], at, whole: index === parts.length - 1 };
    }
    const [at] = parts;
    if (!at) return undefined;
    const origins = this.unqualified(at.value.toLowerCase());
    const row = origins || parts.length > 1 ? undefined : this.source(at.value);
    if (row) leave(row.relation);
    return origins && { origins, at, whole: parts.length === 1 };
  }

  /** The tables that must have a name which `find` did not find, or nothing if one that is not known may have it. */
  lacking(parts: Ident[]): Relation[] | undefined {
    const named = parts.length === 2 ? this.source(parts[0]?.value ?? "") : undefined;
    if (parts.length > (named ? 2 : 1) || this.source(parts.at(-1)?.value ?? "")) return undefined;
    const relations = (named ? [named] : this.sources).map(({ relation }) => relation);
    // One without columns is a function such as `unnest`, which brings names of its own.
    if (relations.some(({ open, columns }) => open || columns.length === 0)) return undefined;
    const outer = named || !this.outer ? [] : this.outer.lacking(parts);
    return outer && [...relations, ...outer];
  }

  private unqualified(name: string): Origin[] | undefined {
    const alias = this.aliases.get(name);
    if (alias && this.aliasesFirst) return alias.origins;
    const found = this.sources.flatMap(({ relation }) => columnOf(relation, name) ?? []);
    if (found.length === 0) {
      if (alias) return alias.origins;
      // A table that is not known may well have the column, and then the outer query's is not meant.
      return this.sources.some(({ relation }) => relation.open) ? undefined : this.outer?.unqualified(name);
    }
    // If a known table has the name, an unknown one does not: the query would be refused as ambiguous.
    const origins = found.map((column) => column.origins).reduce(mergeOrigins);
    if (found.length > 1 && !this.shared.has(name)) return unsure(origins);
    // After `city as town`, many engines take `town` for the alias once the file has no such column.
    const replaced = alias?.origins.some(({ read }) => origins.some((origin) => origin.read === read));
    return replaced ? unsure(origins) : origins;
  }
}
