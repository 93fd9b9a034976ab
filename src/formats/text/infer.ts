import { type Column, type Field, isTimestamp, type ReadWarning, type TypeName } from "../../model/types.js";
import { DATED, inferType, Kind, mergeValues, NO_VALUES, type Values } from "../../model/values.js";
import type { Convention } from "./parsed-value.js";
import { type ColumnStats, SURE_DECIMAL_COMMAS, type ValueStats } from "./value-stats.js";

export interface TextColumn extends Column {
  /** How `records` must read its values; 0 if absent. */
  reading?: Convention;
  /** Its values mean two things. The type may be sure all the same, but a rule on this column would be guessing. */
  ambiguity?: ReadWarning;
}

export interface NamedStats {
  name: string;
  stats: ColumnStats;
}

export interface ReadHints {
  expected?: readonly Field[];
  /** Semicolons come from the countries of the decimal comma, and commas from the others. */
  delimiter?: string;
  /** About how many rows the table has. */
  rows?: number;
}

const NUMERIC = Kind.WHOLE | Kind.FRACTION | Kind.FLOAT;

/** Picks each column's reading: by its own values, else by those of its table's other columns, else by custom. */
export function inferColumns(
  columnStats: readonly NamedStats[],
  hints: ReadHints = {},
): { columns: TextColumn[]; warnings: ReadWarning[] } {
  const conventions = new Conventions(columnStats, hints);
  const columns = columnStats.map(({ name, stats }): TextColumn => {
    const { reading, ambiguity } = stats.fork ? conventions.choose(name, stats) : SURE[0];
    const { values, examples } = stats.readings[reading];
    const column: TextColumn = { name, type: typeOf(values), nullable: true, values, examples };
    if (reading) column.reading = reading;
    if (ambiguity) column.ambiguity = ambiguity;
    if (stats.nullMarkers?.size && column.type !== "Utf8")
      column.nullMarkers = Array.from(stats.nullMarkers, ([marker, line]) => ({ marker, line }));
    conventions.warnOf(column);
    return column;
  });
  return { columns, warnings: conventions.warnings };
}

interface Choice {
  reading: Convention;
  ambiguity?: ReadWarning;
}

const SURE: [Choice, Choice] = [{ reading: 0 }, { reading: 1 }];

class Conventions {
  readonly warnings: ReadWarning[] = [];
  /** By reading: the kinds of the columns that make sense only when read that way. */
  private readonly proven: [number, number] = [0, 0];
  private expectedTypes?: Map<string, string>;

  constructor(
    columnStats: readonly NamedStats[],
    private readonly hints: ReadHints,
  ) {
    for (const { stats } of columnStats) {
      if (!stats.fork) continue;
      const [first, second] = stats.readings;
      if (isTyped(first) === isTyped(second) || this.hasFewCommas(stats)) continue;
      const reading = isTyped(first) ? 0 : 1;
      this.proven[reading] |= stats.readings[reading].values.kinds;
    }
  }

  choose(name: string, stats: ColumnStats): Choice {
    const [first, second] = stats.readings;
    if (second.values.kinds & DATED && !(first.values.kinds & DATED) && first.values.kinds & (NUMERIC | Kind.PADDED)) {
      const expected = this.expectedType(name);
      const isDate = expected ? expected.startsWith("Date") || isTimestamp(expected) : isTyped(second);
      if (isDate || isTyped(first)) return SURE[isDate ? 1 : 0];
    }
    // In a comma-separated file with no decimal comma, 192.168.100.200 is an address and not a number.
    const hasNoComma = !((this.proven[1] | second.values.kinds) & (Kind.FRACTION | Kind.FLOAT));
    const usesCommas = (this.hints.delimiter ?? ",") === ",";
    if (usesCommas && hasNoComma && second.values.kinds & Kind.WHOLE) return SURE[0];
    if (!isTyped(first) && this.hasFewCommas(stats) && !this.isFractional(name)) return SURE[0];
    if (isTyped(first) !== isTyped(second)) return SURE[isTyped(first) ? 0 : 1];
    if (!isTyped(first)) return SURE[textFrom(second) > textFrom(first) ? 1 : 0];
    return first.values.kinds & DATED ? this.chooseDateOrder(name, stats) : this.chooseDecimalMark(name, stats);
  }

  private isFractional(name: string): boolean {
    return (this.proven[1] & Kind.FRACTION) !== 0 || /^(Float|Decimal)/.test(this.expectedType(name) ?? "");
  }

  /** A few values like `2,2` among whole numbers are lists, except between semicolons, where decimal commas are at home. */
  private hasFewCommas({ decimalCommas, readings }: ColumnStats): boolean {
    const { delimiter, rows = 0 } = this.hints;
    const isMixed = (readings[1].values.kinds & Kind.WHOLE) !== 0 && decimalCommas > 0;
    return isMixed && delimiter !== ";" && decimalCommas < SURE_DECIMAL_COMMAS && decimalCommas * 3 < rows;
  }

  /** The type is the same in both orders, so only rules need to hear of the ambiguity. */
  private chooseDateOrder(name: string, { fork }: ColumnStats): Choice {
    const reading = this.provenReading(DATED);
    if (reading !== undefined) return SURE[reading];
    const message =
      `In column "${name}", "${fork?.value}" could have the day or the month first. ` +
      `Set "dateFormat" (--date-format), such as DD/MM/YYYY.`;
    return { reading: 0, ambiguity: { line: fork?.line, message } };
  }

  private chooseDecimalMark(name: string, { fork, readings }: ColumnStats): Choice {
    const proven = this.provenReading(NUMERIC);
    if (proven !== undefined) return SURE[proven];
    const hasComma = fork?.value.includes(",") === true;
    const usesSemicolons = this.hints.delimiter === ";";
    const expectsWhole = /^U?Int\d/.test(this.expectedType(name) ?? "");
    // A writer of fractions that always gives three decimals would not write a bare 7 beside 1.200.
    const looksGrouped = expectsWhole || (!this.expectedType(name) && (readings[0].values.kinds & Kind.WHOLE) !== 0);
    if (!hasComma && !usesSemicolons && !looksGrouped) return SURE[0];
    const isWhole = usesSemicolons ? expectsWhole : hasComma;
    const message =
      `In column "${name}", "${fork?.value}" could be a whole number or a fraction, and was read as ` +
      `${isWhole ? "a whole number" : "a fraction"}. Set "decimal" (--decimal) to "." or "," to decide.`;
    const ambiguity = { line: fork?.line, message };
    this.warnings.push(ambiguity);
    return { reading: hasComma === isWhole ? 0 : 1, ambiguity };
  }

  warnOf({ name, type, values, examples }: Column): void {
    if (!values || !(values.kinds & Kind.OVER_63) || !(this.expectedType(name) ?? type).startsWith("Float")) return;
    const message =
      `Column "${name}" holds a whole number beyond Int64, which a float would round. ` +
      "Give the column a Decimal type or Utf8 in the contract.";
    this.warnings.push({ line: examples?.find(({ kinds }) => kinds & Kind.OVER_63)?.line, message });
  }

  private provenReading(kinds: number): Convention | undefined {
    const [first, second] = this.proven.map((proven) => (proven & kinds) !== 0);
    if (first === second) return undefined;
    return first ? 0 : 1;
  }

  private expectedType(name: string): string | undefined {
    this.expectedTypes ??= new Map(this.hints.expected?.map((field) => [field.name, field.type]));
    return this.expectedTypes.get(name);
  }
}

const typesByKinds = new Map<number, TypeName>();

/** `inferType`, remembered: short of huge numbers, the kinds alone decide. */
function typeOf(values: Values): TypeName {
  const known = typesByKinds.get(values.kinds);
  if (known) return known;
  const type = inferType(values);
  if (!(values.kinds & Kind.OVER_63)) typesByKinds.set(values.kinds, type);
  return type;
}

const isTyped = ({ isText, values }: ValueStats): boolean =>
  !isText && typeOf(values) !== "Utf8" && typeOf(values) !== "Json";

/** The line from which the column is text under this reading. The later reading blames the right value. */
function textFrom(stats: ValueStats): number {
  let values = NO_VALUES;
  for (const example of stats.examples) {
    values = mergeValues(values, example);
    if (values.kinds & Kind.TEXT || inferType(values) === "Utf8") return example.line;
  }
  return 0;
}
