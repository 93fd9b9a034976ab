// A JSON key that leaves only with the records that had it is no dropped column. Only the rows can tell.
import { cellText } from "../../formats/batch/cells.js";
import { type Batch, type BatchColumn, isContainer, type TableRows, Tag } from "../../model/batch.js";
import type { Change } from "../../model/report/change.js";
import type { TableScan } from "../../model/scan.js";
import { groupBy } from "../../support/collections.js";
import type { Job, OlderTable } from "./job.js";
import { readOptionsOf } from "./read-options.js";
import type { Run } from "./run.js";

const ID = /^(_?id|_?key|uuid|slug|code|name)$/i;
/** Each old object is held in memory. With more, the key counts as dropped. */
const MOST_OBJECTS = 1_000_000;
/** New records may all lack a key by chance, if that is at least this likely. */
const LEAST_CHANCE = 0.01;

const isDropped = ({ drift_status }: Change): boolean => drift_status === "DROPPED_COLUMN";

/** The columns that tell one object from another, by name. */
interface Identity {
  /** The column that holds the objects; nothing for the records themselves. */
  parent: string | undefined;
  ofRecord: string[];
  /** Within a list, where a record has several such objects. */
  ofItem: string[];
}

const parentOf = (column: BatchColumn, { columns }: TableRows): BatchColumn | undefined =>
  columns.find(({ path }) => path.at(-1) === column.path.at(-2));

function identityOf(parent: BatchColumn | undefined, before: TableRows, after: TableRows): Identity {
  const plain = new Set(after.columns.filter((column) => !isContainer(column)).map(({ name }) => name));
  const membersOf = (object: BatchColumn | undefined) =>
    before.columns
      .filter(({ name, path }) => plain.has(name) && path.at(-2) === object?.path.at(-1))
      .map(({ name }) => name);
  const byId = (names: string[]) => {
    const id = names.find((name) => ID.test(name.replace(/.*\./, "")));
    return id === undefined ? names : [id];
  };
  return {
    parent: parent?.name,
    ofRecord: byId(membersOf(undefined)),
    ofItem: parent?.isRepeated ? byId(membersOf(parent)) : [],
  };
}

/** Gives each object's identity, and which of the `keys` it has. */
async function* objectsIn(rows: TableRows, { parent, ofRecord, ofItem }: Identity, keys: string[] = []) {
  const names = [...ofRecord, ...ofItem, ...keys, ...(parent === undefined ? [] : [parent])];
  const columns = names.flatMap((name) => rows.columns.find((column) => column.name === name) ?? []);
  function* objectsOf(batch: Batch): Generator<{ identity: string; has: string[] }> {
    const vectors = new Map(columns.map(({ name, type }, at) => [name, { vector: batch.column(at), type }]));
    const textAt = (cell: number) => (name: string) => {
      const column = vectors.get(name);
      return column && cellText(column.vector, cell, column.type);
    };
    const objects = parent === undefined ? undefined : vectors.get(parent)?.vector;
    for (let row = 0; row < batch.rows; row++) {
      const record = ofRecord.map(textAt(row));
      for (let cell = objects?.offsets?.[row] ?? row; cell < (objects?.offsets?.[row + 1] ?? row + 1); cell++) {
        if (objects?.tags[cell] === Tag.NULL) continue;
        const has = keys.filter((key) => vectors.get(key)?.vector.tags[cell] !== Tag.NULL);
        yield { identity: JSON.stringify([record, ofItem.map(textAt(cell))]), has };
      }
    }
  }
  for await (const batch of rows.batches(columns)) yield objectsOf(batch);
}

/** Of some keys of one object, those that no object that stays has lost, and that the new ones may lack by chance. */
async function keysThatLeft(keys: BatchColumn[], before: TableRows, after: TableRows): Promise<string[]> {
  const parent = keys[0] && parentOf(keys[0], before);
  const identity = identityOf(parent, before, after);
  const holders = new Map(keys.map(({ name }) => [name, 0]));
  const keysHeldBy = new Map<string, string[]>();
  let count = 0;
  for await (const objects of objectsIn(before, identity, [...holders.keys()])) {
    for (const { identity, has } of objects) {
      if (++count > MOST_OBJECTS) return [];
      keysHeldBy.set(identity, [...new Set([...(keysHeldBy.get(identity) ?? []), ...has])]);
      for (const key of has) holders.set(key, (holders.get(key) ?? 0) + 1);
    }
  }
  const lost = new Set<string>();
  let arrivals = 0;
  for await (const objects of objectsIn(after, identity)) {
    for (const { identity } of objects) {
      const held = keysHeldBy.get(identity);
      if (!held) arrivals++;
      for (const key of held ?? []) lost.add(key);
    }
  }
  // Under a map, the values of unlike keys share their columns, so only a key that most of them had is one.
  const isInMap = parent?.path.some(({ type }) => type === "Map");
  return [...holders].flatMap(([key, had]) => {
    const hasLeft = !lost.has(key) && (1 - had / count) ** arrivals >= LEAST_CHANCE;
    return hasLeft || (isInMap && 2 * had < count) ? key : [];
  });
}

export async function withoutKeysThatLeft(
  changes: Change[],
  [old, table]: [OlderTable, TableScan],
  job: Job,
  { reader, settings }: Run,
): Promise<Change[]> {
  const options = { ...readOptionsOf(job, settings), profile: undefined };
  const before = await reader.rows(old.file, old.schema, options);
  const after = await reader.rows(job.file, table.schema, options);
  if (!before || !after) return changes;
  const dropped = new Set(changes.filter(isDropped).map(({ column_name }) => column_name));
  const keys = before.columns.filter(({ name, path }) => dropped.has(name) && path.at(-1)?.sometimesAbsent);
  const left = new Set<string | undefined>();
  for (const siblings of groupBy(keys, ({ path }) => path.at(-2)).values()) {
    for (const key of await keysThatLeft(siblings, before, after)) left.add(key);
  }
  return changes.filter((change) => !isDropped(change) || !left.has(change.column_name ?? undefined));
}
