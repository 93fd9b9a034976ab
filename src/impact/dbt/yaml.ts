import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";

type Document = ReturnType<typeof parseDocument>;

/** A place in a YAML file. Asking for what is not there gives an empty entry, so look-ups can be chained. */
export class Entry {
  private readonly node: unknown;
  private byKey?: Map<string, Entry>;

  constructor(
    readonly file: string,
    private readonly origin: { document: Document; lines: LineCounter; firstLine: number },
    node?: unknown,
    /** For the value in a mapping, the line of its key. */
    readonly line = isNode(node) ? origin.lines.linePos(node.range?.[0] ?? 0).line + origin.firstLine - 1 : 1,
  ) {
    this.node = isAlias(node) ? node.resolve(origin.document) : node;
  }

  get exists(): boolean {
    return isNode(this.node);
  }

  get text(): string | undefined {
    return isScalar(this.node) && this.node.value !== null ? String(this.node.value) : undefined;
  }

  /** A scalar as it is written: `007`, which `text` gives as `7`. */
  get source(): string | undefined {
    return isScalar(this.node) && this.node.value !== null ? this.node.source : undefined;
  }

  /** Throws if aliases expand it too far. */
  get data(): unknown {
    return isNode(this.node) ? this.node.toJS(this.origin.document) : undefined;
  }

  /** A list's items. A single value counts as a list of one. */
  get items(): Entry[] {
    if (isSeq(this.node)) return this.node.items.map((item) => new Entry(this.file, this.origin, item));
    return this.text === undefined ? [] : [this];
  }

  /** A mapping's keys and values. Those that `<<` merges in come last. */
  pairs(merges = 3): [string, Entry][] {
    const own = (isMap(this.node) ? this.node.items : []).flatMap(({ key, value }): [string, Entry][] =>
      isScalar(key)
        ? [[String(key.source), new Entry(this.file, this.origin, value, new Entry(this.file, this.origin, key).line)]]
        : [],
    );
    const merged = merges > 0 ? own.find(([key]) => key === "<<")?.[1] : undefined;
    return merged
      ? [...own, ...[merged, ...merged.items.slice(0, 8)].flatMap((entry) => entry.pairs(merges - 1))]
      : own;
  }

  /** The value of the first of these keys that is there. */
  get(...keys: string[]): Entry {
    this.byKey ??= new Map(this.pairs().reverse());
    const found = keys.map((key) => this.byKey?.get(key)).find(Boolean);
    return found ?? new Entry(this.file, this.origin, undefined, this.line);
  }
}

/** Undefined if the text is not YAML. */
export function parseYaml(file: string, text: string, firstLine = 1): Entry | undefined {
  const lines = new LineCounter();
  const document = parseDocument(text, { lineCounter: lines, uniqueKeys: false, prettyErrors: false });
  // dbt's parser is less strict about the indentation of lists in brackets and of quoted text.
  const isBroken = document.errors.some(({ code }) => code !== "BAD_INDENT" && code !== "TAB_AS_INDENT");
  return isBroken ? undefined : new Entry(file, { document, lines, firstLine }, document.contents);
}
