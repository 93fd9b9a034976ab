import type { Part } from "../../codecs/zip.js";
import { LIMITS, pastLimit } from "../../limits.js";
import { damaged, parseXml, tooLong, USUAL_TEXT, unescaped } from "./xml.js";

const MOST_BYTES = LIMITS.sharedStrings.most;
const USUAL_STRING = new RegExp(String.raw`\s*<si><t(?: xml:space="preserve")?>(${USUAL_TEXT})</t></si>`, "y");
const OFFSET_BYTES = Uint32Array.BYTES_PER_ELEMENT;

/** Joins the runs of a shared or inline string, without its phonetic hints. */
export class RichText {
  private text = "";
  private isPhonetic = false;

  open(name: string): void {
    if (name === "rPh") this.isPhonetic = true;
  }

  close(name: string, text: string): void {
    if (name === "rPh") this.isPhonetic = false;
    else if (name === "t" && !this.isPhonetic) this.text += text;
    if (this.text.length > LIMITS.cellCharacters.most) throw tooLong();
  }

  take(): string {
    const { text } = this;
    this.text = "";
    return withControls(text);
  }
}

/** XML cannot hold control characters, so workbooks spell them like `_x000D_`. A line break is LF, whoever wrote it. */
export function withControls(text: string): string {
  const plain = text.includes("_x")
    ? text.replace(/_x([\dA-Fa-f]{4})_/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    : text;
  return plain.includes("\r") ? plain.replace(/\r\n?/g, "\n") : plain;
}

/** The table that text cells point into, kept as bytes: millions of small strings would take several times the memory. */
export async function readSharedStrings(part: Part | undefined): Promise<(index: number) => string> {
  // Memory that is never written to costs nothing, so these can be as large as the part could need.
  const capacity = Math.min(3 * (part?.size ?? 0), MOST_BYTES);
  const bytes = Buffer.allocUnsafeSlow(capacity);
  const ends = new Uint32Array(Math.floor(capacity / OFFSET_BYTES) + 1);
  let [count, used] = [0, 0];
  const rich = new RichText();
  const add = (text: string) => {
    if (used + Buffer.byteLength(text) + count * OFFSET_BYTES > MOST_BYTES) {
      throw pastLimit("sharedStrings", "Split it, or save it as CSV.");
    }
    used += bytes.write(text, used);
    ends[++count] = used;
  };
  const close = (name: string, content: string) => (name === "si" ? add(rich.take()) : rich.close(name, content));
  const take = (xml: string, from: number): number => {
    let at = from;
    USUAL_STRING.lastIndex = from;
    for (let match = USUAL_STRING.exec(xml); match; match = USUAL_STRING.exec(xml)) {
      add(withControls(unescaped(match[1] as string)));
      at = USUAL_STRING.lastIndex;
    }
    return at;
  };
  if (part) await parseXml(part, { open: (name) => rich.open(name), close, shortcut: { element: "si", take } });
  return (index) => {
    if (!(Number.isInteger(index) && index >= 0 && index < count)) throw damaged();
    return bytes.toString("utf8", ends[index], ends[index + 1]);
  };
}
