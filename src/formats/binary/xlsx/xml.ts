import { SaxesParser } from "saxes";
import { encodingByMark } from "../../../support/bytes.js";
import { BadFileError } from "../../../support/errors.js";
import type { Part } from "../../codecs/zip.js";
import { LIMITS, pastLimit } from "../../limits.js";

export type Attributes = Record<string, string | undefined>;

/** Names of elements come without their namespace prefix. */
export interface XmlHandler {
  open(name: string, attributes: Attributes): void;
  /** `text` is what stands directly before the closing tag: all the content of an element without children. */
  close?(name: string, text: string): void;
  /** Asks `streamXml` to pause before the chunk is used up. */
  readonly isFull?: boolean;
  /** An element of which a part may have millions, and a quicker way through those that are written as usual. */
  readonly shortcut?: {
    element: string;
    /** Takes the whole elements that follow `from`, just after one has closed. Returns where it stopped. */
    take(xml: string, from: number): number;
  };
}

/** The parser cannot pause, so it is fed this many characters at a time. */
const STEP = 2048;
/** Faults of careless writers after which the parser has lost nothing. */
const HARMLESS = /^(disallowed character|malformed character entity|an XML declaration must be at the start.*)\.$/;

export const tooLong = (): BadFileError => pastLimit("cellCharacters", "Shorten it.");

export const damaged = (): BadFileError =>
  new BadFileError("The workbook is damaged. Open it in a spreadsheet and save it again.");

/** A pattern for the text of an element, with no entities but XML's own five. `unescaped` reads it. */
export const USUAL_TEXT = "[^<&]*(?:&(?:amp|lt|gt|quot|apos);[^<&]*)*";
const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'" };
export const unescaped = (text: string): string =>
  text.includes("&") ? text.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity) : text;

export const withoutPrefix = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Calls the handler for the whole part. */
export async function parseXml(part: Part, handler: XmlHandler): Promise<void> {
  for await (const _ of streamXml(part, handler));
}

/** The same, pausing after each chunk. */
export async function* streamXml(part: Part, handler: XmlHandler): AsyncGenerator<void> {
  const parser = new SaxesParser({ position: false, xmlns: false });
  let [text, depth, sinceTag] = ["", 0, 0];
  const { shortcut } = handler;
  const endTag = `</${shortcut?.element}>`;
  let [fed, closedAt] = [0, -1];
  const addText = (more: string) => {
    text += more;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    if (++depth > LIMITS.depth.most) throw pastLimit("depth", "Save the workbook again.");
    text = "";
    sinceTag = 0;
    handler.open(withoutPrefix(name), attributes);
  });
  parser.on("closetag", ({ name }) => {
    depth--;
    handler.close?.(withoutPrefix(name), text);
    if (name === shortcut?.element) closedAt = parser.position;
    text = "";
    sinceTag = 0;
  });
  parser.on("error", ({ message }) => {
    if (!HARMLESS.test(message)) throw damaged();
  });

  let decoder: TextDecoder | undefined;
  for await (const chunk of part.chunks()) {
    decoder ??= new TextDecoder(encodingByMark(chunk));
    const xml = decoder.decode(chunk, { stream: true });
    for (let at = 0; at < xml.length; ) {
      if (shortcut && closedAt === fed) at = shortcut.take(xml, at);
      let step = xml.slice(at, at + STEP);
      if (step.includes(endTag)) step = step.slice(0, step.indexOf(endTag) + endTag.length);
      at += step.length;
      fed += step.length;
      sinceTag += step.length;
      parser.write(step);
      if (sinceTag > LIMITS.cellCharacters.most) throw tooLong();
      if (handler.isFull) yield;
    }
    yield;
  }
  parser.close();
}
