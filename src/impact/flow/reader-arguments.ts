import type { ReaderOptions } from "../language.js";
import { type Arguments, keyword } from "./call.js";
import { constantOf, dictKeys, leavesOf, numberOf, stringOf, unknown, type Value } from "./values.js";

/** Looks up a reader's arguments. Each gives `fallback` if none of the keywords is set, and nothing if it is not known. */
export class ReaderArguments {
  constructor(private readonly call: Arguments) {}

  get(...keywords: string[]): Value | undefined {
    return keyword(this.call, ...keywords) ?? (this.call.isOpen ? unknown : undefined);
  }

  text(fallback: string | undefined, ...keywords: string[]): string | undefined {
    const value = this.get(...keywords);
    return value ? stringOf(value) : fallback;
  }

  number(fallback: number, ...keywords: string[]): number {
    const value = this.get(...keywords);
    return value ? (numberOf(value) ?? Number.NaN) : fallback;
  }

  /** The strings of a list. Nothing if it holds anything else, or differs by column. */
  texts(fallback: string[], ...keywords: string[]): string[] | undefined {
    const value = this.get(...keywords);
    if (!value || constantOf(value) === null) return fallback;
    const leaves = leavesOf([value]).map(stringOf);
    return leaves.includes(undefined) ? undefined : (leaves as string[]);
  }

  /** The keys of a dict. Nothing for any other value, which is about every column. */
  keys(...keywords: string[]): string[] | undefined {
    const values = keywords.flatMap((each) => this.get(each) ?? []);
    if (values.some(({ kind }) => kind !== "dict")) return undefined;
    return values.flatMap(dictKeys).flatMap((key) => stringOf(key) ?? []);
  }

  /** Spark takes `"true"` as well as `True`. */
  flag(fallback: boolean, ...keywords: string[]): boolean | undefined {
    const value = this.get(...keywords);
    const given = String(stringOf(value) ?? constantOf(value)).toLowerCase();
    return value ? (/^(true|false)$/.test(given) ? given === "true" : undefined) : fallback;
  }
}

/** A column whose type is given is not made text by a marker. */
export function nullsOf(
  always: string[] | undefined,
  given: string[] | undefined,
  typed: string[] | undefined,
): ReaderOptions {
  if (!always || !given || !typed) return {};
  return { nullMarkers: [...always, ...given], ...(typed.length > 0 && { typedColumns: typed }) };
}

/** `ReaderOptions.headerLine`, for a reader that skips some lines first. To skip the header and expect none proves nothing. */
export function headerLineOf(hasHeader: boolean | undefined, skipped: number): number | undefined {
  if (hasHeader === undefined || Number.isNaN(skipped)) return undefined;
  return hasHeader ? skipped + 1 : skipped === 0 ? 0 : undefined;
}
