import { type ColumnLayout, type Layout, SPELLED_ASPECTS, usualSpelling } from "../../model/layout.js";
import type { TableScan } from "../../model/scan.js";
import { DATED, Kind } from "../../model/values.js";
import { groupBy } from "../../support/collections.js";
import { layoutChanges, newSpelling, spellingsOf } from "../checks/layout-changes.js";

const SHOWN_BY = { date: DATED, number: Kind.FRACTION };

type Written = TableScan & { layout: Layout };

/**
 * What a contract records of how its files are written, so that none of them differs from it: what the files of the
 * commonest format agree on, and every spelling that their columns have.
 */
export function recordedLayout(tables: readonly TableScan[]): Layout | undefined {
  const written = tables.filter((table): table is Written => table.layout !== undefined);
  const [usual] = [...groupBy(written, ({ layout }) => layout.format).values()].sort((a, b) => b.length - a.length);
  if (!usual) return undefined;
  const layouts = usual.map(({ layout }) => layout);
  const agreed = (aspect: keyof Layout, ...more: (keyof Layout)[]): Layout => {
    const pick = (layout: Layout): Layout => Object.fromEntries([aspect, ...more].map((key) => [key, layout[key]]));
    const candidates = new Map(layouts.map((layout) => [JSON.stringify(pick(layout)), pick(layout)]));
    const coversAll = (was: Layout) => [...candidates.values()].every((is) => layoutChanges(was, is).length === 0);
    return [...candidates.values()].find((was) => was[aspect] !== undefined && coversAll(was)) ?? {};
  };
  const any = (key: "byPosition" | "units" | "footer" | "shortRows") =>
    layouts.some((layout) => layout[key]) || undefined;
  const layout: Layout = {
    format: layouts[0]?.format,
    ...agreed("delimiter"),
    ...agreed("encoding"),
    ...agreed("records"),
    ...agreed("header", "headerRows", "comments", "units"),
    byPosition: any("byPosition"),
    units: any("units"),
    footer: any("footer"),
    shortRows: any("shortRows"),
    columns: columnLayouts(usual),
  };
  if (layout.encoding === "ascii") layout.encoding = "utf-8";
  return Object.fromEntries(Object.entries(layout).filter(([, value]) => value !== undefined));
}

function columnLayouts(tables: Written[]): Layout["columns"] {
  const unusual = new Set(tables.flatMap(({ layout }) => Object.keys(layout.columns ?? {})));
  if (unusual.size === 0) return undefined;
  const columns = new Map<string, ColumnLayout>();
  for (const { schema, layout } of tables) {
    for (const { name, values } of schema.columns.filter((column) => unusual.has(column.name))) {
      const column = columns.get(name) ?? {};
      columns.set(name, column);
      for (const aspect of SPELLED_ASPECTS) {
        const found = spellingsOf(layout, name, aspect);
        const isUsual = found.join() === usualSpelling(aspect, layout.format, name);
        if (isUsual && aspect !== "name" && !((values?.kinds ?? 0) & SHOWN_BY[aspect])) continue;
        column[aspect] = [...new Set([...(column[aspect] ?? []), ...found])].sort();
      }
    }
  }
  const format = tables[0]?.layout.format;
  const listed = (name: string, column: ColumnLayout) =>
    SPELLED_ASPECTS.flatMap((aspect) => {
      const spellings = column[aspect]?.filter((spelling, _, all) => !isVaguer(spelling, all));
      return spellings && spellings.join() !== usualSpelling(aspect, format, name) ? [[aspect, spellings]] : [];
    });
  return Object.fromEntries(Array.from(columns, ([name, column]) => [name, Object.fromEntries(listed(name, column))]));
}

/** One file's dates leave the order open, and another's settle it. */
const isVaguer = (spelling: string, all: string[]): boolean =>
  / or [DM]{2}\W/.test(spelling) &&
  newSpelling(
    all.filter((other) => other !== spelling),
    [spelling],
    "date",
  ) === undefined;
