// Decodes Avro values into cells. The Avro libraries for Node.js round 64-bit numbers and nanoseconds unless each type is
// replaced, and compile a file's own schema into code.

import { Tag } from "../../../model/batch.js";
import { VectorBuilder } from "../../batch/builder.js";
import { cellText } from "../../batch/cells.js";
import type { FieldNode } from "../../batch/fields.js";
import { bytesAdder, bytesTag, integerAdder, requireUtf8, widenFloat } from "../../batch/stored.js";
import { LIMITS, pastLimit } from "../../limits.js";
import type { Cursor } from "../cursor.js";
import { isObject, type JsonObject, namedFields } from "../json.js";
import { eachItem } from "./header.js";
import { type Definition, Definitions, isNull, isRecord, scalar } from "./schema.js";

/** Gives null, a boolean, a number, text as SQL reads it, a list, or an object for a record or a map. */
export type Decode = (input: Cursor, depth: number) => unknown;

type AddScalar = (input: Cursor, builder: VectorBuilder) => void;
type Add = (input: Cursor) => void;

const WORD = 2 ** 32;

/** The decoders of one schema. */
export class Decoders {
  private readonly definitions = new Definitions();
  private readonly records = new Map<JsonObject, Decode>();

  constructor(private readonly builderOf: (node: FieldNode) => VectorBuilder = () => new VectorBuilder()) {}

  /** For a value as JavaScript holds it. */
  plain(written: unknown, outer = ""): Decode {
    if (Array.isArray(written)) {
      const branches = written.map((branch) => this.plain(branch, outer));
      return (input, depth) => pick(branches, input)(input, depth);
    }
    const definition = this.definitions.define(written, outer);
    const { type, namespace } = definition;
    if (isRecord(type)) return this.records.get(type) ?? this.plainRecord(definition);
    if (type.type !== "map" && type.type !== "array") return plainScalar(type);
    const key = type.type === "map" ? plainScalar({ type: "string" }) : undefined;
    const item = this.plain(key ? type.values : type.items, namespace);
    return (input, depth) => {
      const list: unknown[] = [];
      eachItem(input, () =>
        list.push(key ? { key: key(input, depth), value: item(input, depth) } : item(input, depth)),
      );
      const isMap = key || (type.logicalType === "map" && list.every((each) => isObject(each) && "key" in each));
      return isMap ? Object.fromEntries((list as JsonObject[]).map(({ key, value }) => [key, value])) : list;
    };
  }

  /** For the fields of a record, of which those that have a node are kept. */
  members(written: unknown, outer: string, nodes: FieldNode["children"]): Add {
    const { type, namespace } = this.definitions.define(written, outer);
    const members = (namedFields(type) ?? []).map((field, place) => this.cells(field.type, namespace, nodes[place]));
    return (input) => {
      for (const add of members) add(input);
    };
  }

  /** For a value that goes into its node's builder, and those of the nodes inside. */
  cells(written: unknown, outer: string, node: FieldNode | undefined): Add {
    if (!node) return this.skipper(written, outer);
    const builder = this.builderOf(node);
    const { type: shape, fields } = node.column;
    // A record inside itself has no columns of its own.
    if (shape === "Union" || (shape === "Struct" && fields?.length === 0)) {
      const decode = this.plain(written, outer);
      return (input) => addPlain(builder, decode(input, 0));
    }
    if (Array.isArray(written)) {
      const addNull = this.nullAdder(node);
      const branches = written.map((branch) => (isNull(branch) ? addNull : this.cells(branch, outer, node)));
      return (input) => pick(branches, input)(input);
    }
    const { type, namespace } = this.definitions.define(written, outer);
    if (shape === "Struct") {
      const members = this.members(written, outer, node.children);
      return (input) => {
        builder.add(Tag.NESTED, 0);
        members(input);
      };
    }
    if (shape !== "List" && shape !== "Map") {
      const add = scalarAdder(type);
      return (input) => add(input, builder);
    }
    const item = this.entry(type, namespace, node);
    return (input) => builder.add(Tag.NESTED, eachItem(input, item));
  }

  private entry(type: JsonObject, namespace: string, { column, children }: FieldNode): Add {
    if (column.type === "List") return this.cells(type.items, namespace, children[0]);
    if (type.type === "array") return this.members(type.items, namespace, children);
    const key = this.cells("string", namespace, children[0]);
    const value = this.cells(type.values, namespace, children[1]);
    return (input) => {
      key(input);
      value(input);
    };
  }

  /** A null struct has a null in each of its fields. */
  private nullAdder(node: FieldNode): () => void {
    const builder = this.builderOf(node);
    const inside =
      node.column.type === "Struct" ? node.children.flatMap((child) => (child ? this.nullAdder(child) : [])) : [];
    return () => {
      builder.addNull();
      for (const add of inside) add();
    };
  }

  private skipper(written: unknown, outer: string): Add {
    const scratch = new VectorBuilder();
    const scalars = (Array.isArray(written) ? written : [written]).map((branch) => {
      const { type } = this.definitions.define(branch, outer);
      return isRecord(type) || type.type === "map" || type.type === "array" ? undefined : scalarAdder(type);
    });
    if (scalars.includes(undefined)) {
      const decode = this.plain(written, outer);
      return (input) => void decode(input, 0);
    }
    return (input) => (Array.isArray(written) ? pick(scalars, input) : scalars[0])?.(input, scratch.reset());
  }

  private plainRecord({ type, namespace }: Definition): Decode {
    const fields: { name: string; decode: Decode }[] = [];
    const decode: Decode = (input, depth) => {
      if (depth > LIMITS.depth.most) throw pastLimit("depth", "Flatten the nested values.");
      const record: JsonObject = Object.create(null);
      for (const field of fields) record[field.name] = field.decode(input, depth + 1);
      return record;
    };
    this.records.set(type, decode);
    for (const field of namedFields(type) ?? [])
      fields.push({ name: field.name, decode: this.plain(field.type, namespace) });
    return decode;
  }
}

function addPlain(builder: VectorBuilder, value: unknown): void {
  if (value === null) builder.addNull();
  else if (typeof value === "object") builder.addText(JSON.stringify(value), Tag.JSON);
  else if (typeof value === "string") builder.addText(value);
  else builder.add(typeof value === "boolean" ? Tag.BOOLEAN : Tag.NUMBER, Number(value));
}

function plainScalar(type: JsonObject): Decode {
  const [builder, add, name] = [new VectorBuilder(), scalarAdder(type), scalar(type)];
  return (input) => {
    add(input, builder.reset());
    const [tag, number] = [builder.tags[0], builder.numbers[0] as number];
    if (tag === Tag.BOOLEAN) return number === 1;
    return tag === Tag.NUMBER && Number.isFinite(number) ? number : cellText(builder.finish(), 0, name);
  };
}

function pick<T>(choices: T[], input: Cursor): T {
  const place = input.integer();
  if (place < 0 || place >= choices.length) throw new Error("a value is none of those that its type allows");
  return choices[place] as T;
}

function scalarAdder(type: JsonObject): AddScalar {
  const name = scalar(type);
  switch (type.type) {
    case "null":
      return (_, builder) => builder.addNull();
    case "boolean":
      return (input, builder) => builder.add(Tag.BOOLEAN, Number(input.byte() !== 0));
    case "float":
      return (input, builder) => builder.add(Tag.NUMBER, widenFloat(input.bytes.readFloatLE(startOf(input, 4))));
    case "double":
      return (input, builder) => builder.add(Tag.NUMBER, input.bytes.readDoubleLE(startOf(input, 8)));
    case "string":
      return addString;
    case "enum": {
      const symbols = (Array.isArray(type.symbols) ? type.symbols : []).map((symbol) => Buffer.from(String(symbol)));
      return (input, builder) => {
        const symbol = pick(symbols, input);
        builder.addBytes(symbol, 0, symbol.length);
      };
    }
    case "int":
    case "long":
      return longAdder(name);
    default: {
      const [add, tag] = [bytesAdder(name), bytesTag(name)];
      return (input, builder) => {
        const start = startOf(input, type.type === "fixed" ? Number(type.size) : input.integer());
        if (add) add(builder, input.bytes, start, input.at);
        else builder.addBytes(input.bytes, start, input.at, tag);
      };
    }
  }
}

/** Passes over so many bytes, and gives where they start. */
function startOf(input: Cursor, length: number): number {
  input.advance(length);
  return input.at - length;
}

function addString(input: Cursor, builder: VectorBuilder): void {
  const start = startOf(input, input.integer());
  requireUtf8(input.bytes, start, input.at);
  builder.addBytes(input.bytes, start, input.at);
}

function longAdder(type: string): AddScalar {
  const add = integerAdder(type);
  return (input, builder) => {
    const start = input.at;
    const value = input.integer();
    if (input.at - start < 8) return add(builder, Math.floor(value / WORD), value >>> 0);
    // A double has rounded it, so it is read again in two words.
    let [high, low] = [0, 0];
    for (let at = input.at - 1; at >= start; at--) {
      high = (high << 7) | (low >>> 25);
      low = (low << 7) | ((input.bytes[at] as number) & 127);
    }
    const sign = -(low & 1);
    add(builder, (high >>> 1) ^ sign, (((low >>> 1) | (high << 31)) ^ sign) >>> 0);
  };
}
