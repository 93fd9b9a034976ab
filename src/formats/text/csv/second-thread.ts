// A second thread scans a large file's blocks from the end backwards, and keeps of each only the few rows that tell
// something about a column. When the main scan comes to such a block, it reads those rows in place of all.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { TextSettings } from "../../../model/settings.js";
import type { ByteSource } from "../../../support/bytes.js";
import type { Input } from "./input.js";
import { Kernel } from "./kernel.js";
import type { CsvStart } from "./rows.js";

const WORKER = join(import.meta.dirname, "../csv-worker.js");

export interface Task {
  descriptor: number;
  size: number;
  start: CsvStart;
  settings: TextSettings;
  /** How many bytes the main scan has taken. */
  progress: BigInt64Array;
  port: MessagePort;
  compiled: typeof Kernel.compiled;
}

/** What stands for a block of sound rows. It holds only if `from` is where a record starts. */
export interface Digest {
  from: number;
  to: number;
  lines: number;
  /** `line` counts from 0 at the block's start. The bytes are given as Latin-1. */
  rows: { line: number; bytes: string }[];
  rowEnds: number;
  isAscii: boolean;
}

/**
 * Changes where the input's bytes come from. `scanAll` scans the whole window, and says whether that ended with a
 * record. Call the result when the scan is over.
 */
export function shareWork(
  source: ByteSource,
  input: Input,
  { size, start, settings }: Pick<Task, "size" | "start" | "settings">,
  scanAll: () => boolean,
): (() => void) | undefined {
  if (!source.descriptor || availableParallelism() < 2 || !existsSync(WORKER)) return undefined;
  const { port1, port2: port } = new MessageChannel();
  const progress = new BigInt64Array(new SharedArrayBuffer(8));
  const task: Task = {
    descriptor: source.descriptor(),
    size,
    start,
    settings,
    progress,
    port,
    compiled: Kernel.compiled,
  };
  // Joining its output to the process's would load the modules for terminals and sockets.
  const worker = new Worker(WORKER, {
    workerData: task,
    transferList: [port],
    execArgv: [],
    env: {},
    stdout: true,
    stderr: true,
  });
  // The main scan never waits for it, and does whatever it has left undone.
  worker.on("error", () => {}).unref();

  /** The nearest comes last. */
  const digests: Digest[] = [];
  function nextFrom(offset: number): Digest | undefined {
    Atomics.store(progress, 0, BigInt(offset));
    for (let got = receiveMessageOnPort(port1); got; got = receiveMessageOnPort(port1)) digests.push(got.message);
    while ((digests.at(-1)?.from ?? offset) < offset) digests.pop();
    return digests.at(-1);
  }

  function* rowsOf({ rows, lines, rowEnds }: Digest): Generator<Uint8Array> {
    const firstLine = input.line;
    for (const { line, bytes } of rows) {
      input.line = firstLine + line;
      yield Buffer.from(bytes, "latin1");
      scanAll();
    }
    input.line = firstLine + lines;
    input.kernel.exports.rowEnds.value |= rowEnds;
  }

  async function* chunksFrom(offset: number): AsyncGenerator<Uint8Array> {
    for (let at = offset; ; ) {
      let digest: Digest | undefined;
      for await (const chunk of source.chunks(at)) {
        digest = nextFrom(at);
        const part = digest ? chunk.subarray(0, digest.from - at) : chunk;
        at += part.length;
        yield part;
        if (digest?.from === at) break;
      }
      if (digest?.from !== at) return;
      digests.pop();
      if (!input.decoder.passesThrough(digest.isAscii) || !scanAll()) continue;
      yield* rowsOf(digest);
      at = digest.to;
    }
  }

  input.continueWith(chunksFrom);
  return () => {
    port1.close();
    worker.terminate();
  };
}
