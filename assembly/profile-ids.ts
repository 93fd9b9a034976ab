// Gives each value a 64-bit id: a whole number is its own id, and any other value gets a hash with the top bit set.
import { hashBytes } from "./batch-vector";
import { byteAt, digitMask, eightDigits, ZERO } from "./bytes";

export const NULL_ID: u64 = 1 << 62;
export const HASHED: u64 = 1 << 63;

/** The text must not be empty. `007` is not the number 7. */
@inline
export function idOf(start: usize, length: i32): u64 {
  const isNumber = length <= 16 && ctz(~digitMask(start)) >= length && (length === 1 || byteAt(start) !== ZERO);
  if (!isNumber) return hashBytes(start, length) | HASHED;
  if (length <= 8) return eightDigits(start, length);
  return eightDigits(start, length - 8) * 100_000_000 + eightDigits(start + length - 8, 8);
}
