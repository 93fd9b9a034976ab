import { type Batch, type BatchColumn, batchColumns, Tag, type Vector } from "../../model/batch.js";
import type { Column } from "../../model/types.js";
import { type Nulls, nullsOf } from "../binary/nulls.js";

/** Counts each column's own nulls from the rows, where no statistics do. A null struct is not its fields' null. */
export async function countNulls(
  all: Column[],
  asked: readonly Column[],
  batches: (columns: BatchColumn[]) => AsyncIterable<Batch>,
): Promise<{ proven: Map<Column, Nulls>; isEmpty: boolean }> {
  const columns = batchColumns(all).filter(({ path }) => asked.includes(path[0] as Column));
  const places = new Map(columns.map(({ path }, index) => [path.at(-1), index]));
  const counts = columns.map(() => ({ nulls: 0, values: 0 }));
  let isEmpty = true;
  for await (const batch of batches(columns)) {
    isEmpty = false;
    for (const [index, count] of counts.entries()) {
      const vector = batch.column(index);
      count.nulls += nullsIn(vector);
      count.values += vector.length;
    }
  }
  const proven = columns.map(({ path }, index): [Column, Nulls] => {
    const { nulls = 0, values = 0 } = counts[index] ?? {};
    const parent = path.at(-2)?.type === "Struct" ? counts[places.get(path.at(-2)) as number] : undefined;
    return [path.at(-1) as Column, nullsOf(nulls - (parent?.nulls ?? 0), values - nulls)];
  });
  return { proven: new Map(proven), isEmpty };
}

function nullsIn({ length, tags }: Vector): number {
  let nulls = 0;
  for (let cell = 0; cell < length; cell++) if (tags[cell] === Tag.NULL) nulls++;
  return nulls;
}
