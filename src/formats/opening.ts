// How a text file opens.
import { decodeText } from "../support/bytes.js";

export const HEAD_BYTES = 4096;

/** UTF-16 without a byte-order mark still shows its punctuation. */
export const openingText = (head: Uint8Array): string => decodeText(head.subarray(0, HEAD_BYTES)).replaceAll("\0", "");

/** A list of objects, or one object after another: not a settings file. */
export const opensAsRecords = (text: string): boolean => /^\s*(\[\s*\{|\{.*\}\s*\n\s*\{)/.test(text);
