import { type Column, type Schema } from "./types.js";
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
/** Groups files as they are read, keeping one schema for each group. The result does not depend on their order. */
export declare class VariantSet {
    private readonly ignoreCase;
    private readonly groups;
    /** Readers hand out one object for many files, so most files cost one look-up. */
    private readonly seen;
    private last;
    constructor(ignoreCase: boolean);
    add(path: string, schema: Schema): void;
    addGroup(added: Group): Group;
    exactGroups(): Group[];
    /** Largest first, ties by first path. */
    variants(): Variant[];
}
