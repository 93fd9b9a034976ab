// ORC's footer needs a dozen fields of four messages. A Protocol Buffers library would add a generated schema and its
// load time, and would decode every stripe and statistic before a limit could stop it.
import { Cursor } from "../cursor.js";

const Wire = { VARINT: 0, FIXED_64: 1, BYTES: 2, FIXED_32: 5 } as const;

export interface Visitor {
  number?(id: number, value: number): void;
  /** A string, a message or a packed list. */
  bytes?(id: number, value: Cursor): void;
}

/** Hands over each field of a Protocol Buffers message. */
export function visit(message: Cursor, visitor: Visitor): void {
  while (message.at < message.end) {
    const tag = message.varint();
    const [id, wire] = [Math.floor(tag / 8), tag % 8];
    if (id === 0) throw new Error("its footer is damaged");
    if (wire === Wire.VARINT) {
      const value = message.varint();
      visitor.number?.(id, value);
    } else if (wire === Wire.BYTES) {
      const length = message.varint();
      message.advance(length);
      visitor.bytes?.(id, new Cursor(message.bytes, message.at - length, message.at));
    } else if (wire === Wire.FIXED_64 || wire === Wire.FIXED_32) message.advance(wire === Wire.FIXED_64 ? 8 : 4);
    else throw new Error("its footer is damaged");
  }
}

/** A message's plain numbers, by field id, for the ids that ORC uses. */
export function numbers(message: Cursor): (number | undefined)[] {
  const found: number[] = [];
  visit(message, {
    number(id, value) {
      if (id < 16) found[id] = value;
    },
  });
  return found;
}
