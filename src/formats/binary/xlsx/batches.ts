import { type Batch, type BatchColumn, Tag } from "../../../model/batch.js";
import { VectorBuilder } from "../../batch/builder.js";
import { batchOf, batchRows } from "../../batch/cells.js";
import { addWritten, isTextType } from "../../batch/written.js";
import type { Classifier } from "../../text/classify.js";
import type { TextColumn } from "../../text/infer.js";
import { isPlainNumber } from "./columns.js";
import type { SheetRow } from "./rows.js";
import type { SheetTable } from "./table.js";

/** A double holds any integer that is no longer. */
const EXACT_LENGTH = 15;

export async function* readBatches(
  { body, nameAt }: SheetTable,
  columns: readonly BatchColumn[],
  classifier: Classifier,
): AsyncGenerator<Batch> {
  const builders = columns.map(() => new VectorBuilder());
  const places = new Map<string, number>();
  const named = new Set<number>();
  const most = batchRows(columns.length);
  let firstRow = 0;
  for await (const some of body) {
    for (let from = 0; from < some.length; from += most) {
      const rows = some.slice(from, from + most);
      for (const { cells } of rows) {
        for (const { index } of cells) {
          if (!named.has(index)) places.set(nameAt(index), index);
          named.add(index);
        }
      }
      const make = (index: number) => {
        const [column, builder] = [columns[index] as BatchColumn, (builders[index] as VectorBuilder).reset()];
        addColumn(builder, rows, places.get(column.name) ?? -1, column, classifier);
        return builder.finish();
      };
      yield batchOf(rows.length, firstRow, make, (row) => rows[row]?.line as number);
      firstRow += rows.length;
    }
  }
}

function addColumn(
  builder: VectorBuilder,
  rows: SheetRow[],
  place: number,
  column: BatchColumn,
  classifier: Classifier,
) {
  const { type } = column;
  const { reading } = column.path[0] as TextColumn;
  const isText = isTextType(type);
  for (const { cells } of rows) {
    // A row without gaps has each cell at its own place.
    const cell = cells[place]?.index === place ? cells[place] : cells.find(({ index }) => index === place);
    if (!cell || cell.kind === "missing") builder.addNull();
    else if (isText || !isPlainNumber(cell, classifier)) addWritten(builder, cell.text, type, classifier, reading);
    else if (cell.text.length > EXACT_LENGTH && /^-?\d+$/.test(cell.text)) builder.addDecimal(cell.text);
    else builder.add(Tag.NUMBER, Number(cell.text));
  }
}
