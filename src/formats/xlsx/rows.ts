import type { ReadWarning } from "../../schema/types.js";
import { shorten } from "../../support/text.js";
import type { Part } from "../codecs/zip.js";
import { LIMITS, pastLimit } from "../limits.js";
import { isFilled } from "../table/rows.js";
import { asDisplayed, spellMoment, spellNumber } from "./numbers.js";
import { RichText, withControls } from "./strings.js";
import type { Workbook } from "./workbook.js";
import { type Attributes, damaged, streamXml, type XmlHandler } from "./xml.js";

export interface Cell {
  /** 0 for column A. */
  index: number;
  text: string;
  /** Booleans are text, and a `date` is any date or time in ISO form. An error, or a formula without a result, is missing. */
  kind: "text" | "number" | "date" | "missing";
  /** It stores a time of day, but its format shows only the date. */
  hidesTime?: boolean;
}

/** Only the cells that hold something. */
export interface SheetRow {
  line: number;
  cells: Cell[];
}

const MOST_COLUMNS = 16_384;
/** A few bytes of XML can point to a long shared string, so a batch is bounded by its text. */
const BATCH_CHARACTERS = 1 << 20;
const LETTER_A = 65;

/** A sheet's rows in batches, without the blank ones. */
export async function* rowsOf(part: Part, workbook: Workbook, warnings: ReadWarning[]): AsyncGenerator<SheetRow[]> {
  const reader = new RowReader(workbook, warnings);
  for await (const _ of streamXml(part, reader)) yield reader.take();
}

class RowReader implements XmlHandler {
  isFull = false;
  private readonly rows: SheetRow[] = [];
  private batchLength = 0;
  private row: SheetRow = { line: 0, cells: [] };
  private rowLength = 0;
  private isInData = false;
  private index = -1;
  private attributes: Attributes = {};
  private value = "";
  private hasFormula = false;
  private readonly inline = new RichText();
  private readonly warned = new Set<string>();

  constructor(
    private readonly workbook: Workbook,
    private readonly warnings: ReadWarning[],
  ) {}

  take(): SheetRow[] {
    this.batchLength = 0;
    this.isFull = false;
    return this.rows.splice(0);
  }

  open(name: string, attributes: Attributes): void {
    if (name === "sheetData") this.isInData = true;
    else if (!this.isInData) return;
    else if (name === "c") this.openCell(attributes);
    else if (name === "row") this.openRow(attributes);
    else if (name === "f") this.hasFormula = true;
    else this.inline.open(name);
  }

  close(name: string, text: string): void {
    if (name === "sheetData") this.isInData = false;
    else if (!this.isInData) return;
    else if (name === "v") this.value = text;
    else if (name === "c") this.closeCell();
    else if (name !== "row") this.inline.close(name, text);
    else if (this.row.cells.length > 0) this.closeRow();
  }

  private closeRow(): void {
    this.rows.push(this.row);
    this.batchLength += this.rowLength;
    this.isFull = this.batchLength > BATCH_CHARACTERS;
  }

  /** Rows and cells may leave out their place, which is then the next one. */
  private openRow(attributes: Attributes): void {
    const line = Number(attributes.r ?? this.row.line + 1);
    if (!Number.isSafeInteger(line) || line < 1) throw damaged();
    this.row = { line, cells: [] };
    this.rowLength = 0;
    this.index = -1;
  }

  private openCell(attributes: Attributes): void {
    const reference = attributes.r;
    this.index = reference ? columnIndex(reference) : this.index + 1;
    if (this.index < 0 || this.index >= MOST_COLUMNS || this.row.cells.length >= MOST_COLUMNS) throw damaged();
    this.attributes = attributes;
    this.value = "";
    this.hasFormula = false;
  }

  private closeCell(): void {
    const cell = this.cell(this.attributes.t ?? "n");
    this.rowLength += cell.text.length;
    if (this.rowLength > LIMITS.recordBytes.most) throw pastLimit("recordBytes", "Shorten the row.", this.row.line);
    if (cell.kind === "missing" || isFilled(cell.text)) this.row.cells.push(cell);
  }

  private cell(type: string): Cell {
    const { index, value, workbook } = this;
    const text = (content: string): Cell => ({ index, text: content, kind: "text" });
    const inline = this.inline.take();
    if (type === "inlineStr" || type === "str") return text(inline || withControls(value));
    if (value.trim() === "") return this.hasFormula ? this.uncalculated() : text(inline);
    if (type === "s") return text(workbook.sharedString(Number(value)));
    if (type === "b") return text(String(/1|true/i.test(value)));
    if (type === "e") return this.error();
    const display = workbook.displays[Number(this.attributes.s ?? 0)] ?? "number";
    const date = (iso: string): Cell => ({
      index,
      text: iso,
      kind: "date",
      hidesTime: display === "date" && iso.includes("T"),
    });
    if (type === "d") return date(asDisplayed(value.replace(/Z$/, ""), display));
    const moment = display === "number" ? undefined : spellMoment(Number(value), display, workbook.is1904);
    return moment ? date(moment) : { index, text: spellNumber(value), kind: "number" };
  }

  /** `#N/A` is how a sheet says that there is no value. Any other error is an accident. */
  private error(): Cell {
    const cause = `holds the error ${shorten(this.value, 20)}, which was read as empty.`;
    if (this.value !== "#N/A") this.warnOnce("error", `${cause} Fix its formula, and any like it.`);
    return { index: this.index, text: this.value, kind: "missing" };
  }

  private uncalculated(): Cell {
    const cause = "has a formula but no stored result, so it was read as empty.";
    this.warnOnce("formula", `${cause} Open the workbook in a spreadsheet and save it.`);
    return { index: this.index, text: "", kind: "missing" };
  }

  private warnOnce(topic: string, message: string): void {
    if (this.warned.has(topic)) return;
    this.warned.add(topic);
    const { line } = this.row;
    this.warnings.push({ line, message: `Cell ${columnLetters(this.index)}${line} ${message}` });
  }
}

function columnIndex(reference: string): number {
  let number = 0;
  for (let at = 0; reference.charCodeAt(at) >= LETTER_A; at++) number = number * 26 + (reference.charCodeAt(at) & 31);
  return number - 1;
}

function columnLetters(index: number): string {
  const last = String.fromCharCode(LETTER_A + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}
