import type { Column, ReadWarning } from "../../model/types.js";
import { isTableFormat } from "../../model/types.js";
import { DATED, fits } from "../../model/values.js";
import { paired, pathColumns, type RuleColumns } from "./columns.js";
import { isText } from "./sql-types.js";

type MaybeAmbiguous = Column & { ambiguity?: ReadWarning };

/** The columns, in lower case, on which a rule would be guessing. No message quotes a row's value. */
export function ambiguitiesIn(layout: RuleColumns): Map<string, string> {
  const ambiguities = twoMeaningsIn(layout);
  const seen = new Map<string, string>();
  for (const { column, name } of paired(layout)) {
    const key = name.toLowerCase();
    const twin = seen.get(key);
    seen.set(key, name);
    if (twin) ambiguities.set(key, `SQL cannot tell the columns "${twin}" and "${name}" apart. Rename one of them.`);
    if (column.type === "Variant" && isTableFormat(layout.schema.format))
      ambiguities.set(key, `"${name}" is a Variant, whose values cannot be read from a table. Check another column.`);
  }
  return ambiguities;
}

/** Those of them whose values can be read in two ways, or not as their type. */
export function twoMeaningsIn(layout: RuleColumns): Map<string, string> {
  const ambiguities = new Map<string, string>();
  for (const { column, name, field } of paired(layout))
    if (!isText(field.type)) addTwoMeanings(column, name, ambiguities);
  for (const { field, partition } of pathColumns(layout)) {
    const cause = `The path's value for "${field.name}"`;
    if (isText(field.type)) continue;
    if (!fits(partition.values, field.type)) {
      ambiguities.set(
        field.name.toLowerCase(),
        `${cause} is no ${field.type}. Rename the folder, or correct the type.`,
      );
    } else if (partition.hasTwoMeanings) {
      ambiguities.set(field.name.toLowerCase(), `${cause} ${twoMeanings(partition.values.kinds)}`);
    }
  }
  return ambiguities;
}

function addTwoMeanings(column: MaybeAmbiguous, path: string, ambiguities: Map<string, string>, holder = path): void {
  if (column.ambiguity) {
    const where = column.ambiguity.line ? ` on line ${column.ambiguity.line}` : "";
    ambiguities.set(holder.toLowerCase(), `The value of "${path}"${where} ${twoMeanings(column.values?.kinds ?? 0)}`);
  }
  for (const child of column.fields ?? []) addTwoMeanings(child, `${path}.${child.name}`, ambiguities, holder);
}

const twoMeanings = (kinds: number) =>
  kinds & DATED
    ? 'could have the day or the month first. Set "dateFormat" (--date-format), such as DD/MM/YYYY.'
    : 'could be a whole number or a fraction. Set "decimal" (--decimal) to "." or ",".';
