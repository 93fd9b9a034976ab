// JSON that does not open as records do: an envelope, GeoJSON, an object keyed by id, or a list of plain values.
import type { Scan } from "../../../model/scan.js";
import { BadFileError, LimitError, NotDataError } from "../../../support/errors.js";
import type { Provenance, ReadOptions } from "../../reader.js";
import { refuseConflict } from "../documents/conflicts.js";
import { maybeData } from "../documents/evidence.js";
import { admit, isOneRecord, readTables, type Source } from "../documents/index.js";
import { findTables } from "../documents/tables.js";
import { isInDataFolder } from "../documents/tools.js";
import { readRecords } from "./table.js";
import { type FileText, textOf } from "./text.js";

/** Nothing if the file turns out to be one record, or a series of them. */
export async function readDocument(
  file: FileText,
  isList: boolean,
  options: ReadOptions,
  provenance: Provenance,
): Promise<Scan[] | undefined> {
  const source: Source = { format: "json", text: file.chunks, isList };
  const document = await findTables(source.text, isList, options).catch(async (error: unknown) => {
    if (!(error instanceof BadFileError) || provenance.mustBeData) throw error;
    return await explainDamage(error, file, source, options, provenance);
  });
  if (!document || document.isExpectedRecord) return undefined;
  if (isOneRecord(document, source, provenance)) return [await readRecords(source.text, options)];
  admit(document, source, provenance);
  return readTables(source, document, options);
}

/** Damage fails a file that nobody named only if the file is plainly data. */
async function explainDamage(
  damage: BadFileError,
  file: FileText,
  source: Source,
  options: ReadOptions,
  provenance: Provenance,
): Promise<never> {
  const isAmongData = isInDataFolder(provenance.path ?? "") || /\.geojson$/i.test(provenance.path ?? "");
  if (damage instanceof LimitError && isAmongData) throw damage;
  for await (const _ of file.chunks());
  await refuseConflict(Buffer.concat(file.kept ?? []).toString(), async (ours) => {
    const document = await findTables(textOf(Buffer.from(ours)), source.isList, options);
    if (document && !document.isExpectedRecord) admit(document, source, provenance);
  });
  // It may be JSON Lines whose first record is the damaged one.
  const other = await readRecords(source.text, options, { isLines: false, mustBeData: false }).then(
    () => damage,
    (error: unknown) => error,
  );
  throw other instanceof NotDataError && provenance.documents && isAmongData
    ? maybeData(`Line ${damage.line ?? 1}: ${damage.message}`)
    : other;
}
