/** A spreadsheet runs a cell that starts like this, unless it is a plain number. */
export const FORMULA = /^([\t\r\n]|\s*[=+@-])/;
export const PLAIN_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$/;

/** One cell of CSV that no spreadsheet runs, whichever delimiter it splits on. A null is an empty cell. */
export function spreadsheetCell(text: string | null): string {
  if (text === null) return "";
  const inert = FORMULA.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text;
  return inert === "" || /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
