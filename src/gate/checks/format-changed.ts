import { byName, columnsOf, nameKey } from "../../model/columns.js";
import {
  columnLayout,
  type Layout,
  type ObservedLayout,
  SPELLED_ASPECTS,
  type SpelledAspect,
} from "../../model/layout.js";
import type { TableScan } from "../../model/scan.js";
import type { Column } from "../../model/types.js";
import { DATED, fits, Kind } from "../../model/values.js";
import { someOf } from "../../support/text.js";
import { always, type Check, type Difference } from "./check.js";
import type { ColumnSpec, Expectation } from "./expectation.js";
import { headerName, type LayoutChange, layoutChanges, newSpelling, spellingsOf } from "./layout-changes.js";
import { columnAt } from "./match.js";

const SUBJECTS: Record<string, string> = {
  delimiter: "The delimiter was",
  encoding: "The encoding was",
  records: "The records were written as",
  header: "The header was",
  footer: "Below the table there was",
  name: "The name was written",
  date: "Dates were written as",
  number: "Numbers were written as",
};

/** The finding for one aspect, in a sentence that gives it before and after. */
export function describeChange(change: LayoutChange, more = ""): Difference {
  const { aspect, from, to } = change;
  const [was, now] = [from, to].map((text) => (/^(delimiter|name|number)$/.test(aspect) ? visible(text) : text));
  return { ...change, detail: `${SUBJECTS[aspect]} ${was}; now ${now}.${more}` };
}

const visible = (text: string): string =>
  JSON.stringify(text).replace(
    /[\u00a0\u2000-\u200f\u202a-\u202f\u2060\ufeff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export const formatChanged: Check = {
  id: "FORMAT_CHANGED",
  meaning: "A file has the same columns but is written another way, which its readers may not expect.",
  example: "`id,town` becomes `id;town`.",
  fix: "Save the file as it was saved before, or adapt its readers and run `driftgate update`.",
  severity: always("warning", { peers: "off" }),
  perFile: true,
  run(expected, actual) {
    const { layout: is } = actual;
    const { layout: was, overrides = {} } = expected;
    if (!is) return [];
    const pinned = is.contradicts ? [contradiction(is, is.contradicts)] : [];
    if (!was || (was.format ?? is.format) !== is.format) return pinned;
    // A pin says how the files are to be written, so what was once observed no longer matters.
    const changes = layoutChanges(was, is).filter(
      ({ aspect, to }) => !(aspect in overrides && to !== "utf-8-bom") && aspect !== is.contradicts?.aspect,
    );
    const lineOf = (aspect: string) =>
      aspect === "header"
        ? is.header || undefined
        : aspect === "footer"
          ? actual.leftOut?.at(-1)?.firstLine
          : undefined;
    return [
      ...pinned,
      ...changes.map((change) => ({
        ...describeChange(change),
        line: lineOf(change.aspect),
        // Every reader now takes the first row for the names.
        ...(change.aspect === "header" && is.header === 0 && { severity: "breaking" as const }),
      })),
      ...(was.format && (was.columns || is.columns)
        ? SPELLED_ASPECTS.flatMap((aspect) => respelled(aspect, expected, was, actual, is))
        : []),
      ...newNullMarkers(expected, actual),
      ...newLineEnds(expected, is),
      ...lostFirstPlace(expected, actual),
    ];
  },
};

const markersOf = ({ nullMarkers = [] }: Column): string[] => nullMarkers.map(({ marker }) => marker);

/** Most readers take a workbook's first sheet. One that is put first for each new day or year is meant for them. */
function lostFirstPlace({ history = [] }: Expectation, { sheets: [first] = [], schema }: TableScan): Difference[] {
  const old = history.at(-1)?.sheets ?? [];
  if (
    old[0] !== schema.table ||
    first === undefined ||
    first === schema.table ||
    (!old.includes(first) && /\d/.test(first))
  )
    return [];
  const detail = `It was the first sheet, and "${first}" is now. A reader that names no sheet gets that one.`;
  return [{ aspect: "sheet", from: schema.table, to: first, detail }];
}

/**
 * Readers differ in the markers that they know. A first one only informs, until a reader is found that does not know it.
 * Where the column had nulls before, they were written in a way that its readers did know.
 */
function newNullMarkers({ history = [] }: Expectation, actual: TableScan): Difference[] {
  return actual.schema.columns.flatMap((column) => {
    const old = column.nullMarkers
      ? history.flatMap(({ schema }) => schema.columns.filter(({ name }) => name === column.name))
      : [];
    const known = [...new Set(old.flatMap(markersOf))];
    const added = column.nullMarkers?.filter(({ marker }) => !known.includes(marker)) ?? [];
    if (added.length === 0 || column.type === "Null" || !old.some(({ type }) => type !== "Utf8" && type !== "Null"))
      return [];
    const to = added.map(({ marker }) => marker).join(" and ");
    const detail = `A missing value is now written ${to}. A reader that does not know that marker takes the column for text.`;
    const from = known.join(" and ") || undefined;
    const severity = old.some(({ values }) => (values?.kinds ?? 0) & Kind.NULL) ? "warning" : "notice";
    return { ...columnAt(column.name), aspect: "null", from, to, severity, line: added[0]?.line, detail };
  });
}

/** Most readers take any line end, so this too only informs until one is found that does not. */
function newLineEnds({ history = [] }: Expectation, is: ObservedLayout): Difference[] {
  if (!is.endsLinesWithCr || history.length === 0 || history.some(({ layout }) => layout?.endsLinesWithCr)) return [];
  const detail = "Lines now end with a carriage return alone. polars takes such a file for one line.";
  return [{ aspect: "line-ends", to: "CR", severity: "notice", detail }];
}

/** A pin is a declaration, so a file that contradicts it fails. */
function contradiction(is: Layout, { aspect, pinned }: NonNullable<ObservedLayout["contradicts"]>): Difference {
  const from = aspect === "header" ? headerName(pinned) : (pinned.delimiter ?? "");
  const to = aspect === "header" ? headerName(is) : (is.delimiter ?? "");
  const [was, now] = [from, to].map((text) => (aspect === "header" ? text : visible(text)));
  return {
    aspect,
    from,
    to,
    headerLine: is.header,
    severity: "breaking",
    detail: `"${aspect}" is set to ${was}, but the file has ${now}.`,
  };
}

/** One finding for the aspect, however many columns one re-save has touched. */
function respelled(
  aspect: SpelledAspect,
  expected: Expectation,
  was: Layout,
  actual: TableScan,
  is: ObservedLayout,
): Difference[] {
  const { ignoreCase } = expected.policy;
  const columns = byName(columnsOf(actual.schema), ignoreCase);
  const changed = expected.columns.flatMap((spec) => {
    const column = columns.get(nameKey(spec.name, ignoreCase));
    if (!column || !showsSpelling(aspect, spec, column, is)) return [];
    // Under `ignoreCase`, only what stands around the name counts.
    const known = spellingsOf(was, spec.name, aspect).map((text) =>
      aspect === "name" ? text.replace(spec.name, () => column.name) : text,
    );
    const to = newSpelling(known, spellingsOf(is, column.name, aspect), aspect);
    return to === undefined ? [] : [{ spec, column, from: known.join(" and "), to }];
  });
  const [first, ...others] = changed;
  if (!first) return [];
  const { spec, column, from, to } = first;
  const kinds = aspect === "date" ? DATED : Kind.FRACTION;
  const example =
    aspect === "name"
      ? undefined
      : (is.examples?.find((each) => each.column === column.name && each.spelling === to) ??
        column.examples?.find((example) => example.kinds & kinds));
  const more =
    others.length > 0
      ? ` So too in ${someOf(
          others.map((other) => other.spec.name),
          5,
        )}.`
      : "";
  const line = aspect === "name" ? is.header : example?.line;
  return [{ ...columnAt(spec.name), ...describeChange({ aspect, from, to }, more), line, value: example?.value }];
}

/** A column that is empty, is read as text or has another type has no spelling to compare. */
function showsSpelling(aspect: SpelledAspect, { type }: ColumnSpec, { name, values }: Column, is: Layout): boolean {
  if (aspect === "name") return is.header !== 0;
  if (!values || !fits(values, type)) return false;
  if (aspect === "date") return /^(Date|Timestamp)/.test(type) && (values.kinds & DATED) !== 0;
  const hasMarks = (values.kinds & Kind.FRACTION) !== 0 || columnLayout(is, name)?.number !== undefined;
  return /^(U?Int\d|Float|Decimal)/.test(type) && hasMarks;
}
