// Nearly all YAML data is indented keys and dashes, with a simple value on each line. The library takes over 100 bytes
// of memory for each byte of that, so this turns it into JSON directly, and gives the library only the other values.
import { BadFileError } from "../../../support/errors.js";
import { LIMITS, pastLimit } from "../../limits.js";
import type { BareBooleans } from "./bare-booleans.js";
import { flowJson, linesJson, PLAIN_START, plainJson } from "./values.js";

export interface Context {
  bare: BareBooleans;
  /** For one entry of a larger text: where it starts, and the key that `k` stands for. */
  firstLine?: number;
  key?: string;
}

/** Converts one entry, whose key is `k`. */
type Library = (yaml: string, context: Context) => string;

const KEY = new RegExp(
  String.raw`(?:"([^"\\\n]{0,1000})"|'([^'\n]{0,1000})'|(?!<<)(${PLAIN_START}(?:[^\t\n#]{0,1000}?[^\s#])??)) *:(?=[ \n])`,
  "y",
);
const DASH = /-(?=[ \n])/y;
const LINE_END = /(?: +#[^\n]*| *)\n/y;
const SIMPLE_VALUE = new RegExp(
  String.raw`(?:("[^"\\\p{Cc}]*")|'([^'\n]*)'|(${PLAIN_START}(?:[^:#\t\n ]|:(?=\S)|(?<! )#| +(?=[^\s#])){0,10000}))(?=(?: +#[^\n]*| *)\n)`,
  "uy",
);
const BLANK_LINE = /[ \t]*(?:#[^\n]*)?\n/y;
const DOCUMENT_START = /---(?: +#[^\n]*| *)\n/y;
const SPACE = 32;
const PIECE_CHARACTERS = 1 << 16;

/** The text needs the library as a whole, as it has aliases, directives or a fault on this line. */
export class NotPlain {
  constructor(readonly line: number) {}
}

/** Gives JSON with each value on the line that it had. The text must end its lines with LF, the last one too. */
export class BlockConverter {
  private readonly pieces: Buffer[] = [];
  private json = "";
  private jsonLine = 1;
  private at = 0;
  private line = 0;
  private lineStart = 0;
  /** The column of `at`, on a line that nothing has been taken from yet; -1 at the end of a document. */
  private indent = 0;

  constructor(
    private readonly text: string,
    private readonly bare: BareBooleans,
    private readonly library: Library,
  ) {}

  /** A stream of several documents becomes a list of them. */
  convert(): Buffer[] {
    let documents = 0;
    for (this.nextLine(); this.at < this.text.length; ) {
      if (this.indent >= 0) {
        if (documents++ > 0) this.json += ",";
        if (!this.block(0) || this.indent >= 0) throw new NotPlain(this.line);
      } else if (this.take(DOCUMENT_START)) this.nextLine();
      else throw new NotPlain(this.line);
    }
    const pieces = [...this.pieces, Buffer.from(this.json)];
    return documents === 1 ? pieces : [Buffer.from("["), ...pieces, Buffer.from("]")];
  }

  /** Takes the list or mapping that starts here, if one does. */
  private block(depth: number): boolean {
    if (depth > LIMITS.depth.most) throw pastLimit("depth", "Flatten it.", this.line);
    const column = this.at - this.lineStart;
    const isList = this.sees(DASH);
    if (!isList && !this.sees(KEY)) return false;
    let before = isList ? "[" : "{";
    do {
      const entry = this.take(isList ? DASH : KEY);
      if (!entry) break;
      const key = isList ? undefined : (entry[1] ?? entry[2] ?? entry[3]);
      this.put(isList ? before : `${before}${JSON.stringify(key)}:`, this.line);
      this.value(column, key, depth);
      before = ",";
    } while (this.indent === column);
    if (this.indent > column) throw new NotPlain(this.line);
    this.json += isList ? "]" : "}";
    return true;
  }

  /** Takes what follows a key or, without one, a dash in this column. */
  private value(column: number, key: string | undefined, depth: number): void {
    const { at, line } = this;
    const isInside = () => this.indent > column || (this.indent === column && key !== undefined && this.sees(DASH));
    let json: string | undefined = "null";
    let plain: string | undefined;
    if (this.take(LINE_END)) {
      this.nextLine();
      if (isInside() && this.block(depth + 1)) return;
    } else {
      while (this.text.charCodeAt(this.at) === SPACE) this.at++;
      if (key === undefined && this.block(depth + 1)) return;
      const simple = this.take(SIMPLE_VALUE);
      plain = simple?.[3];
      json = plain === undefined ? (simple?.[1] ?? JSON.stringify(simple?.[2])) : plainJson(plain);
      this.skipLine();
    }
    if (json !== undefined && !isInside()) {
      if (plain) this.bare.add(key, plain, line);
      this.put(json, line);
      return;
    }
    while (isInside()) this.skipLine();
    const rest = this.text.slice(at, this.lineStart);
    const other = flowJson(rest, (key, word) => this.bare.add(key, word, line)) ?? linesJson(rest, column);
    if (other) this.put(other, line);
    else this.viaLibrary(`${" ".repeat(column)}${key === undefined ? "-" : "k:"}${rest}`, key, line);
  }

  private viaLibrary(entry: string, key: string | undefined, firstLine: number): void {
    try {
      const json = this.library(entry, { bare: this.bare, firstLine, key });
      this.put(json.slice(key === undefined ? "[".length : '{"k":'.length, -1), firstLine);
      this.jsonLine += json.split("\n").length - 1;
    } catch (error) {
      throw error instanceof BadFileError ? new NotPlain(firstLine) : error;
    }
  }

  private sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private skipLine(): void {
    this.at = this.text.indexOf("\n", this.at) + 1;
    this.nextLine();
  }

  /** From the start of a line, goes to the first character that is no blank and no comment. */
  private nextLine(): void {
    const { text } = this;
    for (this.line++; this.sees(BLANK_LINE); this.line++) this.at = BLANK_LINE.lastIndex;
    this.lineStart = this.at;
    while (text.charCodeAt(this.at) === SPACE) this.at++;
    this.indent = this.at - this.lineStart;
    if (this.at === text.length || (this.indent === 0 && /^(---|\.\.\.)\s/.test(text.slice(this.at, this.at + 4))))
      this.indent = -1;
  }

  private put(json: string, line: number): void {
    if (line > this.jsonLine) this.json += "\n".repeat(line - this.jsonLine);
    this.jsonLine = Math.max(line, this.jsonLine);
    this.json += json;
    if (this.json.length < PIECE_CHARACTERS) return;
    this.pieces.push(Buffer.from(this.json));
    this.json = "";
  }
}
