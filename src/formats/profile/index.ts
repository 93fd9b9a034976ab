import { type Batch, type BatchColumn, comparedColumns } from "../../model/batch.js";
import { type ColumnProfile, PROFILE_LIMITS, type Profile, UNREAD } from "../../model/profile.js";
import type { Scan } from "../../model/scan.js";
import type { Schema } from "../../model/types.js";
import type { ByteSource } from "../../support/bytes.js";
import { UnreadableRowsError } from "../binary/columns.js";
import type { Provenance, Reader, ReadOptions } from "../reader.js";
import { keyCandidates } from "./keys.js";
import { type KnownCounts, Profiler } from "./profiler.js";

/** A file with a footer is stored by column, so reading only so many at a time keeps its width from costing memory. */
const COLUMNS_AT_ONCE = 24;
/** With fewer rows, reading a file twice costs less than guessing its key. */
const LATE_ROWS = 50_000;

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
      const footer = await reader.profile?.(source);
      if (!readsRows || !reader.batches) profiled.push({ ...scan, profile: footer ?? UNREAD });
      else if (footer && footer.rows >= LATE_ROWS && options.hasOtherVersion)
        profiled.push({ ...scan, profile: { ...footer, isLate: true } });
      else {
        const profile = await profileOf(schema, batches, footer);
        profiled.push({ ...scan, profile: profile === UNREAD ? (footer ?? UNREAD) : profile });
      }
    }
  }
  return profiled;
}

/** A struct is told by its fields. */
export const profiledColumns = (schema: Pick<Schema, "format" | "columns">): BatchColumn[] =>
  comparedColumns(schema).filter(({ type }) => type !== "Struct");

/** Nothing unless the footer says all that counting the cells would. */
function knownOf({ type, nulls, range }: ColumnProfile): KnownCounts | undefined {
  if (nulls === undefined) return undefined;
  return range ? { nulls, range } : type === "Boolean" ? { nulls } : undefined;
}

export function profilerOf(columns: BatchColumn[], footer?: Profile, watchesKeys = true): Profiler {
  const known = new Map(footer?.columns.map((column) => [column.name, knownOf(column)]));
  const isAmbiguous = known.size !== footer?.columns.length;
  return new Profiler(
    columns.map((column) => ({ ...column, known: isAmbiguous ? undefined : known.get(column.name) })),
    { watchesKeys, rows: footer?.rows },
  );
}

/** A table's profile. Damage is thrown, and rows that are sound but out of reach give `UNREAD`. */
export async function profileOf(
  schema: Schema,
  batches: (columns: BatchColumn[]) => AsyncIterable<Batch> | Iterable<Batch>,
  footer?: Profile,
): Promise<Profile> {
  const columnsAtOnce = footer ? COLUMNS_AT_ONCE : PROFILE_LIMITS.columns;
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
      const profiler = profilerOf(group, footer, group === first);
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
