const SLASH = 47;
const isDigit = (code: number): boolean => code >= 48 && code <= 57;

function endOfDigits(text: string, start: number): number {
  let end = start;
  while (isDigit(text.charCodeAt(end))) end++;
  return end;
}

function compareNumbers(a: string, b: string): number {
  const width = Math.max(a.length, b.length);
  const [left, right] = [a.padStart(width, "0"), b.padStart(width, "0")];
  if (left === right) return a.length - b.length;
  return left < right ? -1 : 1;
}

/** Natural order, the same in every locale: `day=9` before `day=10`, and a folder's files together. */
export function naturalOrder(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  let at = 0;
  while (at < shared && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  if (at === shared) return a.length - b.length;

  let start = at;
  while (start > 0 && isDigit(a.charCodeAt(start - 1))) start--;
  const endA = endOfDigits(a, start);
  const endB = endOfDigits(b, start);
  if (endA > start && endB > start && endA !== endB) return compareNumbers(a.slice(start, endA), b.slice(start, endB));

  const codeA = a.charCodeAt(at);
  const codeB = b.charCodeAt(at);
  return (codeA === SLASH ? 0 : codeA) - (codeB === SLASH ? 0 : codeB);
}

export const byPath = (a: { path: string }, b: { path: string }): number => naturalOrder(a.path, b.path);

/** A job's parts, random ids and dates that end in the year sort in an order that says nothing of age. */
const SAYS_NOTHING_OF_AGE = /[\da-f]{8}-[\da-f]{4}-[\da-f]{4}|-of-\d|(?<![\d-])\d\d[-_.]\d\d[-_.]\d{4}/i;

/** Does the order of two paths tell which came first? They must first differ in a number, such as a date's. */
export function isOrderedInTime(older: string, newer: string): boolean {
  let at = 0;
  while (at < older.length && older[at] === newer[at]) at++;
  const name = newer.slice(newer.lastIndexOf("/", at) + 1).split("/")[0] ?? "";
  const isInNumber = [older, newer].every((path) => /\d/.test(path.slice(Math.max(0, at - 1), at + 1)));
  const word = (/[a-z\d]*$/i.exec(newer.slice(0, at))?.[0] ?? "") + (/^[a-z\d]*/i.exec(newer.slice(at))?.[0] ?? "");
  const isInHash = /^(?=.*[a-f])[\da-f]{6,}$/i.test(word);
  return isInNumber && !isInHash && !SAYS_NOTHING_OF_AGE.test(name);
}
