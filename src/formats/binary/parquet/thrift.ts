import { Cursor } from "../cursor.js";

/** Thrift's compact type codes. */
export const Wire = { STOP: 0, I32: 5, I64: 6, LIST: 9, STRUCT: 12 } as const;

const MAX_DEPTH = 32;

const malformed = (): Error => new Error("its footer is damaged");

/**
 * Steps through Thrift's compact protocol without building anything. hyparquet can only decode all of a footer, which
 * takes far longer than finding the few parts that we need.
 */
export class Thrift extends Cursor {
  /** The type of the field or list element that comes next. */
  type = 0;
  /** How many values have been skipped. */
  skipped = 0;

  /** The id of the struct's next field, given that of the last; 0 where the struct ends. */
  field(lastId: number): number {
    const header = this.byte();
    this.type = header & 15;
    if (this.type === Wire.STOP) return 0;
    const id = header > 15 ? lastId + (header >> 4) : this.integer();
    if (id <= 0) throw malformed();
    return id;
  }

  /** Opens a list and gives its length. */
  list(): number {
    const header = this.byte();
    this.type = header & 15;
    return header >> 4 === 15 ? this.varint() : header >> 4;
  }

  /** Opens a field that must be a list of structs. */
  structs(): number {
    if (this.type !== Wire.LIST) throw malformed();
    const length = this.list();
    if (length > 0 && (this.type as number) !== Wire.STRUCT) throw malformed();
    return length;
  }

  skip(type = this.type, depth = 0): void {
    this.skipped++;
    if (type >= 4 && type <= 6) while (this.byte() > 127);
    else if (type === 8) this.advance(this.varint());
    else if (depth > MAX_DEPTH) throw malformed();
    else if (type === Wire.STRUCT) this.skipStruct(depth + 1);
    else if (type === Wire.LIST || type === 10) this.skipElements(this.list(), this.type, depth + 1);
    else if (type === 11) this.skipMap(depth + 1);
    else if (type === 3) this.advance(1);
    else if (type === 7) this.advance(8);
    else if (type === 13) this.advance(16);
    else if (type !== 1 && type !== 2) throw malformed();
  }

  private skipStruct(depth: number): void {
    for (let header = this.byte(); (header & 15) !== Wire.STOP; header = this.byte()) {
      if (header < 16) this.varint();
      this.skip(header & 15, depth);
    }
  }

  private skipElements(length: number, type: number, depth: number): void {
    // A boolean takes a byte as an element, though none as a field.
    const stored = type === 1 || type === 2 ? 3 : type;
    for (let i = 0; i < length; i++) this.skip(stored, depth);
  }

  private skipMap(depth: number): void {
    const length = this.varint();
    const types = length > 0 ? this.byte() : 0;
    for (let i = 0; i < length; i++) {
      this.skipElements(1, types >> 4, depth);
      this.skipElements(1, types & 15, depth);
    }
  }
}
