// The second thread of threaded.ts.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Field } from "../../model/types.js";
import { wordsInRow } from "../text/csv/tape.js";
import { type NamedTapeColumn, TapeProfiler, type TapeSetup } from "./tape.js";

export interface Shared {
  ring: SharedArrayBuffer;
  /** How many tapes have been taken, so that their slots are free. */
  done: Int32Array;
}

/** A tape's words and then its text lie in the ring from `at` on, or in bytes of their `own` if they are too long. */
interface SentTape {
  at: number;
  own: ArrayBuffer | undefined;
  rows: number;
  width: number;
  origin: number;
  textBytes: number;
}

export type Request = { table: number } & (
  | { setup: TapeSetup }
  | { columns: readonly NamedTapeColumn[] }
  | { tape: SentTape }
  | { fields: readonly (Field | undefined)[]; reply: MessagePort }
);

const { ring, done } = workerData as Shared;
const profilers = new Map<number, TapeProfiler>();

parentPort?.on("message", (request: Request) => {
  const profiler = profilers.get(request.table);
  if ("setup" in request) profilers.set(request.table, new TapeProfiler(request.setup));
  else if ("columns" in request) profiler?.retype(request.columns);
  else if ("tape" in request) {
    const { at, own = ring, rows, width, origin, textBytes } = request.tape;
    const words = new Uint32Array(own, at, rows * wordsInRow(width));
    profiler?.take({ words, rows, width, origin, text: Buffer.from(own, at + words.byteLength, textBytes) });
    Atomics.add(done, 0, 1);
    Atomics.notify(done, 0);
  } else {
    profilers.delete(request.table);
    request.reply.postMessage(profiler?.finish(request.fields));
  }
});
