/** "1 file", "12,000 files". */
export function count(n: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(n)} ${n === 1 ? noun : plural}`;
}

/** Thousands separators without `Intl`, whose first use takes longer than a small check. */
export function grouped(n: number): string {
  return String(n).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** At most `limit` UTF-16 units, never ending in half a character. */
export function shorten(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** "a, b and 3 more". */
export function someOf(items: readonly string[], shown: number): string {
  const rest = items.length - shown;
  return rest > 0 ? `${items.slice(0, shown).join(", ")} and ${grouped(rest)} more` : items.join(", ");
}

/** Text from a data file, for use in a sentence. By these marks it is masked for those who may not see it. */
export const quoted = (value: string): string => `“${value.replaceAll("”", '"')}”`;

/** A set of names, written with spaces between them. */
export const words = (all: string): Set<string> => new Set(all.trim().split(/\s+/));
