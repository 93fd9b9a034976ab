// What a footer's counts prove about each column's own nulls.

import type { Scan } from "../../../model/scan.js";
import type { Column } from "../../../model/types.js";
import { obtain } from "../../../support/collections.js";
import type { ReadOptions } from "../../reader.js";
import { Memo } from "../memo.js";
import { type Nulls, nullsOf, wantingNulls, withNulls } from "../nulls.js";
import { type Counts, countLeaves } from "./counts.js";
import { pastTheEnd } from "./footer.js";
import type { KnownSchema } from "./known.js";
import type { SchemaNode } from "./layout.js";
import type { Thrift } from "./thrift.js";

const EVERY_COLUMN = {};
const inquiries = new WeakMap<object, WeakMap<KnownSchema, NullInquiry | null>>();

/** Nothing where the options call for no statistics of this schema. */
export function inquiryFor(schema: KnownSchema, options: ReadOptions): NullInquiry | null {
  const question = options.statistics ? EVERY_COLUMN : options.expected;
  if (!question) return null;
  const bySchema = obtain(inquiries, question, () => new WeakMap());
  return obtain(bySchema, schema, () => {
    const columns = wantingNulls(schema.layout.columns, options);
    return columns.length > 0 ? new NullInquiry(schema, columns) : null;
  });
}

/** One question about the nulls in files of one schema. Files with the same answer get the same `Schema`. */
class NullInquiry {
  private readonly asked: { column: Column; node: SchemaNode }[] = [];
  private readonly wantedLeaves: boolean[] = [];
  private readonly answers: Memo<[Scan]>;

  constructor(
    private readonly schema: KnownSchema,
    columns: Column[],
  ) {
    for (const column of columns) this.ask(column);
    // Each answer holds a list of all the columns, however few were asked about.
    this.answers = new Memo((this.asked.length * 1_000_000) / schema.layout.nodes.size);
  }

  /** No page may lie past `end`. */
  answer(rowGroups: Thrift, end = Number.POSITIVE_INFINITY): [Scan] {
    const { leaves, columns } = this.schema.layout;
    const counts = countLeaves(rowGroups, leaves.length, this.wantedLeaves);
    if (counts.some((leaf) => leaf?.entries && leaf.end > end)) throw pastTheEnd();
    if (counts.every((leaf) => !leaf || leaf.entries === 0)) return [{ ...this.schema.result[0], isEmpty: true }];
    const evidence = new Evidence(leaves, counts);
    const proven = this.asked.map(({ node }) => evidence.about(node));
    let key = "";
    for (const nulls of proven) key += nulls ? nulls[0] : "?";
    return this.answers.get(key, () => {
      const byColumn = new Map(this.asked.map(({ column }, i) => [column, proven[i]]));
      return [
        { schema: { ...this.schema.result[0].schema, columns: withNulls(columns, (column) => byColumn.get(column)) } },
      ];
    });
  }

  private ask(column: Column): void {
    const node = this.schema.layout.nodes.get(column);
    if (node) {
      this.asked.push({ column, node });
      while (this.wantedLeaves.length < node.endLeaf) this.wantedLeaves.push(false);
      this.wantedLeaves.fill(true, node.firstLeaf, node.endLeaf);
    }
    for (const field of column.fields ?? []) this.ask(field);
  }
}

class Evidence {
  private bounds?: Map<SchemaNode, number>;

  constructor(
    private readonly leaves: SchemaNode[],
    private readonly counts: (Counts | undefined)[],
  ) {}

  about(node: SchemaNode): Nulls {
    let proven: Nulls;
    for (let i = node.firstLeaf; i < node.endLeaf && !proven; i++) {
      const [leaf, counts] = [this.leaves[i], this.counts[i]];
      if (leaf && counts?.entries) proven = fromLevels(node, leaf, counts) ?? this.fromAbsent(node, leaf, counts);
    }
    return proven;
  }

  /** A null count lumps together the nulls of every level above the leaf, so it proves less. */
  private fromAbsent(node: SchemaNode, leaf: SchemaNode, { entries, absent: counted, isExact }: Counts): Nulls {
    // Writers keep no statistics for a column of the Null type.
    const absent = leaf.element.logical_type?.type === "NULL" ? entries : counted;
    // Writers differ on whether a null or empty list counts.
    if (leaf.depth > 0) return node === leaf && isExact && absent === 0 ? "none" : undefined;
    if (node.level === 0 || (isExact && absent === 0)) return "none";
    if (leaf.level !== node.level || !isOptional(node) || absent <= this.mostAbsent(node.parent)) return undefined;
    return absent >= entries ? "all" : "some";
  }

  /** A struct is missing no more often than its fullest leaf. */
  private mostAbsent(node: SchemaNode | undefined): number {
    if (!node || node.level === 0) return 0;
    this.bounds ??= new Map();
    let most = this.bounds.get(node);
    if (most !== undefined) return most;
    most = isOptional(node) ? Number.POSITIVE_INFINITY : this.mostAbsent(node.parent);
    for (let i = node.firstLeaf; i < node.endLeaf; i++) {
      const counts = this.counts[i];
      if (counts?.isExact && this.leaves[i]?.depth === 0) most = Math.min(most, counts.absent);
    }
    this.bounds.set(node, most);
    return most;
  }
}

const isOptional = (node: SchemaNode): boolean => node.element.repetition_type === "OPTIONAL";
const sum = (numbers: number[]): number => numbers.reduce((total, n) => total + n, 0);

/** An entry one level short of a node is that node's own null. */
function fromLevels(node: SchemaNode, leaf: SchemaNode, { levels, entries }: Counts): Nulls {
  if (levels?.length !== leaf.level + 1 || sum(levels) !== entries) return undefined;
  return nullsOf(isOptional(node) ? (levels[node.level - 1] ?? 0) : 0, sum(levels.slice(node.level)));
}
