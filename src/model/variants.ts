import { obtain } from "../support/collections.js";
import { byColumnPath, byName, columnsOf, nameKey } from "./columns.js";
import { naturalOrder } from "./order.js";
import {
  holdsPartition,
  partitionKeys,
  partitionsOf,
  spellPartitions,
  tableRootOf,
  usualPartitions,
} from "./partitions.js";
import { type Column, INT96, type Schema } from "./types.js";
import { unifyAll } from "./unify.js";
import { addsTo } from "./values.js";

/** Files that agree. */
export interface Variant {
  /** The first is the first in natural order; `variants()` sorts the rest. */
  files: string[];
  /** Any examples are the first file's. */
  columns: Column[];
}

/** Files with exactly the same names, order, types and partition keys. Plain data, so that shards can pass it on. */
export interface Group extends Variant {
  partitions: readonly string[];
}

const firstFile = (variant: Variant): string => variant.files[0] ?? "";
const largestFirst = (a: Variant, b: Variant): number =>
  b.files.length - a.files.length || naturalOrder(firstFile(a), firstFile(b));

/** `~` marks an inferred type, which may fold where a declared one may not. */
function signature(columns: Column[], nameOf: (name: string) => string, sorted: boolean): string {
  const parts = columns.map(({ name, type, crs = "", values, fields }) => {
    const children = fields ? `<${signature(fields, nameOf, sorted)}>` : "";
    return `${name.length}:${nameOf(name)}${values ? "~" : "="}${type}${crs}${children}`;
  });
  return (sorted ? parts.sort() : parts).join();
}

const asWritten = (name: string): string => name;

/** Each text file has a schema of its own, but it seldom says anything that the files before it have not. */
function addsNothing(columns: Column[], known: Column[]): boolean {
  if (columns.length !== known.length || columns.length === 0) return false;
  for (let index = 0; index < columns.length; index++) {
    const { name, type, values, fields, nullable, nulls } = columns[index] as Column;
    const other = known[index] as Column;
    if (!values || !other.values || fields || other.fields || name !== other.name || type !== other.type) return false;
    if (nullable !== other.nullable || nulls !== other.nulls || addsTo(values, other.values)) return false;
  }
  return true;
}

/** Groups files as they are read, keeping one schema for each group. The result does not depend on their order. */
export class VariantSet {
  private readonly groups = new Map<string, Group>();
  /** Readers hand out one object for many files, so most files cost one look-up. */
  private readonly seen = new WeakMap<Schema, Group>();

  private last: Group | undefined;

  constructor(private readonly ignoreCase: boolean) {}

  add(path: string, schema: Schema): void {
    const partitions = partitionKeys(path);
    const group = this.last && addsNothing(schema.columns, this.last.columns) ? this.last : this.seen.get(schema);
    const isKnown = group && (group.partitions === partitions || group.partitions.join("/") === partitions.join("/"));
    if (isKnown && naturalOrder(firstFile(group), path) < 0) {
      group.files.push(path);
    } else {
      this.last = this.addGroup({ files: [path], columns: columnsOf(schema), partitions });
      this.seen.set(schema, this.last);
    }
  }

  addGroup(added: Group): Group {
    const key = `${added.partitions.join("/")}/${signature(added.columns, asWritten, false)}`;
    const group = this.groups.get(key);
    if (!group) {
      this.groups.set(key, added);
      return added;
    }
    const comesFirst = naturalOrder(firstFile(added), firstFile(group)) < 0;
    const [first, second] = comesFirst ? [added, group] : [group, added];
    group.columns = unifyAll(first.columns, second.columns, false) ?? first.columns;
    const at = group.files.length;
    for (const file of added.files) group.files.push(file);
    if (comesFirst) [group.files[0], group.files[at]] = [firstFile(added), firstFile(group)];
    return group;
  }

  exactGroups(): Group[] {
    for (const group of this.groups.values()) group.files.sort(naturalOrder);
    return [...this.groups.values()].sort(largestFirst);
  }

  /** Largest first, ties by first path. */
  variants(): Variant[] {
    const groups = withPartitionColumns(withDriftingKeys(this.exactGroups()), this.ignoreCase);
    const variants = groups.length > 1 ? foldOpen(joinReordered(groups, this.ignoreCase), this.ignoreCase) : groups;
    for (const variant of variants) variant.files.sort(naturalOrder);
    return variants.sort(largestFirst);
  }
}

/** Where one table's files disagree on their partition keys, the keys become columns, and split the files as columns do. */
function withDriftingKeys(groups: Group[]): Group[] {
  const root = tableRootOf(groups.find(({ partitions }) => partitions.length > 0)?.files[0] ?? "");
  const paths = root === undefined ? [] : groups.flatMap(({ files }) => files).sort(naturalOrder);
  if (root === undefined || !paths.every((path) => path.startsWith(root) && (tableRootOf(path) ?? root) === root))
    return groups;
  const usual = new Map(usualPartitions(paths).map(({ name, type }) => [name, type]));
  // One folder with `=` in its name does not make a table partitioned.
  if (usual.size === 0) return groups;
  const stored = new Set(groups.flatMap(({ columns }) => columns.map(({ name }) => name.toLowerCase())));
  const spellings = new Set<string>();
  const split = groups.flatMap(({ files, columns, partitions }) => {
    const byKeys = new Map<string, Group>();
    for (const path of files) {
      const keys = partitionsOf(path)
        .filter(({ name }) => !stored.has(name.toLowerCase()))
        .map(({ name, type }) => {
          const shared = usual.get(name) ?? type;
          return { name, type: holdsPartition(shared, type) ? shared : type, nullable: true };
        });
      const spelling = spellPartitions(keys);
      spellings.add(spelling);
      obtain(byKeys, spelling, () => ({ files: [], columns: [...columns, ...keys], partitions })).files.push(path);
    }
    return [...byKeys.values()];
  });
  return spellings.size > 1 ? split : groups;
}

/** A partition column that some files hold is also there, untyped, for the files that have it in their path. */
function withPartitionColumns(groups: Group[], ignoreCase: boolean): Variant[] {
  const anyPartitioned = groups.some((group) => group.partitions.length > 0);
  const stored = new Set(
    anyPartitioned ? groups.flatMap((group) => [...byName(group.columns, ignoreCase).keys()]) : [],
  );
  return groups.map(({ files, columns, partitions }) => {
    const inPathOnly = [...new Set(partitions)].filter((name) => {
      const key = nameKey(name, ignoreCase);
      return stored.has(key) && !columns.some((column) => nameKey(column.name, ignoreCase) === key);
    });
    const untyped = inPathOnly.map((name) => ({ name, type: "Null", nullable: true }));
    return { files: [...files], columns: [...columns, ...untyped] };
  });
}

/** Moves `other`'s files into `variant` if their columns agree. */
function absorb(variant: Variant, other: Variant, ignoreCase: boolean): boolean {
  const columns = unifyAll(variant.columns, other.columns, ignoreCase);
  if (!columns) return false;
  const comesFirst = naturalOrder(firstFile(other), firstFile(variant)) < 0;
  variant.columns = comesFirst ? withExamplesOf(other.columns, columns, ignoreCase) : columns;
  variant.files = comesFirst ? other.files.concat(variant.files) : variant.files.concat(other.files);
  return true;
}

function withExamplesOf(source: Column[], columns: Column[], ignoreCase: boolean): Column[] {
  const named = byName(source, ignoreCase);
  return Array.from(byName(columns, ignoreCase), ([key, column]) => {
    const { examples, fields = [] } = named.get(key) ?? {};
    return { ...column, examples, fields: column.fields && withExamplesOf(fields, column.fields, ignoreCase) };
  });
}

function joinReordered(groups: Variant[], ignoreCase: boolean): Variant[] {
  const joined = new Map<string, Variant>();
  const unmatched: Variant[] = [];
  for (const group of groups) {
    const key = signature(group.columns, (name) => nameKey(name, ignoreCase), true);
    const same = joined.get(key);
    if (!same) joined.set(key, group);
    else if (!absorb(same, group, ignoreCase)) unmatched.push(group);
  }
  return [...joined.values(), ...unmatched];
}

/** How much a group leaves open. An untyped column counts for more than any number of guessed ones. */
function openness(columns: Column[]): number {
  let open = 0;
  for (const { type, values } of byColumnPath(columns).values()) {
    if (type === "Null") open += 1e7;
    else if (type === INT96 || values) open += type === "Int64" ? 2 : 1;
  }
  return open;
}

/** The most settled groups go first, so that each open one can choose the largest of all that it fits. */
function foldOpen(groups: Variant[], ignoreCase: boolean): Variant[] {
  const ranked = groups
    .map((group) => ({ group, open: openness(group.columns) }))
    .sort((a, b) => a.open - b.open || largestFirst(a.group, b.group));
  const byNames = new Map<string, Variant[]>();
  for (const { group, open } of ranked) {
    const names = JSON.stringify([...byName(group.columns, ignoreCase).keys()].sort());
    const rivals = obtain(byNames, names, () => []);
    const folded = open > 0 && rivals.sort(largestFirst).some((rival) => absorb(rival, group, ignoreCase));
    if (!folded) rivals.push(group);
  }
  return [...byNames.values()].flat();
}
