import { LIMITS } from "../../limits.js";
import { damaged, footerTooLarge, tooManyColumns, truncated } from "../columns.js";
import { Cursor, OutOfBytes } from "../cursor.js";
import type { Window } from "../window.js";

const MAGIC = "Obj\x01";
export const SYNC_BYTES = 16;
const [SCHEMA_KEY, CODEC_KEY] = [Buffer.from("avro.schema"), Buffer.from("avro.codec")];
/** Room for the short entries that follow a long one. */
const SLACK = 4096;
/** A column seldom takes more than a field, a type and a default. */
const MOST_OBJECTS = 5 * LIMITS.columns.most;

interface Header {
  schema: string;
  codec: string;
  /** Ends the header and every block. */
  sync: Buffer;
  /** In bytes. */
  length: number;
}

export async function readHeader(window: Window, length: number): Promise<Header> {
  const bytes = await window.bytes(0, length);
  if (bytes.toString("latin1", 0, MAGIC.length) !== MAGIC) throw damaged("Avro", "it does not start with Obj");
  try {
    return parseHeader(new Cursor(bytes, MAGIC.length));
  } catch (error) {
    if (!(error instanceof OutOfBytes)) throw error;
    if (error.needed > window.size || bytes.length < length) throw truncated("Avro");
    if (error.needed > LIMITS.footerBytes.most) throw footerTooLarge();
    return readHeader(window, Math.min(Math.max(error.needed + SLACK, 2 * length), LIMITS.footerBytes.most));
  }
}

function parseHeader(cursor: Cursor): Header {
  let schema: Buffer | undefined;
  let codec = "null";
  eachItem(cursor, () => {
    const keyLength = cursor.integer();
    cursor.advance(keyLength);
    const is = (key: Buffer) =>
      keyLength === key.length && key.compare(cursor.bytes, cursor.at - keyLength, cursor.at) === 0;
    if (is(SCHEMA_KEY)) schema = cursor.take(cursor.integer());
    else if (is(CODEC_KEY)) codec = cursor.take(cursor.integer()).toString();
    else cursor.advance(cursor.integer());
  });
  if (!schema) throw damaged("Avro", "its header has no schema");
  const sync = Buffer.from(cursor.take(SYNC_BYTES));
  checkBreadth(schema);
  return { schema: schema.toString(), codec, sync, length: cursor.at };
}

/** Parsed JSON takes many times the memory of its text, so a schema far past the limit is refused unparsed. */
function checkBreadth(schema: Buffer): void {
  const brace = "{".charCodeAt(0);
  for (let at = schema.indexOf(brace), objects = 1; at >= 0; at = schema.indexOf(brace, at + 1)) {
    if (objects++ > MOST_OBJECTS) throw tooManyColumns();
  }
}

/** Goes through a list or a map, and returns how many items there were. */
export function eachItem(input: Cursor, read: (input: Cursor) => void): number {
  let items = 0;
  for (let count = input.integer(); count !== 0; count = input.integer()) {
    // A negative count is followed by the block's length in bytes.
    if (count < 0) input.integer();
    items += Math.abs(count);
    if (items > LIMITS.recordBytes.most) throw new Error("a list is longer than it may be");
    for (let left = Math.abs(count); left > 0; left--) read(input);
  }
  return items;
}
