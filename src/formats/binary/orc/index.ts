import { comparedColumns } from "../../../model/batch.js";
import { PROFILE_LIMITS, type Profile, UNREAD } from "../../../model/profile.js";
import type { Scan } from "../../../model/scan.js";
import type { Column } from "../../../model/types.js";
import type { ByteSource } from "../../../support/bytes.js";
import { GateError } from "../../../support/errors.js";
import type { ReadOptions } from "../../reader.js";
import { asDamage, sharedSchema } from "../columns.js";
import { type Nulls, nullsOf, unprovenRequired, wantingNulls, withNulls } from "../nulls.js";
import { type Footer, readFooter } from "./footer.js";
import { numbers } from "./protobuf.js";
import { layOut } from "./schema.js";

const Statistics = { VALUES: 1, HAS_NULL: 10 } as const;

export async function read(source: ByteSource, options: ReadOptions): Promise<Scan[]> {
  try {
    const footer = await readFooter(source);
    const { root, ids } = layOut(footer.types);
    const columns = root.type === "Struct" ? (root.fields ?? []) : [root];
    const proven = provenNulls(footer, ids, wantingNulls(columns, options));
    const proved = withNulls(columns, (column) => proven.get(column));
    const counted = withNulls(columns, (column) => (proven.has(column) ? "none" : undefined));
    const [unproven] = footer.rows === 0 ? [] : unprovenRequired(counted, options.expected ?? []);
    if (unproven) {
      throw new GateError(
        `"${unproven.map(({ name }) => name).join(".")}" is required, but the ORC file has no statistics on its nulls, and driftgate does not read ORC rows. Write it with statistics, or store it as Parquet.`,
      );
    }
    return sharedSchema("orc", proved);
  } catch (error) {
    throw asDamage("ORC", error);
  }
}

/** ORC's rows are not read. Its footer counts them, and each column's values. */
export async function profile(source: ByteSource): Promise<Profile> {
  const { rows, types, statistics } = await readFooter(source);
  if (rows === undefined) return UNREAD;
  const { root, ids } = layOut(types);
  const all = comparedColumns({ format: "orc", columns: root.type === "Struct" ? (root.fields ?? []) : [root] });
  const plain = all.filter(({ type, isRepeated }) => type !== "Struct" && !isRepeated).slice(0, PROFILE_LIMITS.columns);
  const columns = plain.map(({ name, type, path }) => {
    const message = statistics[ids.get(path.at(-1) as Column) ?? -1];
    const values = message && numbers(message)[Statistics.VALUES];
    return { name, type, nulls: values === undefined ? undefined : Math.max(0, rows - values) };
  });
  return { rows, columns, keys: [], sampledRows: [], coverage: "footer" };
}

function provenNulls(footer: Footer, ids: Map<Column, number>, columns: Column[]): Map<Column, Nulls> {
  const proven = new Map<Column, Nulls>();
  /** `places` is how many values the column would have without nulls of its own, where that is known. */
  const countNulls = (column: Column, places: number | undefined): void => {
    const message = footer.statistics[ids.get(column) ?? -1];
    const { [Statistics.VALUES]: values, [Statistics.HAS_NULL]: hasNull } = message ? numbers(message) : [];
    if (values === undefined) return;
    // Some writers set has_null for a null parent too, so in a struct only the counts can tell.
    const nulls = hasNull === 0 ? 0 : places === undefined ? hasNull : places - values;
    if (nulls !== undefined && nulls >= 0) proven.set(column, nullsOf(nulls, values));
    if (column.type === "Union") return;
    for (const field of column.fields ?? []) countNulls(field, column.type === "Struct" ? values : undefined);
  };
  for (const column of columns) countNulls(column, footer.rows);
  return proven;
}
