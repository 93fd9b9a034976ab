import { LimitError } from "../support/errors.js";
import { grouped } from "../support/text.js";

const MIB = 1024 * 1024;

/** Far above real use, and low enough that a refusal takes seconds and little memory. */
export const LIMITS = {
  recordBytes: { most: 32 * MIB, what: "bytes in one record" },
  columns: { most: 100_000, what: "columns" },
  depth: { most: 100, what: "levels of nesting" },
  footerBytes: { most: 128 * MIB, what: "bytes in a footer or header" },
  /** Parquet and the like are read out of order, so one inside a zip or gzip is unpacked into memory. */
  unpackedBytes: { most: 512 * MIB, what: "bytes of a binary file inside a compressed one" },
  yamlBytes: { most: 128 * MIB, what: "bytes of YAML" },
  /** The library takes over 100 bytes of memory for each. */
  complexYaml: { most: 8 * MIB, what: "characters of YAML with aliases, with a fault, or in one pair of brackets" },
  aliasedCharacters: { most: 16 * MIB, what: "characters that YAML aliases repeat" },
  cellCharacters: { most: 1_000_000, what: "characters in one cell or XML tag of a workbook" },
  sharedStrings: { most: 128 * MIB, what: "bytes of distinct text in a workbook" },
  zstdWindow: { most: 128 * MIB, what: "bytes in a zstd window" },
  expansion: { most: 1000, what: "decompressed bytes for each compressed byte, once 256 MiB have come out" },
} as const;

export const expansionFreeBytes = 256 * MIB;

export function pastLimit(limit: keyof typeof LIMITS, fix: string, line?: number): LimitError {
  const { most, what } = LIMITS[limit];
  return new LimitError(`It passes the limit of ${grouped(most)} ${what}. ${fix}`, line);
}
