import { SaxesParser } from "saxes";
import { decodeText } from "../../support/bytes.js";

export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  text: string;
  children: XmlElement[];
}

/** XML forbids control characters, but a key may hold them. The parser keeps them only if they are not escaped. */
const withControls = (xml: string): string =>
  xml.replace(/&#(x[\da-f]{1,4}|\d{1,4});/gi, (reference, digits) => {
    const code = Number(`0${digits}`);
    return code > 0 && code < 32 && code !== 13 ? String.fromCharCode(code) : reference;
  });

/** An answer's root. A proxy's error page is seldom XML, so a fault only clears `isWhole`, and what came before it is kept. */
export function parseXml(body: Buffer): { root?: XmlElement; isWhole: boolean } {
  const document: XmlElement = { name: "", attributes: {}, text: "", children: [] };
  const open = [document];
  const parser = new SaxesParser({ position: false, xmlns: false });
  const addText = (text: string): void => {
    (open.at(-1) ?? document).text += text;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    const element = { name, attributes, text: "", children: [] };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on("closetag", () => open.pop());
  parser.on("error", (error) => {
    if (error.message !== "disallowed character.") throw error;
  });
  try {
    parser.write(withControls(decodeText(body).trimStart())).close();
    return { root: document.children[0], isWhole: true };
  } catch {
    return { root: document.children[0], isWhole: false };
  }
}

export const childrenOf = (parent: XmlElement | undefined, name: string): XmlElement[] =>
  parent?.children.filter((child) => child.name === name) ?? [];

export const childOf = (parent: XmlElement | undefined, name: string): XmlElement | undefined =>
  parent?.children.find((child) => child.name === name);

export const textOf = (parent: XmlElement | undefined, name: string): string | undefined => childOf(parent, name)?.text;

/** One field of an error or of a short answer. */
export const fieldOf = (body: Buffer, name: string): string | undefined => textOf(parseXml(body).root, name);
