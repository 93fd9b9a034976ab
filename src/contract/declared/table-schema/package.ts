// The resources of a Data Package that have a Table Schema.
import { posix } from "node:path";
import type { TextSettings } from "../../../model/settings.js";
import { isUri } from "../../../storage/locations.js";
import { about } from "../../../support/errors.js";
import type { DeclaredTable } from "../table.js";
import { type DescriptorNode, parseDescriptor } from "./node.js";
import { translateSchema } from "./schema.js";

/** A file's text, if there is such a file. */
export type ReadText = (file: string) => Promise<string | undefined>;

export interface Resource {
  table: DeclaredTable;
  node: DescriptorNode;
  schema: DescriptorNode;
  dialect: DescriptorNode;
}

export async function readDescriptor(file: string, read: ReadText): Promise<DescriptorNode | undefined> {
  const text = await read(file);
  return text === undefined
    ? undefined
    : parseDescriptor(file, text).catch((error) => Promise.reject(about(file, error)));
}

/** The standard allows no path that leaves the package's folder. */
function pathIn(descriptor: string, written = ""): string | undefined {
  const path = posix.normalize(written);
  return written === "" || isUri(written) || /^(\/|\.\.\/)/.test(path)
    ? undefined
    : posix.join(posix.dirname(descriptor), path);
}

/** Python's names for encodings, where the web's differ. */
function encodingOf(written: string | undefined): string | undefined {
  const label = written?.toLowerCase().replaceAll("_", "-").replace(/-sig$/, "").replace("latin-", "latin");
  try {
    // A byte-order mark says which UTF-16 it is, and the reader knows UTF-8 when it sees it.
    return label && !/^(utf|(us-)?ascii)/.test(label) ? new TextDecoder(label).encoding : undefined;
  } catch {
    return undefined;
  }
}

function layoutOf(resource: DescriptorNode, dialect: DescriptorNode) {
  // frictionless keeps CSV's settings in an object of their own.
  const setting = (key: string) =>
    [dialect.get(key), dialect.get("csv").get(key)].find(({ exists }) => exists)?.text || undefined;
  const rows = dialect
    .get("headerRows")
    .literals.map(Number)
    .filter((row) => Number.isInteger(row) && row > 0);
  const [first, last] = rows.length > 0 ? [Math.min(...rows), Math.max(...rows)] : [1, 1];
  const commentPrefix = setting("commentChar");
  const hasHeader = dialect.get("header").value !== false;
  const settings: TextSettings = {
    delimiter: setting("delimiter"),
    quote: setting("quoteChar"),
    encoding: encodingOf(resource.get("encoding").text),
    header: !hasHeader
      ? false
      : first < last
        ? `${first}-${last}`
        : commentPrefix && rows.length === 0
          ? undefined
          : first,
  };
  const commentLines = dialect.get("commentRows").literals.map(Number);
  return {
    settings,
    commentPrefix,
    commentLines,
    ...((!hasHeader || first < last) && { fieldsMatch: "position" as const }),
  };
}

const withoutProse = (key: string, value: unknown) => (key === "description" || key === "title" ? undefined : value);

/** `descriptor` is a Data Package, one resource of one, or a bare Table Schema. */
export async function resourcesOf(descriptor: DescriptorNode, read: ReadText): Promise<Resource[]> {
  const { file } = descriptor;
  const nodes = descriptor.get("resources").exists ? descriptor.get("resources").items : [descriptor];
  const inlined = async (node: DescriptorNode): Promise<DescriptorNode> => {
    const path = pathIn(file, node.text);
    // An early version of the standard kept shared schemas under `schemas`.
    const shared = descriptor.get("schemas").get(node.text ?? "");
    return shared.exists ? shared : (path !== undefined && (await readDescriptor(path, read))) || node;
  };
  const resources: Resource[] = [];
  const idOf = (name: string) => `${file}#${name}`;
  for (const node of nodes) {
    const schema = node.get("fields").exists ? node : await inlined(node.get("schema"));
    // A JSON Schema may stand in the same place.
    if (schema.text === undefined && !Array.isArray(schema.get("fields").value)) continue;
    const dialect = await inlined(node.get("dialect"));
    const written = node.get("path").items.map(({ text }) => text);
    const files = written.flatMap((path) => pathIn(file, path) ?? []);
    const name = node.get("name").text ?? posix.parse(files[0] ?? file).name;
    const isTaken = resources.some(({ table }) => table.id === idOf(name));
    const id = idOf(isTaken ? `${name}#${resources.length}` : name);
    const table: DeclaredTable = {
      ...{ id, name, tool: "table-schema", files: files.length === written.length ? files : [], at: schema.at },
      ...(await translateSchema(schema, {
        dialect,
        idOf: (other) =>
          other && (other !== "self" || nodes.some((each) => each.get("name").text === other)) ? idOf(other) : id,
      })),
      ...layoutOf(node, dialect),
      sheet:
        dialect.get("sheetName").text ??
        dialect.get("excel").get("sheet").text ??
        dialect.get("table").text ??
        dialect.get("property").text,
      signature: JSON.stringify([schema.value, dialect.value, node.get("encoding").value, files], withoutProse),
    };
    const leaveUnchecked = (reason: string, { at }: DescriptorNode) =>
      Object.assign(table, {
        fields: [],
        declarations: [],
        fieldsMatch: "partial",
        untranslated: [{ what: `"${name}", as ${reason}`, at }],
      });
    for (const part of [schema, dialect])
      if (part.text !== undefined) leaveUnchecked(`${part.text} is not in the repository`, part);
    const nameless = schema.get("fields").items.find((field) => !field.get("name").exists);
    if (nameless) leaveUnchecked("a field has no name", nameless);
    resources.push({ table, node, schema, dialect });
  }
  return resources;
}
