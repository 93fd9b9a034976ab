import type { ReadWarning } from "../../../model/types.js";
import { shorten } from "../../../support/text.js";
import type { Part } from "../../codecs/zip.js";
import { LIMITS, pastLimit } from "../../limits.js";
import { isFilled } from "../../text/table/rows.js";
import { asDisplayed, spellMoment, spellNumber } from "./numbers.js";
import { RichText, withControls } from "./strings.js";
import type { Workbook } from "./workbook.js";
import { type Attributes, damaged, streamXml, USUAL_TEXT, unescaped, type XmlHandler } from "./xml.js";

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

// Rows as Excel, LibreOffice and the common libraries write them. The XML parser takes three times as long.
const USUAL_ROW = /\s*<row r="(\d+)"(?: [\w:]+="[^"<]*")*>/y;
const USUAL_CELL = new RegExp(
  String.raw`<c r="([A-Z]+)\d+"(?: s="(\d+)")?(?: t="(\w+)")?(?: ?/>|>(<f(?: \w+="[^"<]*")*(?: ?/>|>[^<]*</f>))?` +
    `(?:<v>(${USUAL_TEXT})</v>|<is><t(?: xml:space="preserve")?>(${USUAL_TEXT})</t></is>)?</c>)`,
  "y",
);
const ROW_END = "</row>";

/** A sheet's rows in batches, without the blank ones. */
export async function* rowsOf(part: Part, workbook: Workbook, warnings: ReadWarning[]): AsyncGenerator<SheetRow[]> {
  const reader = new RowReader(workbook, warnings);
  for await (const _ of streamXml(part, reader)) yield reader.take();
}

class RowReader implements XmlHandler {
  isFull = false;
  readonly shortcut = { element: "row", take: (xml: string, from: number) => this.takeUsualRows(xml, from) };
  private readonly rows: SheetRow[] = [];
  private batchLength = 0;
  private row: SheetRow = { line: 0, cells: [] };
  private rowLength = 0;
  private isInData = false;
  private index = -1;
  private style = 0;
  private type = "n";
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
    else if (name === "c") this.openCell(attributes.r, attributes.s, attributes.t);
    else if (name === "row") this.openRow(attributes.r);
    else if (name === "f") this.hasFormula = true;
    else this.inline.open(name);
  }

  close(name: string, text: string): void {
    if (name === "sheetData") this.isInData = false;
    else if (!this.isInData) return;
    else if (name === "v") this.value = text;
    else if (name === "c") this.closeCell(this.inline.take());
    else if (name !== "row") this.inline.close(name, text);
    else this.closeRow();
  }

  /** A row that it gives up on is read again by the parser. */
  private takeUsualRows(xml: string, from: number): number {
    let at = from;
    while (this.isInData && !this.isFull) {
      USUAL_ROW.lastIndex = at;
      const row = USUAL_ROW.exec(xml);
      if (!row) break;
      this.openRow(row[1]);
      let end = USUAL_ROW.lastIndex;
      USUAL_CELL.lastIndex = end;
      for (let cell = USUAL_CELL.exec(xml); cell; cell = USUAL_CELL.exec(xml)) {
        end = USUAL_CELL.lastIndex;
        this.openCell(cell[1], cell[2], cell[3]);
        this.hasFormula = cell[4] !== undefined;
        if (cell[5]) this.value = this.type === "n" ? cell[5] : unescaped(cell[5]);
        this.closeCell(cell[6] ? withControls(unescaped(cell[6])) : "");
      }
      if (!xml.startsWith(ROW_END, end)) break;
      this.closeRow();
      at = end + ROW_END.length;
    }
    return at;
  }

  private closeRow(): void {
    if (this.row.cells.length === 0) return;
    this.rows.push(this.row);
    this.batchLength += this.rowLength;
    this.isFull = this.batchLength > BATCH_CHARACTERS;
  }

  /** Rows and cells may leave out their place, which is then the next one. */
  private openRow(reference: string | undefined): void {
    const line = Number(reference ?? this.row.line + 1);
    if (!Number.isSafeInteger(line) || line < 1) throw damaged();
    this.row = { line, cells: [] };
    this.rowLength = 0;
    this.index = -1;
  }

  private openCell(reference: string | undefined, style: string | undefined, type = "n"): void {
    this.index = reference ? columnIndex(reference) : this.index + 1;
    if (this.index < 0 || this.index >= MOST_COLUMNS || this.row.cells.length >= MOST_COLUMNS) throw damaged();
    this.style = style === undefined ? 0 : Number(style);
    this.type = type;
    this.value = "";
    this.hasFormula = false;
  }

  private closeCell(inline: string): void {
    const cell = this.cell(inline);
    this.rowLength += cell.text.length;
    if (this.rowLength > LIMITS.recordBytes.most) throw pastLimit("recordBytes", "Shorten the row.", this.row.line);
    if (cell.kind !== "text" || isFilled(cell.text)) this.row.cells.push(cell);
  }

  private cell(inline: string): Cell {
    const { index, value, type, workbook } = this;
    if (type === "inlineStr" || type === "str") return { index, text: inline || withControls(value), kind: "text" };
    if (!isFilled(value)) return this.hasFormula ? this.uncalculated() : { index, text: inline, kind: "text" };
    if (type === "s") return { index, text: workbook.sharedString(Number(value)), kind: "text" };
    if (type === "b") return { index, text: String(/1|true/i.test(value)), kind: "text" };
    if (type === "e") return this.error();
    const display = workbook.displays[this.style] ?? "number";
    const iso =
      type === "d"
        ? asDisplayed(value.replace(/Z$/, ""), display)
        : display !== "number" && spellMoment(Number(value), display, workbook.is1904);
    if (!iso) return { index, text: spellNumber(value), kind: "number" };
    return { index, text: iso, kind: "date", hidesTime: display === "date" && iso.includes("T") };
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
  for (let at = 0; at < reference.length && reference.charCodeAt(at) >= LETTER_A; at++)
    number = number * 26 + (reference.charCodeAt(at) & 31);
  return number - 1;
}

function columnLetters(index: number): string {
  const last = String.fromCharCode(LETTER_A + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}
