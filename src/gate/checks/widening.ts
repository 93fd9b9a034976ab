import type { Widening } from "../../model/contract.js";
import { decimalParts, isTimestamp, type TypeName } from "../../model/types.js";

const isLaterIn = (chain: TypeName[], from: TypeName, to: TypeName): boolean =>
  chain.includes(from) && chain.indexOf(to) > chain.indexOf(from);

const DELTA_INTEGERS = ["Int8", "Int16", "Int32", "Int64"];

function icebergWidens(from: TypeName, to: TypeName): boolean {
  const [before, after] = [decimalParts(from), decimalParts(to)];
  if (before && after) return after.scale === before.scale && after.precision > before.precision;
  return isLaterIn(["Int32", "Int64"], from, to) || isLaterIn(["Float32", "Float64"], from, to);
}

function deltaWidens(from: TypeName, to: TypeName): boolean {
  const isInteger = DELTA_INTEGERS.includes(from);
  const before = isInteger ? { precision: from === "Int64" ? 20 : 10, scale: 0 } : decimalParts(from);
  const after = decimalParts(to);
  if (before && after) {
    const moreScale = after.scale - before.scale;
    return moreScale >= 0 && after.precision - before.precision >= moreScale;
  }
  if (to === "Float64") return from === "Float32" || (isInteger && from !== "Int64");
  if (from === "Date32") return isTimestamp(to) && !to.includes("UTC");
  return isLaterIn(DELTA_INTEGERS, from, to);
}

function avroWidens(from: TypeName, to: TypeName): boolean {
  const isBytesAndText = (from === "Utf8" && to === "Binary") || (from === "Binary" && to === "Utf8");
  return isBytesAndText || isLaterIn(["Int32", "Int64", "Float32", "Float64"], from, to);
}

const ENGINES = { none: () => false, iceberg: icebergWidens, delta: deltaWidens, avro: avroWidens };

/** Can a consumer on this engine go on reading a column whose type has changed so? */
export function widens(engine: Widening, from: TypeName, to: TypeName): boolean {
  return ENGINES[engine](from, to);
}
