import { byteAt, digitMask, MINUS, SPACE, twoDigits, ZERO } from "./bytes";
import { BOOLEAN, DATE, FRACTION, NEGATIVE, NULL, OVER_7, TIMESTAMP, WHOLE } from "./kinds";
import { decimalMark, ISO, isEmptyNull, isIsoUsual, mayBeMarker } from "./settings";
import { TIME_AFTER_SPACE, TIME_AFTER_T } from "./traits";
import { isBoolean } from "./values";

/** What is known of one column: `COLUMN_FIELDS` numbers in src/formats/text/csv/scan.ts. */
@unmanaged
export class Column {
  mode: i32;
  reading: i32;
  kinds: i32;
  digits: i32;
  scale: i32;
  narrowest: i32;
  otherKinds: i32;
  otherDigits: i32;
  otherScale: i32;
  otherNarrowest: i32;
  /** The bits of `traits.spelling` that the host has had an example of. */
  spellings: i32;
}

// Modes, from the most work to the least.
/** The two readings have parted and both still hold. */
export const FORKED = 0;
/** They have agreed on every value. */
export const AGREED = 1;
// In mode 2 only `reading` is left.
export const TEXT_WITHOUT_NULL = 3;
export const FINISHED = 4;

/** By its digits: how many of the `OVER_n` kinds a whole number can have. */
const MOST_OVER_COUNTS = memory.data<u8>([0, 0, 0, 2, 2, 4, 4, 4, 4, 4, 6, 6, 6, 6, 6, 6]);

/**
 * Most values show by their shape alone that they cannot widen their column, in a fraction of the time it takes to
 * classify them. False means only "not sure".
 */
@inline
export function isFamiliar(column: Column, start: usize, end: usize): bool {
  const mode = column.mode;
  if (mode === FINISHED) return true;
  const kinds = column.kinds;
  const length = <i32>(end - start);
  if (length === 0) return (kinds & NULL) !== 0 && isEmptyNull();
  if (mayBeMarker(start)) return false;
  if (mode === TEXT_WITHOUT_NULL) return byteAt(start) > SPACE;
  if (mode === FORKED) return false;
  if (kinds & (WHOLE | FRACTION)) return length < 16 && isFamiliarNumber(column, start, length);
  if (kinds & BOOLEAN) return isBoolean(start, length);
  if (!(column.spellings & (1 << ISO))) return false;
  if (length === 10) return (kinds & DATE) !== 0 && isIsoDate(start);
  return length === 19 && (kinds & TIMESTAMP) !== 0 && isIsoDate(start) && isIsoTime(start, column.spellings);
}

@inline
function isFamiliarNumber(column: Column, signAt: usize, signedLength: i32): bool {
  const sign = <i32>(byteAt(signAt) === MINUS);
  const start = signAt + sign;
  const length = signedLength - sign;
  const others = ~digitMask(start) & ((1 << length) - 1);
  const startsWithZero = <i32>(byteAt(start) === ZERO);
  if (others === 0) {
    const most = WHOLE | (sign * NEGATIVE) | ((OVER_7 << byteAt(MOST_OVER_COUNTS + length)) - OVER_7);
    const isOutside = <i32>(length > column.digits) | <i32>(length < column.narrowest);
    return ((most & ~column.kinds) | isOutside | (startsWithZero & <i32>(signedLength > 1))) === 0;
  }
  // A fraction parts the readings unless the mark is pinned, so in mode AGREED it is known only under a pin.
  const whole = ctz(others);
  const isOdd = (others & (others - 1)) | (byteAt(start + whole) ^ decimalMark(column.reading)) | <i32>(whole === 0);
  const isWider = <i32>(whole - startsWithZero > column.digits) | <i32>(length - whole - 1 > column.scale);
  return (isOdd | isWider | (startsWithZero & <i32>(whole > 1)) | (FRACTION & ~column.kinds)) === 0;
}

/** Up to the 28th, which every month has. */
@inline
function isIsoDate(at: usize): bool {
  const isShaped = (digitMask(at) & 0x3ff) === 0b1101101111 && byteAt(at + 4) === MINUS && byteAt(at + 7) === MINUS;
  return isShaped && <u32>(twoDigits(at + 5) - 1) < 12 && <u32>(twoDigits(at + 8) - 1) < 28 && isIsoUsual();
}

/** `T23:59:59` follows the date that starts here. */
@inline
function isIsoTime(at: usize, spellings: i32): bool {
  const gap = byteAt(at + 10);
  // Each byte of the time lies between those of "00:00:00" and "29:59:59".
  const time = i8x16.sub(v128.load64_zero(at + 11), i64x2(0x30303a30303a3030, 0));
  const isInRange = i8x16.all_true(i8x16.le_u(time, i64x2(0x0905000905000902, 0)));
  const spelling = gap === 0x54 ? TIME_AFTER_T : gap === SPACE ? TIME_AFTER_SPACE : 0;
  return isInRange && twoDigits(at + 11) < 24 && (spelling & spellings) !== 0;
}
