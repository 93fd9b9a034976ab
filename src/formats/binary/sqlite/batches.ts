import { type Batch, Tag } from "../../../model/batch.js";
import { DAY_MS } from "../../../model/duration.js";
import { isTimestamp, type TypeName } from "../../../model/types.js";
import { VectorBuilder } from "../../batch/builder.js";
import { batchOf, batchRows } from "../../batch/cells.js";
import { bytesAdder } from "../../batch/stored.js";
import { addWritten } from "../../batch/written.js";
import { classifierFor } from "../../text/classify.js";
import { rowsOf } from "./btree.js";
import type { DefinedColumn } from "./definition.js";
import type { Pages } from "./pages.js";
import { RecordReader, type Row, type Stored } from "./record.js";

const JULIAN_DAY = { ofEpoch: 2_440_587.5, last: 5_373_484.5 };
const LAST_UNIX_SECOND = 253_402_300_799;
/** A batch ends early once a column holds this much. */
const ENOUGH_BYTES = 8 * 1024 * 1024;

export async function* readBatches(pages: Pages, root: number, columns: DefinedColumn[]): AsyncGenerator<Batch> {
  const builders = columns.map(() => new VectorBuilder());
  const addRow = rowAdder(pages, columns, builders);
  const most = batchRows(columns.length);
  let [firstRow, rows] = [0, 0];
  const batch = () => batchOf(rows, firstRow, (index) => (builders[index] as VectorBuilder).finish());
  for await (const some of rowsOf(pages, root)) {
    for (const row of some) addRow(row);
    rows += some.length;
    if (rows < most && builders.every(({ byteLength }) => byteLength < ENOUGH_BYTES)) continue;
    yield batch();
    for (const builder of builders) builder.reset();
    [firstRow, rows] = [firstRow + rows, 0];
  }
  if (rows > 0) yield batch();
}

function rowAdder(pages: Pages, columns: DefinedColumn[], builders: VectorBuilder[]): (row: Row) => void {
  const record = new RecordReader(pages);
  const targets = columns.map(({ type, place, fallback }, index) => ({
    builder: builders[index] as VectorBuilder,
    add: adderOf(type),
    keepsText: !parsesText(type),
    place: typeof place === "number" ? place : -1,
    fallback,
  }));
  return (row) => {
    const { starts } = record.open(row);
    for (const { builder, add, keepsText, place, fallback } of targets) {
      if (place >= 0 && keepsText && record.isUtf8(place)) {
        builder.addBytes(row.bytes, starts[place] as number, starts[place + 1] as number);
      } else {
        const value = place >= 0 ? record.value(place) : row.rowid;
        add(builder, value === undefined ? fallback : value);
      }
    }
  };
}

const parsesText = (type: TypeName): boolean => /^(Date32|Time|Boolean|Uuid)/.test(type);

type Adder = (builder: VectorBuilder, value: Stored) => void;

/** Any column can hold anything. SQLite keeps booleans as numbers, and moments as text, Julian days or Unix time. */
function adderOf(type: TypeName): Adder {
  const isMoment = type === "Date32" || isTimestamp(type);
  const isParsed = parsesText(type);
  const classifier = classifierFor({ nullValues: [], decimal: "." });
  const addUuid = type === "Uuid" ? bytesAdder(type) : undefined;
  return (builder, value) => {
    if (value === null) builder.addNull();
    else if (typeof value === "string") {
      if (isParsed) addWritten(builder, value, type, classifier);
      else builder.addText(value);
    } else if (typeof value === "object") {
      if (addUuid && value.length === 16) addUuid(builder, value, 0, value.length);
      else builder.addBytes(value, 0, value.length, Tag.BYTES);
    } else if (type === "Boolean") builder.add(Tag.BOOLEAN, Number(Number(value) !== 0));
    else if (isMoment) {
      const milliseconds = Math.round(epochMilliseconds(Number(value)));
      builder.add(Tag.MOMENT, type === "Date32" ? Math.floor(milliseconds / DAY_MS) * DAY_MS : milliseconds);
    } else if (typeof value === "number" || Number.isSafeInteger(Number(value))) builder.add(Tag.NUMBER, Number(value));
    else builder.addDecimal(String(value));
  };
}

/** By size, as SQLite's `auto` modifier decides; beyond the year 9999 in seconds it is milliseconds, as JDBC writes. */
function epochMilliseconds(value: number): number {
  if (value >= 0 && value < JULIAN_DAY.last) return (value - JULIAN_DAY.ofEpoch) * DAY_MS;
  return Math.abs(value) > LAST_UNIX_SECOND ? value : value * 1000;
}
