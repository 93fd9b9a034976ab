import { byName, columnsOf } from "../../model/columns.js";
import { always, type Check } from "./check.js";
import { columnAt, matchColumns, orderOf } from "./match.js";

export const columnOrder: Check = {
  id: "COLUMN_ORDER",
  meaning: "Columns that may be read by position have moved.",
  example: "`id,town,total` becomes `id,total,town`.",
  fix: "Restore the order, or make sure that readers go by name.",
  severity: always("warning", { peers: "off" }),
  run(expected, actual) {
    const columns = columnsOf(actual.schema);
    if (!actual.schema.positional || !expected.ordered) return [];
    if (expected.columns.every(({ name }, at) => name === columns[at]?.name)) return [];

    const { ignoreCase } = expected.policy;
    const [wanted, found] = [byName(expected.columns, ignoreCase), byName(columns, ignoreCase)];
    const top = matchColumns(expected, actual).leftovers.find(({ parent, inPath }) => !parent && !inPath);
    // A new column shifts those after it. Beside a dropped one it is more likely a rename, which has its own finding.
    const inserted = new Set(top?.dropped.length === 0 ? top.added.map(({ column }) => column) : []);
    // One that was there all along, unnamed and empty, shifts nothing.
    const gaps = expected.layout?.gaps?.map((at) => `column_${at + 1}`) ?? [];
    for (const column of inserted) if (gaps.includes(column.name)) inserted.delete(column);
    const before = [...wanted].filter(([key]) => found.has(key));
    const now = [...found].filter(([key, column]) => wanted.has(key) || inserted.has(column));
    const at = before.findIndex(([key], index) => key !== now[index]?.[0]);
    const [column, intruder] = [before[at]?.[1], now[at]?.[1]];
    if (!column || !intruder) return [];
    return [
      {
        ...columnAt(column.name),
        line: actual.layout?.header || undefined,
        order: orderOf(expected, actual),
        displaced_by: inserted.has(intruder) ? intruder.name : undefined,
        detail: `"${intruder.name}" stands where "${column.name}" was.`,
      },
    ];
  },
};
