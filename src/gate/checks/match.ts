// Pairs a table's columns with the expected ones, once, for all the checks to look at.

import { byName, columnsOf, isStrayIndex, nameKey } from "../../model/columns.js";
import { holdsPartition, partitionsOf } from "../../model/partitions.js";
import type { ColumnOrder } from "../../model/report/change.js";
import type { TableScan } from "../../model/scan.js";
import { type Column, childPath, type Field } from "../../model/types.js";
import { obtain } from "../../support/collections.js";
import type { ColumnSpec, Expectation } from "./expectation.js";
import type { Unmatched } from "./renames.js";
import { type Retype, retypeAmongPeers, retypeOf } from "./retype.js";

/** A column that both sides have. */
export interface Pair {
  expected: ColumnSpec;
  actual: Column;
  parent?: Pair;
  retype?: Retype;
}

/** The columns that only one side has, at the top level, among one column's children, or among the partition keys. */
export interface Leftovers {
  parent?: Pair;
  inPath?: true;
  dropped: Unmatched<ColumnSpec>[];
  added: Unmatched<Column>[];
}

export interface Match {
  /** Empty where only the header was read. */
  pairs: Pair[];
  leftovers: Leftovers[];
}

export const IN_PATH = "It is a partition key, in the file's path.";

/** A finding's two names for a column: `items[].price`, and the list that tells `a.b` from `b` inside `a`. */
export function columnAt(name: string, parent?: Pair): { column_name: string; column_path: string[] } {
  if (!parent) return { column_name: name, column_path: [name] };
  const above = columnAt(parent.expected.name, parent.parent);
  return {
    column_name: childPath(above.column_name, parent.expected.type, name),
    column_path: [...above.column_path, name],
  };
}

export const orderOf = ({ columns }: Expectation, { schema }: TableScan): ColumnOrder => ({
  before: columns.map(({ name }) => name),
  after: schema.columns.map(({ name }) => name),
});

const named = {
  exact: new WeakMap<ColumnSpec[], Map<string, ColumnSpec>>(),
  anyCase: new WeakMap<ColumnSpec[], Map<string, ColumnSpec>>(),
};

const NO_KEYS: ReadonlyMap<string, Field> = new Map();

class Matcher implements Match {
  readonly pairs: Pair[] = [];
  readonly leftovers: Leftovers[] = [];
  private readonly inPath: ReadonlyMap<string, Field>;

  constructor(
    private readonly expected: Expectation,
    private readonly actual: TableScan,
  ) {
    const keys = partitionsOf(actual.path);
    this.inPath = keys.length > 0 ? byName(keys, expected.policy.ignoreCase) : NO_KEYS;
    this.level(expected.columns, columnsOf(actual.schema));
    if (this.inPath.size + expected.partitions.length > 0) this.partitions();
  }

  private level(expected: ColumnSpec[], actual: Column[], parent?: Pair): void {
    // Nearly every file has the very columns that are expected.
    if (expected.length === actual.length && expected.every(({ name }, at) => name === actual[at]?.name)) {
      for (let at = 0; at < expected.length; at++) this.pair(expected[at] as ColumnSpec, actual[at] as Column, parent);
      return;
    }
    const { ignoreCase } = this.expected.policy;
    const [wanted, found] = [this.byName(expected), byName(actual, ignoreCase)];
    const dropped: Unmatched<ColumnSpec>[] = [];
    let index = 0;
    for (const [key, column] of wanted) {
      const match = found.get(key);
      const isElsewhere = !parent && (this.inPath.has(key) || isStrayIndex(column.name));
      if (match) this.pair(column, match, parent);
      else if (!column.optional && !isElsewhere) dropped.push({ column, index });
      index++;
    }
    const keys = this.byName(this.expected.partitions);
    const isPartition = (key: string): boolean => !parent && (this.inPath.has(key) || keys.has(key));
    const added = [...found].flatMap(([key, column], index) =>
      wanted.has(key) || isPartition(key) ? [] : [{ column, index }],
    );
    if (dropped.length + added.length > 0) this.leftovers.push({ parent, dropped, added });
  }

  private byName(columns: ColumnSpec[]): Map<string, ColumnSpec> {
    const { ignoreCase } = this.expected.policy;
    return obtain(ignoreCase ? named.anyCase : named.exact, columns, () => byName(columns, ignoreCase));
  }

  private pair(expected: ColumnSpec, actual: Column, parent?: Pair): void {
    if (this.actual.schema.headerOnly) return;
    const { origin, policy } = this.expected;
    const retype =
      origin === "peers" ? retypeAmongPeers(expected, actual) : retypeOf(expected, actual, policy.widening);
    const pair = { expected, actual, parent, retype };
    this.pairs.push(pair);
    if (retype || !expected.fields || !actual.fields) return;
    if (expected.type === actual.type) {
      this.level(expected.fields, actual.fields, pair);
      return;
    }
    // JSON objects read as a Struct while their keys are few, and as a Map once they are many.
    const value = expected.type === "Map" ? expected.fields[1] : undefined;
    if (value)
      for (const member of actual.fields) this.pair({ ...value, required: false, filled: false }, member, pair);
  }

  /** A key may move between the path and the file, but it must be in one of them. */
  private partitions(): void {
    const { columns, partitions, anyPartitions, policy } = this.expected;
    const stored = byName(columnsOf(this.actual.schema), policy.ignoreCase);
    const leftovers: Leftovers = { inPath: true, dropped: [], added: [] };
    for (const [index, column] of partitions.entries()) {
      const key = nameKey(column.name, policy.ignoreCase);
      const isKept = this.inPath.has(key) || stored.has(key) || this.byName(columns).has(key);
      if (!isKept && !column.optional) leftovers.dropped.push({ column, index });
    }
    for (const [index, [key, { name, type }]] of [...this.inPath].entries()) {
      const actual = { name, type, nullable: true };
      const known = this.byName(partitions).get(key) ?? this.byName(columns).get(key);
      if (!known && !anyPartitions) leftovers.added.push({ column: actual, index });
      else if (known && !holdsPartition(known.type, type)) {
        const retype = { severity: "breaking", actual: type, detail: IN_PATH } as const;
        this.pairs.push({ expected: { name: known.name, type: known.type }, actual, retype });
      }
    }
    if (leftovers.dropped.length + leftovers.added.length > 0) this.leftovers.push(leftovers);
  }
}

/** The checks of one table run one after another, so remembering one match serves them all. */
let latest: { expected: Expectation; actual: TableScan; match: Match } | undefined;

export function matchColumns(expected: Expectation, actual: TableScan): Match {
  if (latest?.expected !== expected || latest.actual !== actual)
    latest = { expected, actual, match: new Matcher(expected, actual) };
  return latest.match;
}
