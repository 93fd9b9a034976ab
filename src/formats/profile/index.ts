import { type Batch, type BatchColumn, comparedColumns } from "../../model/batch.js";
import { PROFILE_LIMITS, type Profile, UNREAD } from "../../model/profile.js";
import type { Scan } from "../../model/scan.js";
import type { Schema } from "../../model/types.js";
import type { ByteSource } from "../../support/bytes.js";
import { UnreadableRowsError } from "../binary/columns.js";
import type { Provenance, Reader, ReadOptions } from "../reader.js";
import { keyCandidates } from "./keys.js";
import { type KnownCounts, Profiler } from "./profiler.js";

/** Under `auto`, a binary file's rows are read only if it is local and not huge. The schema must have been read. */
export async function mayReadRows(source: ByteSource, { profile }: ReadOptions): Promise<boolean> {
  return profile === "all" || (source.bytesFetched === 0 && (await source.size()) <= PROFILE_LIMITS.binaryFileBytes);
}

/** Gives a profile to the scans whose reader did not make one as it went. */
export async function withProfiles(
  scans: Scan[],
  reader: Reader,
  source: ByteSource,
  options: ReadOptions,
  provenance?: Provenance,
): Promise<Scan[]> {
  const profiled: Scan[] = [];
  for (const scan of scans) {
    const { schema } = scan;
    const batches = (columns: BatchColumn[]) =>
      reader.batches?.(source, schema, { ...options, columns }, provenance) ?? [];
    if (scan.profile || schema.headerOnly) profiled.push(scan);
    else {
      // Text has been read whole already.
      const readsRows = scan.layout !== undefined || (await mayReadRows(source, options));
      const own = await reader.profile?.(source, readsRows);
      profiled.push({ ...scan, profile: own ?? (readsRows ? await profileOf(schema, batches) : UNREAD) });
    }
  }
  return profiled;
}

/** A struct is told by its fields. */
export const profiledColumns = (schema: Schema): BatchColumn[] =>
  comparedColumns(schema).filter(({ type }) => type !== "Struct");

interface Columnar {
  /** Reading only so many at a time, a table's width costs no memory. */
  columnsAtOnce?: number;
  rows?: number;
  knownOf?(column: BatchColumn): KnownCounts | undefined;
}

/** A table's profile. Damage is thrown, and rows that are sound but out of reach give `UNREAD`. */
export async function profileOf(
  schema: Schema,
  batches: (columns: BatchColumn[]) => AsyncIterable<Batch> | Iterable<Batch>,
  { columnsAtOnce = PROFILE_LIMITS.columns, knownOf, rows }: Columnar = {},
): Promise<Profile> {
  const all = profiledColumns(schema);
  const columns = all.slice(0, PROFILE_LIMITS.columns);
  const keys = new Set(keyCandidates(columns));
  const first = columns.filter((_, index) => index < columnsAtOnce || keys.has(index));
  const groups = [first];
  const rest = columns.filter((_, index) => index >= columnsAtOnce && !keys.has(index));
  while (rest.length > 0) groups.push(rest.splice(0, columnsAtOnce));

  const parts: Profile[] = [];
  try {
    for (const group of groups) {
      const profiler = new Profiler(
        group.map((column) => ({ ...column, known: knownOf?.(column) })),
        { watchesKeys: group === first, rows },
      );
      for await (const batch of batches(group)) profiler.add(batch);
      parts.push(profiler.finish());
    }
  } catch (error) {
    if (error instanceof UnreadableRowsError) return UNREAD;
    throw error;
  }
  const order = groups.flat();
  const made = new Map(parts.flatMap((part) => part.columns).map((column, at) => [order[at], column]));
  const profile = { ...(parts[0] as Profile), columns: columns.flatMap((column) => made.get(column) ?? []) };
  return all.length > columns.length ? { ...profile, coverage: "sampled" } : profile;
}
