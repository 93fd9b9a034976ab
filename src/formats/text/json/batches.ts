// The rows of JSON records whose schema is known, from assembly/json-batch.kernel.ts.

import wasm from "#kernels/json-batch";
import { type Batch, isContainer, Tag, type Vector } from "../../../model/batch.js";
import { type Column, cleanName, type Schema, type TypeName } from "../../../model/types.js";
import { obtain } from "../../../support/collections.js";
import { BadFileError } from "../../../support/errors.js";
import { instantiate } from "../../../support/wasm.js";
import { VectorBuilder } from "../../batch/builder.js";
import { batchRows } from "../../batch/cells.js";
import { type FieldNode, FieldTree } from "../../batch/fields.js";
import { TextColumnReader, type TextSyntax } from "../../batch/text-batch.js";
import type { BatchRequest } from "../../reader.js";
import type { TextColumn } from "../infer.js";
import type { Text } from "./scanner.js";
import { StringClassifier, unquoted } from "./strings.js";
import { REST } from "./tree.js";

interface Exports {
  memory: WebAssembly.Memory;
  rest: WebAssembly.Global;
  reset(): void;
  allocate(bytes: number): number;
  newField(shape: number, items: number, keys: number): number;
  clear(field: number): void;
  cellsOf(field: number, length: number): number;
  readRecords(root: number, start: number, lines: number, most: number): number;
}

const Shape: Record<string, number> = { Struct: 1, List: 2, Map: 3, [REST]: 4 };
const SYNTAX: TextSyntax = { quote: '"', backslashes: true, isJson: true, unescape: (text) => unquoted(`"${text}"`) };
const WINDOW_BYTES = 512 * 1024;
/** The kernel reads ahead, and relies on zeros after the input. */
const PADDING = 64;

const isRest = ({ name, type }: Column): boolean => name === REST && type === "Map";

let idle: RecordKernel | undefined;

class RecordKernel {
  readonly exports: Exports;
  onKey: (struct: number, name: string) => number = () => 0;

  constructor() {
    const key = (struct: number, start: number, end: number) =>
      this.onKey(struct, cleanName(unquoted(this.bytes.toString("utf8", start - 1, end + 1))));
    this.exports = instantiate(wasm, { host: { key } });
  }

  get bytes(): Buffer {
    return Buffer.from(this.exports.memory.buffer);
  }
}

export async function* readBatches(text: Text, schema: Schema, request: BatchRequest): AsyncGenerator<Batch> {
  const kernel = idle ?? new RecordKernel();
  idle = undefined;
  try {
    const reader = new RecordReader(kernel, schema.columns, request);
    for await (const chunk of text()) {
      for (let at = 0; at < chunk.length; at += WINDOW_BYTES) yield* reader.push(chunk.subarray(at, at + WINDOW_BYTES));
    }
    yield* reader.end();
  } finally {
    idle = kernel;
  }
}

class RecordReader {
  private readonly tree: FieldTree;
  private readonly fields = new Map<FieldNode, number>();
  private readonly root: number;
  private readonly readers = new Map<FieldNode, Map<TypeName, TextColumnReader>>();
  private readonly classifier: StringClassifier;
  private readonly mostRows: number;
  private readonly lines: number;
  /** The input that has not been read. One byte lies before `base`, to tell whether a CR came last. */
  private window = { base: 0, start: 0, end: 0, room: 0 };
  private wanted = WINDOW_BYTES;
  private rows = 0;

  constructor(
    private readonly kernel: RecordKernel,
    columns: Column[],
    request: BatchRequest,
  ) {
    const { exports } = kernel;
    exports.reset();
    this.classifier = new StringClassifier(request);
    this.tree = new FieldTree(request.columns);
    this.mostRows = batchRows(this.tree.all.length);
    this.lines = exports.allocate(8 * this.mostRows);
    const addressOf = (node?: FieldNode) => (node && this.fields.get(node)) ?? 0;
    const members = new Map<number, Map<string, number>>();
    const newStruct = (fields: Column[] = [], children: FieldNode["children"]) => {
      const address = exports.newField(Shape.Struct as number, 0, 0);
      members.set(address, new Map(fields.map(({ name }, place) => [name, addressOf(children[place])])));
      return address;
    };
    for (const node of this.tree.all.toReversed()) {
      const { column, children } = node;
      const [items, keys] = column.type === "Map" ? [children[1], children[0]] : [children[0]];
      const shape = isRest(column) ? Shape[REST] : isContainer(column) ? Shape[column.type] : 0;
      const isStruct = column.type === "Struct";
      this.fields.set(
        node,
        isStruct ? newStruct(column.fields, children) : exports.newField(shape ?? 0, addressOf(items), addressOf(keys)),
      );
    }
    this.root = newStruct(columns, this.tree.roots);
    kernel.onKey = (struct, name) => members.get(struct)?.get(name) ?? members.get(struct)?.get(REST) ?? 0;
  }

  *push(chunk: Buffer): Generator<Batch> {
    const { kernel, window } = this;
    const kept = window.end - window.start;
    if (kept + chunk.length > window.room) {
      window.room = 2 * (kept + chunk.length);
      window.base = kernel.exports.allocate(1 + window.room + PADDING) + 1;
    }
    const { bytes } = kernel;
    if (window.start !== window.base) bytes.copyWithin(window.base - 1, Math.max(0, window.start - 1), window.end);
    bytes.set(chunk, window.base + kept);
    [window.start, window.end] = [window.base, window.base + kept + chunk.length];
    bytes.fill(0, window.end, window.end + PADDING);
    if (window.end - window.start >= this.wanted) yield* this.read();
  }

  *end(): Generator<Batch> {
    if (this.window.end > this.window.start) yield* this.read();
    if (this.window.end > this.window.start)
      throw new BadFileError("It changed while it was being read. Run the check again.");
  }

  private *read(): Generator<Batch> {
    const { kernel, window, mostRows } = this;
    const { exports } = kernel;
    for (let rows = mostRows; rows === mostRows; ) {
      for (const address of [this.root, ...this.fields.values()]) exports.clear(address);
      const { start } = window;
      rows = exports.readRecords(this.root, start, this.lines, mostRows);
      window.start = exports.rest.value;
      // Copies, since padding a field with nulls may grow the memory.
      const text = Buffer.from(kernel.bytes.subarray(start, window.start));
      const lines = new Float64Array(exports.memory.buffer, this.lines, rows).slice();
      this.rows += rows;
      const cellsOf = (node: FieldNode, count: number, type: TypeName) => this.cellsOf(node, count, type, text);
      if (rows > 0) yield this.tree.batch(rows, this.rows - rows, cellsOf, (row) => lines[row] as number);
    }
    // A record that is cut is read again from its start, so wait for twice as much.
    this.wanted = Math.max(WINDOW_BYTES, 2 * (window.end - window.start));
  }

  private cellsOf(node: FieldNode, count: number, type: TypeName, text: Buffer): Vector {
    const { exports } = this.kernel;
    const at = exports.cellsOf(this.fields.get(node) as number, count);
    const words = new Uint32Array(exports.memory.buffer, at, 2 * count);
    if (isContainer(node.column)) return containers(words, isRest(node.column));
    const { reading = 0 } = node.column as TextColumn;
    const reader = obtain(
      obtain(this.readers, node, () => new Map()),
      type,
      () => new TextColumnReader(type, reading, SYNTAX, this.classifier),
    );
    return reader.read({ count, words, first: 0, stride: 2, text, origin: 0 });
  }
}

function containers(words: Uint32Array, isAlwaysThere: boolean): Vector {
  const builder = new VectorBuilder();
  builder.reserve(words.length / 2);
  for (let at = 0; at < words.length; at += 2) {
    builder.add(words[at + 1] || isAlwaysThere ? Tag.NESTED : Tag.NULL, words[at] as number);
  }
  return builder.finish();
}
