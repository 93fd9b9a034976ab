// Takes the values out of a report. Every field that can hold text or a number says here what it holds, and a field
// without a line does not compile. Who may see which values is decided in deliver/visibility.ts.
import type { Grid } from "../grid.js";
import { holdsIdentifier, IDENTIFIER, posingNames } from "./posing-names.js";
import type { DatasetSummary, FileError, HeldFile, IntakeFile, Report, Row } from "./report.js";
import type { ColumnChange, LabelCount, TableChange, ValueChange } from "./table-changes.js";

/** `123-45-6789` becomes `999-99-9999`, and `Ana Ruiz` becomes `Aaa Aaaa`. */
export const shapeOf = (text: string): string =>
  text
    .replace(/\p{M}/gu, "")
    .replace(/\p{N}/gu, "9")
    .replace(/[\p{L}\p{So}]/gu, (letter) => (/\p{Lu}/u.test(letter) ? "A" : "a"));

/** The names that may be values, in the table that is being masked. */
type Posing = ReadonlySet<string> | undefined;

/** What takes a field's place. Nothing leaves it out. */
type Treatment<T> = (given: T, posing: Posing) => T | undefined;
type IsFixed<T> = string extends T ? false : number extends T ? false : [T] extends [boolean | string] ? true : false;
/** Flags, and words from a fixed list, need no line. */
type Fields<T> = {
  [Key in keyof T as IsFixed<NonNullable<T[Key]>> extends true ? never : Key]-?: Treatment<NonNullable<T[Key]>>;
};

const keep = <T>(given: T): T => given;
const drop = (): undefined => undefined;
const value = shapeOf;
const name = (text: string, posing: Posing): string =>
  posing?.has(text) ? shapeOf(text) : holdsIdentifier(text) ? text.replace(IDENTIFIER, shapeOf) : text;
/** After `#` stands the name of a sheet, or a key of a document. */
const path = (text: string): string =>
  text.includes("#") ? text.replace(/#.*/s, (key) => name(key, undefined)) : text;
/** Values stand in the marks of `quoted`, and names in plain ones. So did a JSON fault's text, in older journals. */
const sentence = (text: string, posing: Posing): string =>
  text
    .replace(/“[^”]*|(?<=but found )"(?:[^"\\]|\\.)*"/g, shapeOf)
    .replace(/"([^"]*)"/g, (_, inside: string) => `"${name(inside, posing)}"`);

const each =
  <T>(treat: Treatment<T>) =>
  (list: T[], posing: Posing): T[] => {
    const treated = list.map((item) => treat(item, posing) ?? item);
    return treated.some((item, at) => item !== list[at]) ? treated : list;
  };

/** Gives the very same object if there was nothing to take out. */
const object =
  <T extends object>(fields: Fields<T>) =>
  (given: T, posing: Posing): T => {
    const treatments = fields as Record<string, Treatment<unknown> | undefined>;
    const entries = Object.entries(given);
    const treated = entries.map(([key, old]) => [
      key,
      old === null || old === undefined ? old : (treatments[key] ?? keep)(old, posing),
    ]);
    const isSame = treated.every(([, now], at) => now === entries[at]?.[1]);
    return isSame ? given : Object.fromEntries(treated.filter(([, now]) => now !== undefined));
  };

const ROW: Fields<Row> = {
  dataset: path,
  column_name: name,
  expected_type: keep,
  actual_type: keep,
  files: each(path),
  column_path: each(name),
  key_columns: each(name),
  line: keep,
  value,
  misfits: keep,
  affected_rows: keep,
  renamed_to: name,
  displaced_by: name,
  detail: sentence,
  contract_line: keep,
  setting: keep,
  rule: keep,
  violations: keep,
  flagged_files: keep,
  // A row with few possible values can be guessed from its hash.
  fingerprints: drop,
  aspect: keep,
  from: name,
  to: name,
  constraint: keep,
  declared_at: keep,
  used_by: keep,
  impact: keep,
  role_evidence: keep,
  excused: keep,
  waiver: keep,
};

/** Elsewhere, `from` and `to` are paths and layouts. */
const comparesValues = ({ drift_status, aspect }: Partial<Row>): boolean =>
  drift_status === "VALUE_DRIFT" && aspect !== "gap";

function row(given: Row, posing: Posing): Row {
  const masked = object<Row>(comparesValues(given) ? { ...ROW, from: value, to: value } : ROW)(given, posing);
  if (masked === given && !given.masked) return given;
  const { waiver, ...rest } = masked;
  const isWaiverSafe =
    masked.column_name === given.column_name &&
    masked.files === given.files &&
    !waiver?.rows &&
    given.violations === undefined;
  const column_path = masked.column_name === given.column_name ? rest.column_path : undefined;
  return { ...rest, column_path, waiver: isWaiverSafe ? waiver : undefined, masked: true };
}

const labels = each(object<LabelCount>({ label: value, rows: keep }));
const example = object<ValueChange>({
  key: each((part) => part && value(part)),
  line: keep,
  before: value,
  after: value,
});
const column = object<ColumnChange>({
  name,
  old_name: name,
  old_type: keep,
  type: keep,
  changed: keep,
  nulls: keep,
  pattern: (pattern, posing) => object<typeof pattern>({ name: keep, detail: sentence })(pattern, posing),
  range: drop,
  labels: object({ added: labels, removed: labels, added_count: keep, removed_count: keep }),
  examples: each(example),
  histogram: drop,
});
const tableChange = object<TableChange>({
  file: path,
  old_file: path,
  key: each(name),
  rows: keep,
  sample_rate: keep,
  columns: each(column),
});

const error = object<FileError>({ file: path, reason: sentence, line: keep, dataset: path });
const grid = object<Grid>({
  variants: each(object({ files: each(path) })),
  columns: each((given, posing) => {
    const masked = name(given.name, posing);
    return masked === given.name ? given : { ...given, name: masked };
  }),
  left_out: keep,
});
const dataset = object<DatasetSummary>({
  name: path,
  version: keep,
  owner: keep,
  runbook: keep,
  files: keep,
  variants: keep,
  role_evidence: keep,
  grid,
});
const arrival = object<IntakeFile>({
  file: keep,
  dataset: keep,
  destination: keep,
  same_as: keep,
  replaced: keep,
  record: keep,
  reason: sentence,
});
const heldFile = object<HeldFile>({
  file: keep,
  dataset: keep,
  since: keep,
  reason: sentence,
  line: keep,
  findings: each(row),
  record: keep,
  blocked_by: keep,
  superseded_by: keep,
});

/** A held file's findings come without the table that they were found in. */
function maskHeld(held: HeldFile): HeldFile {
  const named = (id: string) =>
    held.findings.flatMap((each) => (each.drift_status === id ? (each.column_name ?? []) : []));
  return heldFile(held, new Set(named("DROPPED_COLUMN").length > 0 ? named("NEW_COLUMN") : []));
}

/** A shard's state holds findings, errors and the values that gave each column its type. Its names must stay. */
const shardState = (state: unknown): unknown =>
  JSON.parse(JSON.stringify(state), function (this: Partial<Row>, key, given) {
    if (given?.drift_status) return { ...given, fingerprints: undefined, masked: true };
    if (typeof given !== "string") return given;
    if (key === "value" || (comparesValues(this) && (key === "from" || key === "to"))) return value(given);
    return key === "detail" || key === "reason" ? sentence(given, undefined) : given;
  });

/**
 * The report with shapes in place of the values of private files, and the very same report if it holds none. A finding
 * may quote any file of its dataset, so one private file makes all of the dataset private.
 */
export function masked(report: Report, isPrivate: (file: string) => boolean = () => true): Report {
  const datasetOf = new Map<string, string | null>();
  for (const { name, grid } of report.datasets)
    for (const { files } of grid.variants) for (const file of files) datasetOf.set(file, name);
  for (const { files, dataset, in_contract } of report.rows)
    if (!in_contract) for (const file of files) datasetOf.set(file, dataset);
  const privateDatasets = new Set([...datasetOf].flatMap(([file, owner]) => (isPrivate(file) ? [owner] : [])));
  const posing = posingNames(report);
  const allPosing = new Set([...posing.values()].flatMap((names) => [...names]));
  const inDataset =
    <T>(treat: Treatment<T>, ownerOf: (item: T) => string | null) =>
    (item: T) =>
      privateDatasets.has(ownerOf(item)) ? treat(item, posing.get(ownerOf(item))) : item;
  const errors = each<FileError>((item) => (isPrivate(item.file ?? "") ? error(item, allPosing) : item));
  const change = (item: TableChange): TableChange => {
    if (!isPrivate(item.file) && !isPrivate(item.old_file ?? item.file)) return item;
    const names = [item.file, datasetOf.get(item.file) ?? null].flatMap((owner) => [...(posing.get(owner) ?? [])]);
    const treated = tableChange(item, new Set(names));
    return treated === item ? item : { ...treated, masked: true };
  };
  return object<Report>({
    timestamp: keep,
    size: keep,
    version: keep,
    rows: each(inDataset(row, ({ dataset }) => dataset)),
    errors,
    datasets: each(inDataset(dataset, ({ name }) => name)),
    baseline: keep,
    changes: each(change),
    skipped: errors,
    bytes_read: keep,
    updates: each(sentence),
    intake: object({ files: each(arrival), discarded: keep }),
    quarantine: object({ files: each(maskHeld) }),
    impact: keep,
    // It spells out the new names, which may be values.
    patch: (patch) =>
      report.rows.some((each) => each.renamed_to && privateDatasets.has(each.dataset)) ? undefined : patch,
    shard: (shard) =>
      privateDatasets.size > 0 || report.errors.some(({ file }) => isPrivate(file ?? ""))
        ? { ...shard, state: shardState(shard.state) }
        : shard,
  })(report, allPosing);
}

function withoutShapes(given: Row): Row {
  const { value: shape, from, to, ...rest } = given;
  return comparesValues(given) ? rest : { ...rest, from, to, ...(shape !== undefined && { masked: true }) };
}

/** For alerts, tickets, SARIF and JUnit, whose readers may have no access to any of the data. */
export function withoutValues({ changes: _, ...report }: Report): Report {
  const hidden = masked(report);
  return { ...hidden, rows: hidden.rows.map(withoutShapes) };
}

export function heldWithoutValues(held: HeldFile): HeldFile {
  const hidden = maskHeld(held);
  return { ...hidden, findings: hidden.findings.map(withoutShapes) };
}
