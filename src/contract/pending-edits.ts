import { nameKey } from "../model/columns.js";
import type { ContractColumn } from "../model/contract.js";
import { contractColumn, informedBy } from "../model/contract-columns.js";
import { type Column, childPath } from "../model/types.js";
import { unify } from "../model/unify.js";
import { inferType, mergeValues } from "../model/values.js";
import { someOf } from "../support/text.js";
import { inheriting, isAnnotated } from "./annotations.js";

/** What the files ask of the contract, by column path. */
export class PendingEdits {
  readonly added = new Map<string, Column>();
  readonly typed = new Map<string, Column>();
  readonly dropped = new Set<string>();
  /** The likely new names of dropped top-level columns. */
  readonly renamed = new Map<string, string>();
  readonly optional = new Set<string>();
  /** Partition keys that are new, or have another type. */
  readonly keys = new Map<string, string>();
  isNoTable = false;

  constructor(
    private readonly ignoreCase: boolean,
    private readonly isWider: (from: string, to: string) => boolean,
  ) {}

  /** Files come oldest first. Text takes a type that holds all of it; between declared types, the wider or newer wins. */
  record(pending: Map<string, Column>, path: string, column: Column): void {
    const key = nameKey(path, this.ignoreCase);
    const known = pending.get(key);
    if (!known) return void pending.set(key, column);
    const [grown = column] = informedBy([known], [column], { ignoreCase: this.ignoreCase, grow: true });
    const values = known.values && column.values && mergeValues(known.values, column.values);
    if (known.type === column.type || unify(known, column, this.ignoreCase)) pending.set(key, grown);
    else if (values) pending.set(key, { ...known, values, type: inferType(values), fields: undefined });
    else if (!this.isWider(column.type, known.type)) pending.set(key, column);
  }

  /** The columns that are new names of old ones, by the old name. They inherit what a person wrote. */
  renamedColumns(columns: ContractColumn[]): Map<string, ContractColumn> {
    const renamed = new Map<string, ContractColumn>();
    for (const old of columns) {
      const name = this.renamed.get(old.name);
      const added = name === undefined ? undefined : this.added.get(nameKey(name, this.ignoreCase));
      const successor = added && inheriting(old, contractColumn(added));
      if (successor) renamed.set(old.name, successor);
    }
    return renamed;
  }

  /** A dropped column that `stays` becomes optional, so that nobody's work is lost. */
  applyTo(columns: ContractColumn[], pathOf: (name: string) => string, stays = isAnnotated): ContractColumn[] {
    const keyOf = (name: string): string => nameKey(pathOf(name), this.ignoreCase);
    const kept = columns
      .filter((column) => !this.dropped.has(pathOf(column.name)) || stays(column))
      .map((column): ContractColumn => {
        const path = pathOf(column.name);
        const required = this.optional.has(path) ? undefined : column.required;
        if (this.dropped.has(path)) return { ...column, optional: true };
        const typed = this.typed.get(keyOf(column.name));
        if (typed) return { ...column, ...contractColumn(typed), name: column.name, required };
        const fields = column.fields && this.applyTo(column.fields, (name) => childPath(path, column.type, name));
        return { ...column, required, fields };
      });
    const added = [...this.added].filter(([key, column]) => key === keyOf(column.name));
    return [...kept, ...added.map(([, column]) => contractColumn(column))];
  }

  /** `renames` are told as such, and not as a drop and an addition. */
  describe(renames: Map<string, string>): string[] {
    const newNames = new Set(renames.values());
    const listed = (verb: string, names: Iterable<string>) =>
      [...names].length > 0 ? [`${verb} ${someOf([...names], 10)}`] : [];
    const withTypes = (pending: Map<string, Column>) => Array.from(pending, ([path, { type }]) => `${path} (${type})`);
    return [
      ...listed(
        "renamed",
        Array.from(renames, ([from, to]) => `${from} to ${to}`),
      ),
      ...listed("added", withTypes(new Map([...this.added].filter(([, { name }]) => !newNames.has(name))))),
      ...listed("typed", withTypes(this.typed)),
      ...listed(
        "partitioned by",
        Array.from(this.keys, ([name, type]) => `${name} (${type})`),
      ),
      ...(this.isNoTable ? ["no longer a table"] : []),
      ...listed(
        "dropped",
        [...this.dropped].filter((name) => !renames.has(name)),
      ),
      ...listed("no longer requires", this.optional),
    ];
  }
}
