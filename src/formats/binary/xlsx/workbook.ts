import { posix } from "node:path";
import { asBuffer, type ByteSource } from "../../../support/bytes.js";
import { BadFileError } from "../../../support/errors.js";
import { checkExpansion } from "../../codecs/faults.js";
import { type Archive, encrypted, openArchive, type Part } from "../../codecs/zip.js";
import { type Display, readDisplays } from "./numbers.js";
import { readSharedStrings, withControls } from "./strings.js";
import { type Attributes, damaged, parseXml, withoutPrefix } from "./xml.js";

export interface Sheet {
  name: string;
  part: Part;
}

export interface Workbook {
  sheets: Sheet[];
  sharedString(index: number): string;
  displays: Display[];
  is1904: boolean;
}

interface Link {
  /** The last segment of the relationship's type, which the strict and transitional standards share. */
  kind: string;
  path: string;
}

const OLE_MAGIC = Buffer.from("d0cf11e0a1b11ae1", "hex");
const MOST_LINKS = 100_000;

export async function openWorkbook(source: ByteSource): Promise<Workbook> {
  if (OLE_MAGIC.equals(await source.read(0, OLE_MAGIC.length))) throw await explainOle(source);
  const archive = await openArchive(source);
  const path = pathOf(await readLinks(archive, ""), "officeDocument") ?? "xl/workbook.xml";
  const main = partAt(archive, path);
  if (main && path.endsWith(".bin")) throw new BadFileError("It is a binary .xlsb workbook. Save it as .xlsx.");
  if (!main) throw notWorkbook(archive);

  const links = await readLinks(archive, path);
  const sheets = new Map<string, Sheet>();
  let [isWorkbook, is1904] = [false, false];
  await parseXml(main, {
    open(name, attributes) {
      isWorkbook ||= name === "workbook";
      if (!isWorkbook) throw notWorkbook(archive);
      if (name === "workbookPr") is1904 ||= /^(1|true)$/.test(attributes.date1904 ?? "");
      const id = name === "sheet" ? idOf(attributes) : undefined;
      const link = id ? links.get(id) : undefined;
      if (!id || (link && link.kind !== "worksheet")) return;
      const part = link && partAt(archive, link.path);
      if (!part || sheets.has(link.path.toLowerCase())) throw damaged();
      sheets.set(link.path.toLowerCase(), { name: withControls(attributes.name ?? ""), part });
    },
  });
  const strings = await readSharedStrings(partAt(archive, pathOf(links, "sharedStrings") ?? "xl/sharedStrings.xml"));
  return {
    sheets: [...sheets.values()],
    sharedString: metered(strings, await source.size()),
    displays: await readDisplays(partAt(archive, pathOf(links, "styles") ?? "xl/styles.xml")),
    is1904,
  };
}

const partAt = (archive: Archive, path: string): Part | undefined => archive.get(path.toLowerCase());

/** Sharing a string is compression too, and can hide a bomb just as well. */
function metered(strings: (index: number) => string, fileSize: number): (index: number) => string {
  let characters = 0;
  return (index) => {
    const text = strings(index);
    characters += text.length;
    checkExpansion(fileSize, characters);
    return text;
  };
}

/** Usually `r:id`, but the prefix is the writer's choice. */
const idOf = (attributes: Attributes) => Object.entries(attributes).find(([key]) => withoutPrefix(key) === "id")?.[1];

const pathOf = (links: Map<string, Link>, kind: string) => [...links.values()].find((link) => link.kind === kind)?.path;

/** The parts that a part refers to, by id. */
async function readLinks(archive: Archive, from: string): Promise<Map<string, Link>> {
  const folder = posix.dirname(from);
  const part = partAt(archive, posix.join(folder, "_rels", `${posix.basename(from)}.rels`));
  const links = new Map<string, Link>();
  const open = (name: string, attributes: Attributes) => {
    if (name !== "Relationship") return;
    const path = posix.resolve("/", folder, (attributes.Target ?? "").replaceAll("\\", "/")).slice(1);
    links.set(attributes.Id ?? "", { kind: posix.basename(attributes.Type ?? ""), path });
    if (links.size > MOST_LINKS) throw damaged();
  };
  if (part) await parseXml(part, { open });
  return links;
}

function notWorkbook(archive: Archive): BadFileError {
  if (partAt(archive, "content.xml")) return new BadFileError("It is an OpenDocument file. Save it as .xlsx.");
  return new BadFileError("It is a zip archive, but not an Excel workbook. Unpack it and check the files inside.");
}

/** Old workbooks and encrypted new ones share a container, whose directory tells them apart. */
async function explainOle(source: ByteSource): Promise<BadFileError> {
  const header = Buffer.concat([await source.read(0, 512)], 512);
  const sectorSize = header.readUInt16LE(30) === 12 ? 4096 : 512;
  const offset = Math.min((header.readUInt32LE(48) + 1) * sectorSize, (await source.size()) - 1);
  const directory = asBuffer(await source.read(offset, 4096));
  if (["Encrypt", "DataSpaces"].some((name) => directory.includes(name, 0, "utf16le"))) return encrypted();
  return new BadFileError("It is a workbook in the old .xls format. Save it as .xlsx.");
}
