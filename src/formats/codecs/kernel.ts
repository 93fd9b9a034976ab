// Drives assembly/pages.kernel.ts. What it gives lasts until the next call.

import wasm from "#kernels/pages";
import { instantiate } from "../../support/wasm.js";
import { Cursor } from "../binary/cursor.js";
import { overfull } from "./faults.js";

type Block = [input: number, inputEnd: number, output: number, outputEnd: number];

const PAGE = 65_536;
/** The kernel may touch this much past either end. */
const SLACK = 64;

const kernel = instantiate<{
  memory: WebAssembly.Memory;
  free: WebAssembly.Global;
  unsnappy(...block: Block): number;
  unpackHybrid(...block: [...Block, width: number]): number;
}>(wasm);

function load(bytes: Uint8Array, outputBytes: number): Block {
  const { memory } = kernel;
  const input: number = kernel.free.value;
  const output = Math.ceil((input + bytes.length) / SLACK + 1) * SLACK;
  const lacking = output + outputBytes + SLACK - memory.buffer.byteLength;
  if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE));
  new Uint8Array(memory.buffer).set(bytes, input);
  return [input, input + bytes.length, output, output + outputBytes];
}

/** hysnappy gives each block in new memory, which the garbage collector then has to free. */
export function unsnappy(stored: Buffer, most: number): Uint8Array {
  const header = new Cursor(stored);
  const length = header.varint();
  if (length > most) throw overfull();
  const block = load(stored.subarray(header.at), length);
  if (!kernel.unsnappy(...block)) throw new Error("its compressed data is not sound Snappy");
  return new Uint8Array(kernel.memory.buffer, block[2], length);
}

/** Parquet's mix of runs and bit-packed groups. Nothing if it has too few values. */
export function unpackRuns(stored: Uint8Array, width: number, count: number) {
  const block = load(stored, 4 * count);
  const highest = kernel.unpackHybrid(...block, width);
  return highest < 0 ? undefined : { highest, values: new Int32Array(kernel.memory.buffer, block[2], count) };
}
