// Turns a table inside a document into plain JSON records, each on the line that it has in the file.
import { Kernel, type Listener } from "../json/kernel.js";
import { Scanner, type Text } from "../json/scanner.js";
import { AS_MEMBER, END_OF_LIST, END_OF_OBJECT } from "./outline.js";
import type { DocumentTable } from "./tables.js";

/** A feature's own `id`. Its properties often have an `id` too. */
const FEATURE_ID = "feature_id";
export const GEOMETRY = "geometry";

const NEWLINES = Buffer.alloc(65_536, "\n");
const [OPEN_OBJECT = 0, OPEN_LIST = 0] = Buffer.from("{[");

/** The table's own bytes, after as many line ends as come before it. */
async function* regionOf(text: Text, { from, to, line, isList }: DocumentTable): AsyncGenerator<Buffer> {
  for (let left = line - 1; left > 0; left -= NEWLINES.length) yield NEWLINES.subarray(0, left);
  let [offset, hasOpened] = [0, false];
  for await (const chunk of text()) {
    const part = chunk.subarray(Math.max(0, from - offset), to - offset);
    const start: number = hasOpened ? 0 : part.indexOf(isList ? OPEN_LIST : OPEN_OBJECT);
    hasOpened ||= start >= 0;
    if (hasOpened && part.length > 0) yield part.subarray(start);
    offset += chunk.length;
    if (offset >= to) return;
  }
}

async function* between(before: string, chunks: AsyncIterable<Buffer>, after: string): AsyncGenerator<Buffer> {
  yield Buffer.from(AS_MEMBER + before);
  yield* chunks;
  yield Buffer.from(`${after}}`);
}

/** Text is handled as Latin-1 here, a character to a byte, so that nothing is decoded. */
const asKey = (name: string): string => `${Buffer.from(JSON.stringify(name)).toString("latin1")}:`;

export interface RowOptions {
  /** Without it, each geometry is an empty object: its coordinates say nothing of the schema. */
  withGeometry?: boolean;
  /** Hears of an entry that is left out, because it is no object where the others are. */
  onSkip?(line: number): void;
}

class Splitter implements Listener {
  readonly wrapper: number;
  private readonly container: number;
  private readonly entry: number;
  private readonly member: number;
  private readonly prefixes: { key: string; value: string };
  private parts: string[] = [];
  private line = 1;
  /** The latest key, with its quotes. */
  private key = "";
  private keyLine = 1;
  private hasOpenFeature = false;

  constructor(
    private readonly kernel: Kernel,
    private readonly scanner: Scanner,
    private readonly table: DocumentTable,
    private readonly options: RowOptions,
  ) {
    const sink = kernel.newSink();
    const isGeo = table.rows.startsWith("feature");
    this.member = kernel.newWatched(sink, sink);
    this.entry = kernel.newWatched(sink, isGeo ? this.member : sink);
    this.container = kernel.newWatched(this.entry, this.entry);
    this.wrapper = kernel.newWatched(sink, this.container);
    for (const column of [this.member, this.wrapper]) kernel.set(column, "isMap", 1);
    kernel.set(this.entry, "isMap", Number(!isGeo));
    this.prefixes = { key: asKey(table.keyColumn ?? ""), value: asKey(table.valueColumn) };
    kernel.listener = this;
    scanner.keepFrom = isGeo ? Number.POSITIVE_INFINITY : AS_MEMBER.length + table.line;
  }

  take(): Buffer {
    return Buffer.from(this.parts.splice(0).join(""), "latin1");
  }

  onKey(column: number, start: number, end: number): number {
    this.key = this.kernel.memory.toString("latin1", start, end);
    this.keyLine = this.scanner.state.line.value;
    const isKept = column === this.container || this.isWanted();
    this.scanner.keepFrom = isKept ? this.scanner.offsetOf(end) : Number.POSITIVE_INFINITY;
    return column === this.container ? this.entry : this.member;
  }

  onValue(column: number, _start: number, end: number, line: number): void {
    if (column === this.member) this.addToFeature(end, line);
    else if (column !== this.entry) return;
    else if (this.table.rows.startsWith("feature")) this.closeFeature(end, line);
    else this.addEntry(this.valueUpTo(end), line);
  }

  private addEntry(value: string, line: number): void {
    const { isList, rows } = this.table;
    const key = isList ? "" : this.prefixes.key + this.key;
    const joined = (rest: string): string => (key && !/^\s*\}/.test(rest) ? `,${rest}` : rest);
    if (rows === "records" && value.charCodeAt(0) !== OPEN_OBJECT) {
      // Such as "$schema" and "_comment".
      const isAside = !isList && /^"[$_/#@]/.test(this.key);
      if (value !== "null" && !isAside) this.options.onSkip?.(line);
      return;
    }
    this.put(`{${key}`, isList ? line : this.keyLine);
    this.put(joined(rows === "records" ? value.slice(1) : `${this.prefixes.value}${value}}`), line);
    this.line = this.scanner.state.line.value;
  }

  private isWanted(): boolean {
    return this.key === '"geometry"' ? this.options.withGeometry === true : /^"(id|properties)"$/.test(this.key);
  }

  private addToFeature(end: number, line: number): void {
    const last = this.kernel.memory[end - 1];
    const value = this.isWanted() ? this.valueUpTo(end) : undefined;
    let members = "";
    if (this.key === '"id"') members = `"${FEATURE_ID}":${value}`;
    else if (this.key === '"geometry"') members = `"${GEOMETRY}":${value ?? (last === END_OF_OBJECT ? "{}" : "null")}`;
    else if (value && last === END_OF_OBJECT && value.includes('"')) members = `${value.slice(1, -1)} `;
    if (!this.hasOpenFeature) this.put("", this.keyLine);
    if (!members) return;
    this.put((this.hasOpenFeature ? "," : "{") + members, line);
    if (value) this.line = this.scanner.state.line.value;
    this.hasOpenFeature = true;
  }

  private closeFeature(end: number, line: number): void {
    const last = this.kernel.memory[end - 1];
    if (this.hasOpenFeature) this.parts.push("}");
    else if (last === END_OF_LIST || last === END_OF_OBJECT) this.options.onSkip?.(line);
    this.hasOpenFeature = false;
    this.scanner.keepFrom = Number.POSITIVE_INFINITY;
  }

  /** The value that ends here. Only a comma or a colon, and white space, lie between it and what was kept before. */
  private valueUpTo(end: number): string {
    const { scanner } = this;
    const text = this.kernel.memory.toString("latin1", scanner.addressOf(scanner.keepFrom ?? 0), end);
    scanner.keepFrom = scanner.offsetOf(end);
    return text.replace(/^[ \t\r\n,:]+/, "");
  }

  private put(text: string, line: number): void {
    if (line > this.line) this.parts.push("\n".repeat(line - this.line));
    this.line = Math.max(line, this.line);
    this.parts.push(text);
  }
}

async function* split(text: Text, table: DocumentTable, options: RowOptions): AsyncGenerator<Buffer> {
  const kernel = Kernel.borrow();
  try {
    const scanner = new Scanner(kernel);
    const splitter = new Splitter(kernel, scanner, table, options);
    const [before = "", after = ""] = table.rows === "feature" ? "[]" : "";
    for await (const _ of scanner.run(between(before, regionOf(text, table), after), splitter.wrapper)) {
      yield splitter.take();
    }
    yield splitter.take();
  } finally {
    kernel.giveBack();
  }
}

export function rowsOf(text: Text, table: DocumentTable, options: RowOptions): Text {
  const isPlain = table.isList && table.rows === "records" && table.objects === table.size;
  return () => (isPlain ? regionOf(text, table) : split(text, table, options));
}
