// The other end of read-ahead.ts.
import { parentPort, workerData } from "node:worker_threads";
import { readScans } from "../../formats/detect.js";
import { LocalSource } from "../../storage/local-source.js";
import type { ReadTask } from "./read-ahead.js";

const { entry, options } = workerData as ReadTask;

async function work(): Promise<void> {
  const source = new LocalSource(entry.location, entry.version);
  const scans = await readScans(source, options, { mustBeData: true, resolvePointer: () => Promise.reject() });
  parentPort?.postMessage(
    scans,
    scans.flatMap(({ records }) => (records ? (records.hashes.buffer as ArrayBuffer) : [])),
  );
}

work();
