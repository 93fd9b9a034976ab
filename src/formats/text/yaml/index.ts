import type { Batch } from "../../../model/batch.js";
import type { Scan } from "../../../model/scan.js";
import type { Schema } from "../../../model/types.js";
import type { ByteSource } from "../../../support/bytes.js";
import { BadFileError, LimitError, NotDataError } from "../../../support/errors.js";
import { LIMITS, pastLimit } from "../../limits.js";
import type { BatchRequest, Provenance, ReadOptions } from "../../reader.js";
import { refuseConflict } from "../documents/conflicts.js";
import { maybeData } from "../documents/evidence.js";
import { admit, isOneRecord, readTables, type Source, tableBatches } from "../documents/index.js";
import { type Document, findTables } from "../documents/tables.js";
import { hasToolKeys, isInDataFolder, isToolFile, toolFile } from "../documents/tools.js";
import { readRecords } from "../json/table.js";
import { FileText, textOf } from "../json/text.js";
import type { BareBooleans } from "./bare-booleans.js";

const TOP_KEY = /^["']?([\w$-]+)["']?:/gm;

type YamlSource = Source & { bare: BareBooleans };

/** Past the limit, only the start. */
async function wholeText(file: FileText): Promise<{ yaml: string; isCut: boolean }> {
  const parts: string[] = [];
  let length = 0;
  for await (const chunk of file.chunks()) {
    length += chunk.length;
    if (length > LIMITS.yamlBytes.most) return { yaml: parts[0] ?? "", isCut: true };
    parts.push(chunk.toString());
  }
  return { yaml: parts.join(""), isCut: false };
}

async function asJson(yaml: string): Promise<YamlSource> {
  const { json, bare } = (await import("./to-json.js")).yamlAsJson(yaml);
  const bracket = /^\s*([[{])/.exec(json[0]?.toString("latin1") ?? "")?.[1];
  if (!bracket) throw new NotDataError("It is a single value, not a table. YAML data is a list of records.");
  return { format: "yaml", text: textOf(...json), isList: bracket === "[", bare };
}

async function open(yaml: string, options: ReadOptions, provenance: Provenance): Promise<[YamlSource, Document]> {
  const source = await asJson(yaml);
  const document = (await findTables(source.text, source.isList, options)) as Document;
  if (!isOneRecord(document, source, provenance)) admit(document, source, provenance);
  return [source, document];
}

export async function read(bytes: ByteSource, options: ReadOptions, found?: Provenance): Promise<Scan[]> {
  const provenance = found ?? { mustBeData: false };
  const { mustBeData, path = "", root } = provenance;
  if (!mustBeData && (!provenance.documents || isToolFile(path, root))) throw toolFile();
  const file = new FileText(bytes, options.encoding, false);
  const { yaml, isCut } = await wholeText(file);
  // Most YAML is a tool's, and this spares it the parser.
  const topKeys = Array.from(yaml.slice(0, LIMITS.complexYaml.most).matchAll(TOP_KEY), ([, key = ""]) => key);
  if (!mustBeData && hasToolKeys(topKeys, true)) throw toolFile();
  if (isCut) throw pastLimit("yamlBytes", "Split it, or write it as JSON.");
  /** Templates and other dialects are no valid YAML, and must not fail a run that only came across them. */
  const excuse = (error: unknown): never => {
    if (mustBeData || !(error instanceof BadFileError) || error instanceof NotDataError) throw error;
    const mayBeTable = isInDataFolder(path) || topKeys.length === 0 || yaml.length > LIMITS.complexYaml.most;
    if (error instanceof LimitError && mayBeTable) throw error;
    throw isInDataFolder(path) ? maybeData(`Line ${error.line ?? 1}: ${error.message}`) : toolFile();
  };
  await refuseConflict(yaml, (ours) => open(ours, options, provenance).catch(excuse));

  const [source, document] = await open(yaml, options, provenance).catch(excuse);
  await file.requireUnicode();
  const scans = isOneRecord(document, source, provenance)
    ? [await readRecords(source.text, options)]
    : await readTables(source, document, options);
  for (const { schema } of scans) source.bare.mark(schema.columns);
  return scans.map(({ schema, layout, ...scan }) => ({
    ...scan,
    schema: { ...schema, format: "yaml" },
    layout: { ...layout, format: "yaml", encoding: file.encoding },
  }));
}

export async function* batches(bytes: ByteSource, schema: Schema, options: BatchRequest): AsyncGenerator<Batch> {
  const source = await asJson((await wholeText(new FileText(bytes, options.encoding, false))).yaml);
  const isWhole = schema.table === undefined && !source.isList;
  const document = isWhole ? await findTables(source.text, false, { expected: schema.columns }) : undefined;
  yield* document?.isExpectedRecord
    ? (await import("../json/batches.js")).readBatches(source.text, schema, options)
    : tableBatches(source, schema, options);
}
