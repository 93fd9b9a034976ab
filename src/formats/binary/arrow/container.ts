// Arrow's two containers: a stream of messages, and a file that ends with an index of them.
import type { ByteSource } from "../../../support/bytes.js";
import { BadFileError } from "../../../support/errors.js";
import { LIMITS } from "../../limits.js";
import { damaged, footerTooLarge, truncated } from "../columns.js";
import { Window } from "../window.js";
import { Table } from "./flatbuffer.js";
import { type ColumnTree, layOut } from "./schema.js";

const MessageSlot = { VERSION: 0, HEADER_CODE: 1, HEADER: 2, BODY_LENGTH: 3 } as const;
export const Header = { SCHEMA: 1, DICTIONARY: 2, RECORD_BATCH: 3 } as const;
const Footer = { VERSION: 0, SCHEMA: 1, DICTIONARIES: 2, RECORD_BATCHES: 3 } as const;
const BLOCK_BYTES = 24;
const MAGIC = "ARROW1";
/** The footer's length, then the magic. */
const TRAILER_BYTES = 10;
const END_OF_STREAM = Buffer.from([255, 255, 255, 255, 0, 0, 0, 0]);
const MESSAGE_AHEAD = 16 * 1024;
const BODY_AHEAD = 256 * 1024;

/** A node's length, then its null count. */
export const NODE_BYTES = 16;
const BATCH_NODES = 1;

export const nodesOf = (batch: Table): Buffer => batch.structs(BATCH_NODES, NODE_BYTES);

export interface Message {
  version: number;
  code: number;
  header: Table;
  bodyLength: number;
  end: number;
}

export interface Container {
  layout: ColumnTree;
  /** The messages of these kinds. A header is valid until the next read. */
  messages(...codes: (typeof Header.DICTIONARY | typeof Header.RECORD_BATCH)[]): AsyncIterable<Message>;
  /** Valid until the next read. */
  bytes(offset: number, length: number): Promise<Buffer>;
}

export async function open(source: ByteSource): Promise<Container> {
  const window = await Window.atTail(source);
  const trailer = await window.last(TRAILER_BYTES);
  const ending = trailer.toString("latin1");
  if (ending.endsWith(MAGIC)) return openFile(window, trailer.readUInt32LE(0));
  const isClosed = END_OF_STREAM.equals(trailer.subarray(-END_OF_STREAM.length));
  const start = (await window.bytes(0, MAGIC.length, source.readAhead)).toString("latin1");
  if (start === MAGIC) throw truncated("Arrow");
  if (start.startsWith("FEA1")) {
    throw new BadFileError("It is a Feather v1 file, which is not Arrow IPC. Write it again as Feather v2.");
  }
  return openStream(window, isClosed);
}

async function openFile(window: Window, length: number): Promise<Container> {
  const start = window.size - TRAILER_BYTES - length;
  if (start < MAGIC.length) throw partMissing();
  if (length > LIMITS.footerBytes.most) throw footerTooLarge();
  const footer = Table.root(await window.bytes(start, length));
  const layout = layOut(footer.table(Footer.SCHEMA), footer.number(Footer.VERSION, 2));
  const offsets = {
    [Header.DICTIONARY]: blockOffsets(footer.structs(Footer.DICTIONARIES, BLOCK_BYTES), start),
    [Header.RECORD_BATCH]: blockOffsets(footer.structs(Footer.RECORD_BATCHES, BLOCK_BYTES), start),
  };
  return {
    layout,
    bytes: (offset, length) => window.bytes(offset, length, BODY_AHEAD),
    async *messages(...codes) {
      for (const code of codes) {
        for (const offset of offsets[code]) {
          const message = await messageAt(window, offset);
          if (message?.code !== code) throw partMissing();
          yield message;
        }
      }
    },
  };
}

function blockOffsets(blocks: Buffer, footerStart: number): number[] {
  return Array.from({ length: blocks.length / BLOCK_BYTES }, (_, i) => {
    const at = i * BLOCK_BYTES;
    const offset = Number(blocks.readBigInt64LE(at));
    const length = blocks.readInt32LE(at + 8) + Number(blocks.readBigInt64LE(at + 16));
    if (offset + length > footerStart) throw partMissing();
    return offset;
  });
}

const partMissing = () => damaged("Arrow", "its footer does not match the rest, so part of it is missing");

async function openStream(window: Window, isClosed: boolean): Promise<Container> {
  const first = await messageAt(window, 0);
  if (first?.code !== Header.SCHEMA) throw notArrow();
  const layout = layOut(first.header, first.version);
  const { end } = first;
  async function* messages(...codes: number[]): AsyncIterable<Message> {
    for (let message = await messageAt(window, end); message; message = await messageAt(window, message.end)) {
      if (message.code === Header.SCHEMA) throw damaged("Arrow", "it holds a second schema");
      if (codes.includes(message.code)) yield message;
    }
  }
  // The end marker is optional, so only a walk tells a stream without one from a truncated one.
  if (!isClosed) for await (const _ of messages(Header.RECORD_BATCH));
  return { layout, messages, bytes: (offset, length) => window.bytes(offset, length, BODY_AHEAD) };
}

const notArrow = () => damaged("Arrow", "it does not start with a schema");

/** Nothing at the end of the stream. */
async function messageAt(window: Window, offset: number): Promise<Message | undefined> {
  if (offset === window.size) return undefined;
  const prefix = await window.bytes(offset, 8, MESSAGE_AHEAD);
  // Streams from before Arrow 0.15 lack the marker in front of the length.
  const prefixBytes = prefix.length >= 4 && prefix.readInt32LE(0) === -1 ? 8 : 4;
  if (prefix.length < prefixBytes) throw truncated("Arrow");
  const length = prefix.readUInt32LE(prefixBytes - 4);
  if (length === 0) return undefined;
  const start = offset + prefixBytes;
  if (start + length > window.size) throw start === 4 ? notArrow() : truncated("Arrow");
  if (length > LIMITS.footerBytes.most) throw footerTooLarge();
  const message = Table.root(await window.bytes(start, length));
  const header = message.table(MessageSlot.HEADER);
  const bodyLength = message.number(MessageSlot.BODY_LENGTH, 8);
  if (!header || bodyLength < 0) throw damaged("Arrow", "a message in it is damaged");
  const end = start + length + bodyLength;
  if (end > window.size) throw truncated("Arrow");
  const version = message.number(MessageSlot.VERSION, 2);
  return { version, code: message.number(MessageSlot.HEADER_CODE, 1), header, bodyLength, end };
}
