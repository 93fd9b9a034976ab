import type { Layout, LeftOut, ObservedLayout } from "./layout.js";
import type { Scan } from "./scan.js";
import type { Column, TypeName } from "./types.js";

export interface DescribedColumn {
  name: string;
  type: TypeName;
  nullable: boolean;
  fields?: DescribedColumn[];
}

interface DescribedTable {
  columns: DescribedColumn[];
  /** How a text file or a sheet is written. */
  layout?: Layout;
  /** The lines around the table that were not read as data. */
  leftOut?: LeftOut[];
}

export interface Dialect {
  delimiter: string;
  quote: string;
  encoding: string;
  /** 1-based; 0 for a file without a header. */
  headerLine: number;
}

/** What `schema` prints. For a file with several tables, `columns` is the first one's and `tables` has them all. */
export interface SchemaDocument extends DescribedTable {
  format: string;
  table?: string;
  dialect?: Dialect;
  tables?: (DescribedTable & { name: string })[];
}

const described = (columns: Column[]): DescribedColumn[] =>
  columns.map(({ name, type, nullable, fields }) => ({
    name,
    type,
    nullable,
    ...(fields && { fields: described(fields) }),
  }));

function describedTable({ schema, layout: observed, leftOut }: Scan): DescribedTable {
  const { examples: _examples, contradicts: _contradicts, quote: _quote, gaps: _gaps, ...layout } = observed ?? {};
  return { columns: described(schema.columns), ...(observed && { layout }), ...(leftOut && { leftOut }) };
}

function dialectOf({ delimiter, quote = '"', encoding = "", header = 0 }: ObservedLayout = {}): Dialect | undefined {
  if (delimiter === undefined) return undefined;
  return { delimiter, quote, encoding: /^(ascii|utf-8)/.test(encoding) ? "utf-8" : encoding, headerLine: header };
}

export function describe(scans: Scan[]): SchemaDocument | undefined {
  const [first] = scans;
  if (!first) return undefined;
  const { format, table } = first.schema;
  const dialect = dialectOf(first.layout);
  const tables = scans.map((scan) => ({ name: scan.schema.table ?? "", ...describedTable(scan) }));
  return {
    format,
    ...(table !== undefined && { table }),
    ...describedTable(first),
    ...(dialect && { dialect }),
    ...(scans.length > 1 && { tables }),
  };
}
