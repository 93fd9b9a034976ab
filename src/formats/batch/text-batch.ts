// Types the cells of CSV and JSON, from where a scanner has noted that each lies.
import { Tag, type Vector } from "../../model/batch.js";
import type { TypeName } from "../../model/types.js";
import type { Classifier } from "../text/classify.js";
import { kernelSettings } from "../text/kernel-settings.js";
import type { Convention } from "../text/parsed-value.js";
import { VectorBuilder } from "./builder.js";
import { rangeText } from "./cells.js";
import { batchKernel } from "./kernel.js";
import { addWritten, isTextType } from "./written.js";

/** Where one column's cells lie in a text. */
export interface NotedCells {
  count: number;
  /** Each cell's start and end are two words of this, from `first` on and `stride` words apart. */
  words: Uint32Array;
  first: number;
  stride: number;
  /** It includes the byte after each cell, which tells whether the cell was quoted. */
  text: Buffer;
  /** The position of the first byte of `text`. */
  origin: number;
}

export interface TextSyntax {
  /** Empty where quotes are ordinary text. */
  quote: string;
  backslashes: boolean;
  /** A space follows each delimiter, and is no part of the value. */
  isPadded?: boolean;
  /** Only a string can be a date or a null marker, and no string is a number. */
  isJson?: boolean;
  unescape(quoted: string): string;
}

const Mode = { AS_WRITTEN: 0, EXACT: 1, FLOAT: 2, MIXED: 3, UUID: 4 } as const;
const PENDING = 255;
const BACKSLASH = 92;
/** Dates in other layouts than ISO's repeat, so each of this many spellings is read only once. */
const MOST_REMEMBERED = 20_000;
const GAP_OR_STRING = /\s+|("[^"\\]*(?:\\.[^"\\]*)*")/g;

/** Reads one column of each batch, as one type. */
export class TextColumnReader {
  private readonly builder = new VectorBuilder();
  private readonly mode: number;
  private readonly remembered = new Map<string, [tag: number, number: number]>();

  constructor(
    readonly type: TypeName,
    readonly reading: Convention,
    private readonly syntax: TextSyntax,
    private readonly classifier: Classifier,
  ) {
    if (syntax.isJson && type === "Json") this.mode = Mode.MIXED;
    else if (type === "Uuid") this.mode = Mode.UUID;
    else this.mode = isTextType(type) ? Mode.AS_WRITTEN : type.startsWith("Float") ? Mode.FLOAT : Mode.EXACT;
  }

  read({ count, words, first, stride, text, origin }: NotedCells): Vector {
    const { builder, syntax } = this;
    const kernel = batchKernel();
    const { exports, tags, numbers, nanos, ranges } = kernel;
    exports.useSettings(kernel.settings.loadOnce(kernelSettings(this.classifier)));
    const quote = syntax.quote ? syntax.quote.charCodeAt(0) : -1;
    exports.useSyntax(quote, syntax.backslashes ? BACKSLASH : quote, syntax.isPadded ?? false, syntax.isJson ?? false);
    const [bytes, cells, size] = [kernel.bytes.loadOnce(text), kernel.tape.loadOnce(words), 8 * count];
    exports.useVector(
      count,
      tags.reserve(count),
      numbers.reserve(size),
      nanos.reserve(size),
      ranges.reserve(size),
      bytes,
    );
    const pending = exports.readCells(cells + 4 * first, 4 * stride, origin, this.mode, this.reading);

    builder.reset(text).reserve(count);
    tags.copyTo(builder.tags, count);
    ranges.copyTo(builder.ranges, size);
    if (this.mode !== Mode.AS_WRITTEN) numbers.copyTo(builder.numbers, size);
    if (exports.hasNanos.value) nanos.copyTo(builder.nanosArray(), 4 * count);
    const written = builder.finish();
    for (let left = pending, cell = -1; left > 0; left--) {
      cell = written.tags.indexOf(PENDING, cell + 1);
      builder.length = cell;
      this.add(rangeText(written, cell), text[written.ranges[2 * cell + 1] as number] === quote);
      const tag = builder.tags[cell] as number;
      if (tag !== Tag.NULL && tag < Tag.LONG_NUMBER) builder.ranges[2 * cell + 1] = builder.ranges[2 * cell] as number;
    }
    builder.length = count;
    return builder.finish();
  }

  /** A value that the kernel could not read. */
  private add(raw: string, isQuoted: boolean): void {
    const { builder, syntax, remembered, type } = this;
    const known = remembered.get(raw);
    if (syntax.isJson && !isQuoted) addToken(builder, raw, type);
    else if (known) builder.add(known[0], known[1]);
    else {
      addWritten(builder, isQuoted ? syntax.unescape(raw) : raw, type, this.classifier, this.reading);
      const cell = builder.length - 1;
      const tag = builder.tags[cell] as number;
      const isPlain = tag < Tag.LONG_NUMBER && !builder.nanos?.[cell];
      if (isPlain && remembered.size < MOST_REMEMBERED) remembered.set(raw, [tag, builder.numbers[cell] as number]);
    }
  }
}

/** A JSON number, object or array. */
function addToken(builder: VectorBuilder, token: string, type: TypeName): void {
  if (/^[[{]/.test(token)) builder.addText(/\s/.test(token) ? token.replace(GAP_OR_STRING, "$1") : token, Tag.JSON);
  else if (/[eI]/i.test(token) || (type.startsWith("Float") && token.includes(".")))
    builder.add(Tag.NUMBER, Number(token));
  else builder.addDecimal(token);
}
