import { formatByName } from "../../formats/names.js";
import type { FileError } from "../../model/report/report.js";
import { isUri, isWeb } from "../../storage/locations.js";
import { withoutCredentials } from "../../support/secrets.js";
import type { DataFile, Found } from "./find.js";
import type { Pattern } from "./patterns.js";

function whyNothing({ text, literal, table, glob }: Pattern, hadFiles: boolean): string {
  if (table && hadFiles) return "No sheet or table has this name. Run `driftgate schema FILE` to list them.";
  if (/\{.*,.*\}/.test(text))
    return "The pattern matches no data file. Braces are not wildcards: write one pattern for each choice.";
  if (isUri(literal) && !isWeb(literal)) {
    if (glob.isLiteral && !hadFiles && formatByName(text))
      return "There is no such object (404). Check its path, including letter case.";
    return "There is no data file under this prefix or pattern. Check it, and that the data has been written.";
  }
  if (glob.isLiteral)
    return "There is no data file here. Check the path, and that the files are checked out or downloaded.";
  return "The pattern matches no data file. Check it, and that the files are checked out or downloaded.";
}

/** An error for each pattern that gave no data. `tablesIn` names a file's tables, or gives null if it was not read. */
export function unmatched(found: Found, tablesIn: (file: DataFile) => (string | undefined)[] | null): FileError[] {
  return found.matches
    .filter(({ pattern: { table }, files }) =>
      files.every(
        (file) => tablesIn(file)?.every((name) => table && (name === undefined || !table.test(name))) ?? false,
      ),
    )
    .map(({ pattern, files }) => ({
      file: withoutCredentials(pattern.text),
      reason: whyNothing(pattern, files.length > 0),
    }));
}
