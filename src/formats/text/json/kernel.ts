import bytes from "#kernels/json";
import { instantiate } from "../../../support/wasm.js";

type Global = { readonly value: number };

/** The exports of assembly/json.kernel.ts. */
export interface Exports extends Record<"next" | "at" | "depth" | "line" | "isArray", Global> {
  memory: WebAssembly.Memory;
  records: Global;
  recordStart: Global;
  recordLine: Global;
  reset(depthLimit: number, hasNullMarkers: boolean): void;
  useSettings(address: number): void;
  allocate(bytes: number): number;
  newColumn(): number;
  scan(root: number, recordAt: number, from: number, end: number, pauseAt: number): number;
}

/** What the kernel calls. Columns and bytes are given by their addresses. Watched columns cause only the required calls. */
export interface Listener {
  onValue(column: number, start: number, end: number, line: number): void;
  onItems?(column: number): number;
  onKey(column: number, start: number, end: number): number;
  onAbsent?(column: number, line: number): void;
  onRepeat?(column: number, line: number): void;
}

/** The 32-bit fields at the front of a `Column` in assembly/json-columns.ts. */
const FIELDS = [
  ...(["kinds", "digits", "scale", "narrowest", "dayFirstKinds", "isForked", "hasEmptyString"] as const),
  ...(["item", "rest", "isMap", "objects", "hits"] as const),
] as const;
type FieldName = (typeof FIELDS)[number];

/** One that has grown beyond this is left to the garbage collector, since its memory cannot shrink. */
const KEPT_BYTES = 8 * 1024 * 1024;

const idle: Kernel[] = [];

/** One instance, which serves one file at a time. */
export class Kernel {
  readonly exports: Exports;
  listener?: Listener;
  private view = Buffer.alloc(0);

  static borrow(): Kernel {
    return idle.pop() ?? new Kernel();
  }

  private constructor() {
    const calls: Listener = {
      onValue: (column, start, end, line) => this.listener?.onValue(column, start, end, line),
      onItems: (column) => this.listener?.onItems?.(column) ?? 0,
      onKey: (column, start, end) => this.listener?.onKey(column, start, end) ?? 0,
      onAbsent: (column, line) => this.listener?.onAbsent?.(column, line),
      onRepeat: (column, line) => this.listener?.onRepeat?.(column, line),
    };
    this.exports = instantiate(bytes, { "json.kernel": { ...calls }, "json-columns": { ...calls } });
  }

  giveBack(): void {
    this.listener = undefined;
    if (this.memory.length <= KEPT_BYTES) idle.push(this);
  }

  /** Growing the memory empties every view of it. */
  get memory(): Buffer {
    if (this.view.length === 0) this.view = Buffer.from(this.exports.memory.buffer);
    return this.view;
  }

  get(column: number, field: FieldName): number {
    return this.memory.readUInt32LE(column + 4 * FIELDS.indexOf(field));
  }

  set(column: number, field: FieldName, value: number): void {
    this.memory.writeInt32LE(value, column + 4 * FIELDS.indexOf(field));
  }

  /** A column that reports each value and each key. `onKey` must give its `rest`, so that no key is remembered. */
  newWatched(item: number, rest: number): number {
    const column = this.exports.newColumn();
    this.set(column, "item", item);
    this.set(column, "rest", rest);
    return column;
  }

  /** A column that takes any value and reports none. */
  newSink(): number {
    const sink = this.exports.newColumn();
    for (const field of ["kinds", "digits", "scale", "dayFirstKinds", "hasEmptyString"] as const)
      this.set(sink, field, 0x7fffffff);
    for (const field of ["item", "rest", "isMap"] as const) this.set(sink, field, sink);
    return sink;
  }
}

export async function withKernel<Result>(work: (kernel: Kernel) => Promise<Result>): Promise<Result> {
  const kernel = Kernel.borrow();
  try {
    return await work(kernel);
  } finally {
    kernel.giveBack();
  }
}
