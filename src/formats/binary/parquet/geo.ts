// GeoParquet 1.x keeps geometries as plain bytes, and names them under the footer's `geo` key. Version 2 has a type.
import type { Scan } from "../../../model/scan.js";
import { type Column, cleanName } from "../../../model/types.js";
import { obtain } from "../../../support/collections.js";
import { Memo } from "../memo.js";
import type { Footer } from "./footer.js";
import type { KnownSchema } from "./known.js";

/** Longitude and latitude on WGS 84, which both versions assume. EPSG:4326 is the same, as they fix the axes' order. */
const DEFAULT_CRS = "OGC:CRS84";
const UNKNOWN_CRS = "unknown";

interface Described {
  encoding?: unknown;
  edges?: unknown;
  crs?: unknown;
}

function parsed(text: string | undefined) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/** One name for a reference system, whether it is given as PROJJSON, as WKT or by its code. */
function crsName(crs: unknown): string {
  if (crs === undefined) return DEFAULT_CRS;
  const given = typeof crs === "string" && crs.trim().startsWith("{") ? parsed(crs) : crs;
  const id = given?.id ?? given?.ids?.[0];
  const text = id
    ? `${id.authority}:${id.code}`
    : typeof given === "string"
      ? given
      : String(given?.name ?? UNKNOWN_CRS);
  const code = text.replace(/^.*(?:ID|AUTHORITY)\["(\w+)", ?"?(\w+)"?\]\]\s*$/s, "$1:$2").replace(/^srid:/i, "EPSG:");
  return /^(|EPSG:4326|OGC:CRS84)$/i.test(code) ? DEFAULT_CRS : code === "EPSG:0" ? UNKNOWN_CRS : code;
}

/** A version 2 type's own reference system. It may name the footer's key that holds it. */
function declaredCrs(crs: string | undefined, footer: Footer): string {
  const key = /^projjson:(.*)$/s.exec(crs ?? "")?.[1];
  return crsName(key === undefined ? crs : (footer.value(key) ?? null));
}

function geoColumns(schema: KnownSchema, footer: Footer): Map<string, Partial<Column>> {
  const described = Object.entries<Described | null>(parsed(footer.value("geo"))?.columns ?? {});
  const byName = new Map(described.map(([name, about]) => [cleanName(name), about]));
  const found = new Map<string, Partial<Column>>();
  for (const column of schema.mayBeGeometry) {
    const about = byName.get(column.name);
    const logical = schema.layout.nodes.get(column)?.element.logical_type;
    if (logical?.type === "GEOMETRY" || logical?.type === "GEOGRAPHY") {
      found.set(column.name, { crs: about ? crsName(about.crs) : declaredCrs(logical.crs, footer) });
    } else if (about?.encoding === "WKB") {
      found.set(column.name, { type: about.edges === "spherical" ? "Geography" : "Geometry", crs: crsName(about.crs) });
    }
  }
  return found;
}

const variants = new WeakMap<Scan["schema"], Memo<Scan["schema"]>>();

/** What to make of the scans of a file whose whole footer is at hand. Files that agree still share one `Schema`. */
export function geometriesIn(known: KnownSchema, footer: Footer): ((scan: Scan) => Scan) | undefined {
  const found = geoColumns(known, footer);
  if (found.size === 0) return undefined;
  return ({ schema, ...rest }) => ({
    ...rest,
    schema: obtain(variants, schema, () => new Memo()).get(JSON.stringify([...found]), () => ({
      ...schema,
      columns: schema.columns.map((column) =>
        found.has(column.name) ? { ...column, ...found.get(column.name) } : column,
      ),
    })),
  });
}
