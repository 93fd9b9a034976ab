// Profiles a large CSV file on a second core. The scanner's thread only copies each tape to a ring of shared memory.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { MessageChannel, Worker } from "node:worker_threads";
import type { Profile } from "../../model/profile.js";
import type { Field } from "../../model/types.js";
import type { Tape } from "../text/csv/tape.js";
import type { NamedTapeColumn, TapeSetup } from "./tape.js";
import type { Request, Shared } from "./worker.js";

const WORKER = fileURLToPath(new URL("../profile-worker.js", import.meta.url));
/** Holds what is scanned while the worker starts. */
const SLOTS = 96;
const SLOT_BYTES = 288 * 1024;
/** A worker that takes this long over one tape has died. */
const PATIENCE_MS = 30_000;

/** Only a build has the worker's file. */
export const hasSecondCore = (): boolean => availableParallelism() > 1 && existsSync(WORKER);

/** The one worker, which serves every file of a run. It never keeps the program alive by itself. */
class Helper {
  isBroken = false;
  private readonly shared: Shared = {
    ring: new SharedArrayBuffer(SLOTS * SLOT_BYTES),
    done: new Int32Array(new SharedArrayBuffer(4)),
  };
  private readonly ring = new Uint8Array(this.shared.ring);
  private readonly worker = new Worker(WORKER, { workerData: this.shared, execArgv: [] });
  private sent = 0;

  constructor() {
    this.worker.on("error", () => {
      this.isBroken = true;
    });
    this.worker.unref();
  }

  sendTape(table: number, { words, text, ...shape }: Tape): void {
    const length = words.byteLength + text.length;
    const own = length > SLOT_BYTES ? new Uint8Array(length) : undefined;
    const at = own ? 0 : (this.sent % SLOTS) * SLOT_BYTES;
    if (!this.waitForSlot()) return;
    (own ?? this.ring).set(new Uint8Array(words.buffer, words.byteOffset, words.byteLength), at);
    (own ?? this.ring).set(text, at + words.byteLength);
    this.sent++;
    this.send({ table, tape: { ...shape, at, own: own?.buffer, textBytes: text.length } });
  }

  send(request: Request): void {
    this.worker.postMessage(request, "reply" in request ? [request.reply] : []);
  }

  private waitForSlot(): boolean {
    const { done } = this.shared;
    for (let seen = Atomics.load(done, 0); !this.isBroken && this.sent - seen >= SLOTS; seen = Atomics.load(done, 0)) {
      if (Atomics.wait(done, 0, seen, PATIENCE_MS) === "timed-out") this.isBroken = true;
    }
    return !this.isBroken;
  }

  /** A worker that fails gives no profile, so the file is read again for it. */
  finish(table: number, fields: readonly (Field | undefined)[]): Promise<Profile | undefined> {
    if (this.isBroken) return Promise.resolve(undefined);
    const { port1, port2: reply } = new MessageChannel();
    this.send({ table, fields, reply });
    return new Promise<Profile | undefined>((resolve) => {
      port1.once("message", resolve).once("close", () => resolve(undefined));
    }).finally(() => port1.close());
  }
}

let helper: Helper | undefined;
let tables = 0;

/** A `TapeProfiler` on the other thread. */
export class ThreadedProfiler {
  private readonly table = tables++;
  private readonly helper: Helper;

  constructor(setup: TapeSetup) {
    helper ??= new Helper();
    this.helper = helper;
    helper.send({ table: this.table, setup });
  }

  retype(columns: readonly NamedTapeColumn[]): void {
    this.helper.send({ table: this.table, columns });
  }

  take(tape: Tape): void {
    this.helper.sendTape(this.table, tape);
  }

  finish(fields: readonly (Field | undefined)[]): Promise<Profile | undefined> {
    return this.helper.finish(this.table, fields);
  }
}
