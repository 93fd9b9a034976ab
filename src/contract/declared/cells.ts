// What a file's header and single cells break: fields that are missing, types, `required` and lengths.
import { changeOf } from "../../gate/checks/index.js";
import type { Change } from "../../model/report/change.js";
import { cleanName } from "../../model/types.js";
import { stableHash } from "../../support/hash.js";
import { count, shorten } from "../../support/text.js";
import { TEXT } from "./cell-types.js";
import type { Bound, DeclaredFile } from "./rows.js";
import type { Declaration, Locate } from "./table.js";

/** Past this many different values at fault in a column, only their number is compared with the base's. */
const MOST_COMPARED = 100_000;

/** A way in which one file breaks one declaration. */
export interface Fault {
  path: string;
  change: Change;
  at: Locate;
  /** How many rows are at fault, and the values that they have. */
  size: number;
  values: string[];
  /** Most of the file's rows are at fault, which shows that the declaration is wrong. */
  isInMostRows?: boolean;
}

export function headerFaults({ table, scan, bound, isByPosition, isText }: DeclaredFile): Fault[] {
  const { fields, fieldsMatch, at } = table;
  const { columns } = scan.schema;
  const faults: Fault[] = [];
  const add = (change: Change, where: Locate) =>
    faults.push({ path: scan.path, change, at: where, size: 1, values: [] });
  // The records of a document have only the keys that they need, in any order.
  if (fieldsMatch === "partial" || !(isText || scan.schema.format === "xlsx")) return faults;
  const spelled = (name: string) => cleanName(name).toLowerCase();
  const taken = new Set(Array.from(bound.values(), ({ place }) => place));
  const isRepeated = (name: string) => fields.filter((field) => field.name === name).length > 1;
  for (const { name, types, at: own } of fieldsMatch === "superset" ? [] : fields) {
    const column = bound.get(name)?.column;
    if (column && (isByPosition || spelled(column.name) === spelled(name) || isRepeated(name))) continue;
    add(
      changeOf("DROPPED_COLUMN", { column_name: name, expected_type: types[0]?.type, renamed_to: column?.name }),
      own,
    );
  }
  const isOneToOne = fields.length === columns.length && fields.some(({ name }) => isRepeated(name));
  for (const [place, { name, type }] of fieldsMatch === "subset" || isOneToOne ? [] : columns.entries()) {
    const detail = "The schema has no field for it.";
    if (!taken.has(place))
      add(changeOf("NEW_COLUMN", { column_name: name, actual_type: type, severity: "breaking", detail }), at);
  }
  const inOrder = fields.flatMap(({ name }) => (isRepeated(name) ? [] : (bound.get(name) ?? [])));
  const moved = inOrder.find(({ place }, index) => place > (inOrder[index + 1]?.place ?? place));
  if (moved && fieldsMatch === "exact") {
    const detail = `The columns are not in the order of the schema's fields, so "${moved.field.name}" is read from another one.`;
    add(changeOf("COLUMN_ORDER", { severity: "breaking", detail }), at);
  }
  return faults;
}

/** The cells of one column that fail one test. */
class BadCells {
  size = 0;
  first: { line: number | undefined; value: string } | undefined;
  readonly values = new Set<string>();

  add(value: string, line: number | undefined): void {
    this.size++;
    this.first ??= { line, value };
    if (this.values.size < MOST_COMPARED) this.values.add(value);
  }
}

function changeFor(declaration: Declaration | undefined, { field, type, column }: Bound, bad: BadCells): Change {
  const { size, first, values } = bad;
  const value = first?.value.trim() ? shorten(first.value, 60) : undefined;
  const facts = {
    ...{ column_name: field.name, line: first?.line, value },
    severity: declaration?.onlyWarns ? ("warning" as const) : ("breaking" as const),
    // It ties a waiver to these values, so that one more still fails.
    fingerprints: [`cells-${size}-${stableHash([...values].sort().join("\n")).toString(16)}`],
  };
  if (!declaration) {
    const detail = `It is declared as ${type.name}.`;
    const actual_type = column.type === type.type ? "Utf8" : column.type;
    return changeOf("DATA_TYPE_MUTATION", {
      ...facts,
      fingerprints: undefined,
      expected_type: type.type,
      actual_type,
      misfits: size,
      detail,
    });
  }
  if (!("length" in declaration)) return changeOf("NULL_IN_REQUIRED_COLUMN", { ...facts, violations: size });
  const detail = `A value must have at ${declaration.kind === "minLength" ? "least" : "most"} ${count(declaration.length, "character")}.`;
  return changeOf("CONSTRAINT_VIOLATION", { ...facts, constraint: declaration.kind, violations: size, detail });
}

/** Gives each column that may have several types the first that all its values fit. */
export async function inferTypes(file: DeclaredFile): Promise<void> {
  const open = [...file.bound.values()].filter(({ field }) => field.types.length > 1);
  const left = open.map(({ field }) => field.types);
  for await (const batch of open.length > 0 ? file.batches(open.map(({ place }) => place)) : []) {
    for (const [index, bound] of open.entries()) {
      const vector = batch.column(index);
      let types = left[index] ?? [];
      for (let cell = 0; cell < batch.rows && types.length > 1; cell++) {
        const text = file.textOf(vector, cell, bound);
        if (text !== null && !bound.field.isNull(text)) types = types.filter(({ cast }) => cast(text) !== undefined);
      }
      left[index] = types;
    }
  }
  for (const [index, bound] of open.entries()) {
    const types = left[index] ?? [];
    // Every type fits a column without values.
    bound.type = types.length === bound.field.types.length ? { ...TEXT, name: "any" } : (types[0] ?? TEXT);
  }
}

/** One pass over the columns that have something to meet. Gives the number of rows too, if it had to read them. */
export async function cellFaults(file: DeclaredFile): Promise<{ faults: Fault[]; rows: number }> {
  const tasks = [...file.bound.values()].flatMap((bound) => {
    const own = file.table.declarations.filter(({ fields }) => fields[0] === bound.field.name);
    const required = own.flatMap((each) => (each.kind === "required" ? { each, bad: new BadCells() } : []));
    const lengths = own.flatMap((each) => ("length" in each ? { each, bad: new BadCells() } : []));
    const isTyped = bound.field.types.length === 1 && bound.type.cast !== TEXT.cast;
    return isTyped || own.length > 0 ? { bound, required, lengths, misfits: new BadCells() } : [];
  });
  let rows = 0;
  for await (const batch of tasks.length > 0 ? file.batches(tasks.map(({ bound }) => bound.place)) : []) {
    rows += batch.rows;
    for (const [index, { bound, required, lengths, misfits }] of tasks.entries()) {
      const vector = batch.column(index);
      for (let cell = 0; cell < batch.rows; cell++) {
        const text = file.textOf(vector, cell, bound);
        if (text === null || bound.field.isNull(text)) {
          for (const { each, bad } of required)
            if (!(each.onlyEmpty && text)) bad.add(text ?? "", batch.lineOf?.(cell));
          continue;
        }
        const value = file.cast(text, vector.tags[cell], bound);
        if (value === undefined) misfits.add(text, batch.lineOf?.(cell));
        for (const { each, bad } of value === undefined ? [] : lengths) {
          const over = [...(value as string)].length - each.length;
          if (each.kind === "minLength" ? over < 0 : over > 0) bad.add(text, batch.lineOf?.(cell));
        }
      }
    }
  }
  const faults = tasks.flatMap(({ bound, required, lengths, misfits }) =>
    [{ each: undefined, bad: misfits }, ...required, ...lengths]
      .filter(({ bad }) => bad.size > 0)
      .map(({ each, bad }) => ({
        ...{ path: file.scan.path, change: changeFor(each, bound, bad), at: each?.at ?? bound.field.at },
        ...{ size: bad.size, values: [...bad.values] },
      })),
  );
  return { faults, rows };
}
