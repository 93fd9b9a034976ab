// Writes text as a Parquet file with no compression and no dictionaries, which DuckDB reads at the speed of a copy.
import { isUtf8 } from "node:buffer";
import { closeSync, openSync, rmSync, writeFileSync } from "node:fs";
import { ByteWriter } from "hyparquet-writer/src/bytewriter.js";
import { writePageHeader } from "hyparquet-writer/src/datapage.js";
import { writeMetadata } from "hyparquet-writer/src/metadata.js";
import { SHORT_BYTES } from "../../formats/batch/builder.js";

type Footer = Parameters<typeof writeMetadata>[1];
type SchemaElement = Footer["schema"][number];
type RowGroup = Footer["row_groups"][number];
type ColumnChunk = RowGroup["columns"][number];

/** DuckDB gives each thread a row group. */
const GROUP = { rows: 120_000, bytes: 16 * 1024 * 1024 };
const MAGIC = "PAR1";

/** The cells of one column in the open row group. hyparquet-writer would need a JavaScript value for each. */
export class StagedColumn {
  values = Buffer.allocUnsafeSlow(1024);
  used = 0;
  /** One bit for each row, set where it has a value. */
  private present = new Uint8Array(16);
  rows = 0;

  constructor(readonly element: SchemaElement) {}

  addNull(): void {
    this.addRow(0, 0);
  }

  /** Without `numberAt`, so many nulls. */
  addNumbers(count: number, numberAt?: (row: number) => number): void {
    this.reserve(count, numberAt ? 8 * count : 0);
    const view = new DataView(this.values.buffer, this.values.byteOffset + this.used);
    const { present, rows } = this;
    for (let row = 0; numberAt && row < count; row++) {
      view.setFloat64(8 * row, numberAt(row), true);
      (present[(rows + row) >> 3] as number) |= 1 << ((rows + row) & 7);
    }
    this.rows += count;
    this.used += numberAt ? 8 * count : 0;
  }

  addText(text: string): void {
    this.addRow(1, 4 + 3 * text.length);
    this.close(this.values.write(text, this.used + 4));
  }

  addBytes(bytes: Buffer, start: number, end: number): void {
    const length = end - start;
    const { used } = this;
    this.addRow(1, 4 + 3 * length);
    const { values } = this;
    let bits = length > SHORT_BYTES ? 128 : 0;
    if (length > SHORT_BYTES) bytes.copy(values, used + 4, start, end);
    else {
      for (let at = 0; at < length; at++) {
        values[used + 4 + at] = bytes[start + at] as number;
        bits |= bytes[start + at] as number;
      }
    }
    // DuckDB refuses a whole file for one byte that is not UTF-8.
    const isSound = bits < 128 || isUtf8(bytes.subarray(start, end));
    this.close(isSound ? length : values.write(bytes.toString("utf8", start, end), used + 4));
  }

  /** The page's levels and values, after which it is empty again. */
  take(): Uint8Array[] {
    const groups = Math.ceil(this.rows / 8);
    const run = new ByteWriter();
    run.appendVarInt(2 * groups + 1);
    const length = Buffer.alloc(4);
    length.writeUInt32LE(run.offset + groups);
    const parts = [length, run.getBytes(), this.present.slice(0, groups), this.values.subarray(0, this.used)];
    this.present.fill(0);
    [this.rows, this.used] = [0, 0];
    return parts;
  }

  private addRow(isPresent: number, bytes: number): void {
    if (this.rows >> 3 >= this.present.length || this.used + bytes > this.values.length) this.reserve(1, bytes);
    (this.present[this.rows >> 3] as number) |= isPresent << (this.rows++ & 7);
  }

  private reserve(rows: number, bytes: number): void {
    const [groups, used] = [((this.rows + rows) >> 3) + 1, this.used + bytes];
    if (groups > this.present.length) this.present = Uint8Array.from(Buffer.concat([this.present], 2 * groups));
    if (used > this.values.length) this.values = Buffer.concat([this.values.subarray(0, this.used)], 2 * used);
  }

  private close(length: number): void {
    const { values, used } = this;
    values[used] = length;
    values[used + 1] = length >> 8;
    values[used + 2] = length >> 16;
    values[used + 3] = length >> 24;
    this.used += 4 + length;
  }
}

/** Truncating the last file instead would make ext4 flush each one to disk. */
export function openAnew(path: string): number {
  rmSync(path, { force: true });
  return openSync(path, "w");
}

export class StagedFile {
  private readonly columns: StagedColumn[] = [];
  private readonly groups: RowGroup[] = [];
  private readonly file: number;
  private written = 0;

  constructor(path: string) {
    this.file = openAnew(path);
    this.write(Buffer.from(MAGIC));
  }

  get bytes(): number {
    return this.columns.reduce((sum, { used }) => sum + used, this.written);
  }

  column(name: string, kind: "text" | "number"): StagedColumn {
    const type =
      kind === "text" ? ({ type: "BYTE_ARRAY", converted_type: "UTF8" } as const) : ({ type: "DOUBLE" } as const);
    const column = new StagedColumn({ name, repetition_type: "OPTIONAL", ...type });
    this.columns.push(column);
    return column;
  }

  /** Comes whenever every column has as many rows. */
  endRows(): void {
    if ((this.columns[0]?.rows ?? 0) >= GROUP.rows || this.bytes - this.written >= GROUP.bytes) this.writeGroup();
  }

  finish(): void {
    this.writeGroup();
    const footer = new ByteWriter();
    const schema = [{ name: "rows", num_children: this.columns.length }, ...this.columns.map(({ element }) => element)];
    const num_rows = this.groups.reduce((sum, group) => sum + group.num_rows, 0n);
    writeMetadata(footer, { version: 1, schema, num_rows, row_groups: this.groups, metadata_length: 0 });
    this.write(footer.getBytes(), Buffer.from(MAGIC));
  }

  close(): void {
    closeSync(this.file);
  }

  private writeGroup(): void {
    const [rows, start] = [this.columns[0]?.rows ?? 0, this.written];
    if (rows === 0) return;
    const columns = this.columns.map((column) => this.writeChunk(column, rows));
    this.groups.push({ columns, num_rows: BigInt(rows), total_byte_size: BigInt(this.written - start) });
  }

  private writeChunk(column: StagedColumn, rows: number): ColumnChunk {
    const [parts, header, start] = [column.take(), new ByteWriter(), BigInt(this.written)];
    const size = parts.reduce((sum, { length }) => sum + length, 0);
    const levels = { definition_level_encoding: "RLE", repetition_level_encoding: "RLE" } as const;
    writePageHeader(header, {
      type: "DATA_PAGE",
      uncompressed_page_size: size,
      compressed_page_size: size,
      data_page_header: { num_values: rows, encoding: "PLAIN", ...levels },
    });
    const values = parts.pop() as Uint8Array;
    this.write(Buffer.concat([header.getBytes(), ...parts]), values);
    const { type = "BYTE_ARRAY", name } = column.element;
    const bytes = BigInt(this.written) - start;
    const sizes = { total_compressed_size: bytes, total_uncompressed_size: bytes, data_page_offset: start };
    return {
      file_offset: start,
      meta_data: {
        type,
        encodings: ["PLAIN"],
        path_in_schema: [name],
        codec: "UNCOMPRESSED",
        num_values: BigInt(rows),
        ...sizes,
      },
    };
  }

  private write(...parts: Uint8Array[]): void {
    for (const part of parts) {
      writeFileSync(this.file, part);
      this.written += part.length;
    }
  }
}
