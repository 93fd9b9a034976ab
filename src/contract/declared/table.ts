// What another tool's files declare of a table, in one form for every tool. Paths start at the repository's root.
import type { SourceLine } from "../../model/report/uses.js";
import type { TextSettings } from "../../model/settings.js";
import type { TypeName } from "../../model/types.js";

/** Finding a line in JSON takes a second parse, so it waits until there is something to point at. */
export type Locate = () => SourceLine;

/** How the declaring tool reads a cell. */
export interface CellType {
  /** As it is declared, for messages. */
  name: string;
  type: TypeName;
  /** The value, spelled as SQL reads it. Nothing if the text is not of this type. */
  cast(text: string): string | undefined;
}

export interface DeclaredField {
  name: string;
  /** Of several, the column has the first that all its values fit. */
  types: CellType[];
  /** Every value that fits is as good as any other, so how the values looked before says nothing. */
  isTypeExact?: boolean;
  isNull(text: string): boolean;
  at: Locate;
}

export type Literal = string | number | boolean;

export type Demand =
  | { kind: "unique" | "key" }
  /** With `onlyEmpty`, another null marker counts as a value. */
  | { kind: "required"; onlyEmpty?: boolean }
  | { kind: "minLength" | "maxLength"; length: number }
  | { kind: "values"; values: Literal[] }
  | { kind: "min" | "max"; bound: Literal; isExclusive?: boolean }
  /** `pattern` is for RE2. */
  | { kind: "pattern"; pattern: string; written: string }
  /** `table` is a `DeclaredTable.id`. */
  | { kind: "references"; table: string; targetFields: string[] };

export type Declaration = Demand & {
  fields: string[];
  onlyWarns?: boolean;
  /** A cast lies on the way to it, which changes no value if the column holds whole numbers. */
  needsIntegers?: boolean;
  at: Locate;
};

/** Something declared that is not checked, such as `the "wkt" format of shape`. */
export interface Untranslated {
  what: string;
  at: Locate;
}

/** Table Schema's rules for how a header must match the fields. */
export const FIELDS_MATCH = ["exact", "equal", "subset", "superset", "partial"] as const;

export interface DeclaredTable {
  /** Unique in the repository. */
  id: string;
  name: string;
  tool: "dbt" | "table-schema";
  files: string[];
  settings: TextSettings;
  /** Rows that start with this are comments. */
  commentPrefix?: string | undefined;
  commentLines?: number[];
  /** Which table is meant, in a file that holds several. */
  sheet?: string | undefined;
  /** `position` where the file's own names, if it has any, do not count. */
  fieldsMatch: (typeof FIELDS_MATCH)[number] | "position";
  fields: DeclaredField[];
  declarations: Declaration[];
  untranslated: Untranslated[];
  /** Equal for two versions of a table that demand the same. */
  signature: string;
  at: Locate;
}

export const targetsOf = ({ declarations }: DeclaredTable): string[] =>
  declarations.flatMap((each) => (each.kind === "references" ? each.table : []));
