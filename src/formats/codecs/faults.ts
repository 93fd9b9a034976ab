import { BadFileError } from "../../support/errors.js";
import { expansionFreeBytes, LIMITS, pastLimit } from "../limits.js";

export function checkExpansion(compressedBytes: number, plainBytes: number): void {
  if (plainBytes > expansionFreeBytes && plainBytes > compressedBytes * LIMITS.expansion.most) {
    throw pastLimit("expansion", "If it really is data, store it less tightly compressed or split it.");
  }
}

export const cutShort = (codec: string): BadFileError =>
  new BadFileError(`Its ${codec} data stops before the end, so the file was cut short. Copy or write it again.`);

export const corrupt = (codec: string): BadFileError =>
  new BadFileError(`Its ${codec} data is corrupt. Copy or write the file again.`);

export const overfull = (): Error => new Error("its compressed data holds more than it may");
