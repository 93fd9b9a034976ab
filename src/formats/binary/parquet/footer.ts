import { asBuffer, type ByteSource } from "../../../support/bytes.js";
import { BadFileError } from "../../../support/errors.js";
import { LIMITS } from "../../limits.js";
import { damaged, footerTooLarge } from "../columns.js";
import { OutOfBytes } from "../cursor.js";
import { type KnownSchema, takeSchema } from "./known.js";
import { Thrift, Wire } from "./thrift.js";

const PAR1 = 0x31524150;
const PARE = 0x45524150;
const MAGIC_BYTES = 4;
/** The footer's length, then the magic. */
const TRAILER_BYTES = 8;
/** The nonce and tag that follow a plaintext footer in a file with encrypted columns. */
const SIGNATURE_BYTES = 28;
/** Holds a schema of some 4,000 columns. */
const FIRST_SLICE = 96 * 1024;
/** Thrift's type code for a string. */
const BINARY = 8;

const FileMetaData = { VERSION: 1, SCHEMA: 2, NUM_ROWS: 3, ROW_GROUPS: 4, KEY_VALUES: 5 } as const;

/** A file's footer, of which only as much is fetched as is needed. */
export class Footer {
  private readonly length: number;
  /** It ends as a Thrift struct does. */
  private readonly isClosed: boolean;
  /** From `start` to `end`, these hold the front of the footer. */
  private bytes: Buffer;
  private start = 0;
  private end = 0;

  constructor(
    private readonly source: ByteSource,
    tail: Uint8Array,
  ) {
    this.bytes = asBuffer(tail);
    this.length = footerLength(this.bytes);
    const end = tail.length - TRAILER_BYTES;
    this.isClosed = tail[end - 1] === Wire.STOP;
    if (this.length + MAGIC_BYTES > end) return;
    this.start = end - this.length;
    this.end = end;
  }

  get isWhole(): boolean {
    return this.end - this.start === this.length;
  }

  /** Where the pages end. */
  async offset(): Promise<number> {
    return (await this.source.size()) - TRAILER_BYTES - this.length;
  }

  /** Nothing if more must be fetched first. */
  schema(): KnownSchema | undefined {
    if (this.end === 0) return undefined;
    try {
      return this.schemaAtFront() ?? (this.isWhole ? this.schemaAnywhere() : undefined);
    } catch (error) {
      if (error instanceof OutOfBytes && !this.isWhole) return undefined;
      throw error;
    }
  }

  fetchMore(): Promise<void> {
    return this.fetch(Math.max(FIRST_SLICE, 8 * this.end));
  }

  async fetch(wanted = this.length): Promise<void> {
    const offset = await this.offset();
    if (offset < MAGIC_BYTES) throw wrongLength();
    if (this.length > LIMITS.footerBytes.most) throw footerTooLarge();
    const length = Math.min(wanted, this.length);
    this.bytes = asBuffer(await this.source.read(offset, length));
    if (this.bytes.length < length) throw wrongLength();
    this.start = 0;
    this.end = length;
  }

  /** A cursor at the list of row groups in a whole footer. */
  rowGroups(schema: KnownSchema): Thrift {
    const thrift = this.cursor();
    for (let id = thrift.field(0); id !== FileMetaData.ROW_GROUPS; id = thrift.field(id)) {
      if (id === 0) throw damaged("Parquet", "its footer lists no row groups");
      if (id === FileMetaData.SCHEMA) thrift.at += schema.bytes.length;
      else thrift.skip();
    }
    return thrift;
  }

  /** Reads on from the end of the row groups. Damage nearly always leaves the footer ending somewhere else. */
  requireSoundEnd(thrift: Thrift): void {
    for (let id = thrift.field(FileMetaData.ROW_GROUPS); id !== 0; id = thrift.field(id)) {
      if (id === FileMetaData.KEY_VALUES) pairsAt(thrift);
      else thrift.skip();
    }
    const rest = this.end - thrift.at;
    if (rest !== 0 && rest !== SIGNATURE_BYTES) throw damaged("Parquet", "its footer is damaged");
  }

  /** The value of one of a whole footer's keys. A search of the bytes spares most files the walk to them. */
  value(key: string): string | undefined {
    if (!this.bytes.subarray(this.start, this.end).includes(`${key}\x18`)) return undefined;
    const thrift = this.cursor();
    for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) {
      if (id !== FileMetaData.KEY_VALUES) thrift.skip();
      else
        return pairsAt(thrift)
          .find((pair) => String(pair.key) === key)
          ?.value?.toString();
    }
    return undefined;
  }

  /** Writers put the fields in order, so the row groups, which are nearly all of the bytes, can stay unread. */
  private schemaAtFront(): KnownSchema | undefined {
    const thrift = this.cursor();
    if (!this.isClosed || thrift.field(0) !== FileMetaData.VERSION || thrift.type !== Wire.I32) return undefined;
    thrift.skip();
    if (thrift.field(FileMetaData.VERSION) !== FileMetaData.SCHEMA) return undefined;
    const schema = takeSchema(thrift);
    return thrift.field(FileMetaData.SCHEMA) === FileMetaData.NUM_ROWS ? schema : undefined;
  }

  /** Thrift promises no order, so any other footer is walked to its end. */
  private schemaAnywhere(): KnownSchema {
    const thrift = this.cursor();
    let schema: KnownSchema | undefined;
    for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) {
      if (id === FileMetaData.SCHEMA) schema = takeSchema(thrift);
      else thrift.skip();
    }
    const rest = this.end - thrift.at;
    if (!schema || (rest !== 0 && rest !== SIGNATURE_BYTES)) throw wrongLength();
    return schema;
  }

  private cursor(): Thrift {
    return new Thrift(this.bytes, this.start, this.end);
  }
}

function pairsAt(thrift: Thrift): { key?: Buffer; value?: Buffer }[] {
  const pairs = [];
  for (let left = thrift.structs(); left > 0; left--) {
    const pair: { key?: Buffer; value?: Buffer } = {};
    for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) {
      if (id <= 2 && thrift.type === BINARY) pair[id === 1 ? "key" : "value"] = thrift.take(thrift.varint());
      else thrift.skip();
    }
    if (!pair.key) throw damaged("Parquet", "its footer is damaged");
    pairs.push(pair);
  }
  return pairs;
}

export const pastTheEnd = () =>
  damaged("Parquet", "its footer places rows past the end of its data, so part of it is missing");

const wrongLength = () => damaged("Parquet", "its footer is not where its last bytes say, so part of it is missing");

function footerLength(tail: Buffer): number {
  const magic = tail.length < MAGIC_BYTES + TRAILER_BYTES ? 0 : tail.readUInt32LE(tail.length - MAGIC_BYTES);
  if (magic === PARE) {
    throw new BadFileError(
      "Its Parquet footer is encrypted, so the schema cannot be read. " +
        "Write it with a plaintext footer, which keeps the values encrypted.",
    );
  }
  if (magic !== PAR1) throw damaged("Parquet", "it does not end with PAR1, so it is truncated or still being written");
  const length = tail.readUInt32LE(tail.length - TRAILER_BYTES);
  if (length === 0) throw wrongLength();
  return length;
}
