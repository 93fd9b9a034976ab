// Finds the schema's bytes in a footer, and decodes each distinct run of them once.
import { parquetMetadata } from "hyparquet/src/metadata.js";
import type { Scan } from "../../../model/scan.js";
import type { Column } from "../../../model/types.js";
import { LIMITS } from "../../limits.js";
import { damaged, declaredSchema, tooManyColumns } from "../columns.js";
import { Memo } from "../memo.js";
import { type ColumnTree, layOut } from "./layout.js";
import { type Thrift, Wire } from "./thrift.js";

export interface KnownSchema {
  bytes: Buffer;
  layout: ColumnTree;
  /** Its top-level columns of bytes or geometries. Only a file that has some is searched for the `geo` key. */
  mayBeGeometry: Column[];
  /** What `read` returns when no statistics are wanted. */
  result: [Scan];
}

/** A list column takes three elements, and an element holds about ten values. */
const MOST_ELEMENTS = 3 * LIMITS.columns.most;
const MOST_VALUES = 10 * MOST_ELEMENTS;

const known = new Memo<KnownSchema>();
let latest: KnownSchema | undefined;

/** Reads the footer's schema field, at whose value the cursor stands. */
export function takeSchema(thrift: Thrift): KnownSchema {
  const { bytes, at: start, end } = thrift;
  // Neighbouring files nearly always agree, and the encoding shows its own end: equal bytes are the whole schema.
  const guess = start + (latest?.bytes.length ?? 0);
  if (latest && thrift.type === Wire.LIST && guess <= end && latest.bytes.compare(bytes, start, guess) === 0) {
    thrift.at = guess;
    return latest;
  }
  skipElements(thrift);
  latest = known.get(bytes.toString("latin1", start, thrift.at), () => decode(bytes.subarray(start, thrift.at)));
  return latest;
}

function skipElements(thrift: Thrift): void {
  const length = thrift.structs();
  if (length === 0) throw damaged("Parquet", "its footer has no schema");
  thrift.skipped = 0;
  for (let i = 0; i < length; i++) {
    thrift.skip(Wire.STRUCT);
    if (i > MOST_ELEMENTS || thrift.skipped > MOST_VALUES) throw tooManyColumns();
  }
}

/** hyparquet decodes whole footers only, so it gets one that holds the schema and no row groups. */
function decode(schemaBytes: Buffer): KnownSchema {
  const [before, after] = [Buffer.from([0x15, 2, 0x19]), Buffer.from("\x16\0\x19\x0c\0\0\0\0\0PAR1", "latin1")];
  const footer = Buffer.concat([before, schemaBytes, after]);
  footer.writeUInt32LE(footer.length - 8, footer.length - 8);
  const layout = layOut(parquetMetadata(footer, { geoparquet: false }).schema);
  const bytes = footer.subarray(before.length, -after.length);
  const mayBeGeometry = layout.columns.filter(({ type }) => /^(Binary|Geometry|Geography)$/.test(type));
  return { bytes, layout, mayBeGeometry, result: [{ schema: declaredSchema("parquet", layout.columns) }] };
}
