import { childPath, cleanName, type ReadWarning } from "../../../model/types.js";
import { EXAMPLE_LENGTH, Kind } from "../../../model/values.js";
import { shorten } from "../../../support/text.js";
import { LIMITS, pastLimit } from "../../limits.js";
import type { ExpectedField } from "../../reader.js";
import { plainNumber } from "../numbers.js";
import { ofKind } from "../parsed-value.js";
import { ColumnStats } from "../value-stats.js";
import type { Kernel, Listener } from "./kernel.js";
import { type StringClassifier, unquoted } from "./strings.js";

/** The Map column that holds the keys used as data, where other keys beside them are columns. */
export const REST = "*";

/** Where keys are data, by `KeyNode.id`, with the names that stay columns there. */
export type Maps = Map<string, ReadonlySet<string>>;

/** One place in the records: a key, the items of a list, or the values of a map. */
export interface KeyNode {
  /** The same on every pass over a file. */
  id: string;
  name: string;
  path: string;
  address: number;
  expected: ExpectedField | undefined;
  stats: ColumnStats;
  /** What an empty string means depends on the column's other values. */
  firstEmptyLine?: number;
  members?: Map<string, KeyNode>;
  expectedMembers?: Map<string, ExpectedField>;
  item?: KeyNode;
  rest?: KeyNode;
  /** Beside `rest`: the keys that are members all the same. */
  named?: ReadonlySet<string>;
}

const NULL = ofKind(Kind.NULL);
const WORDS = new Map(
  Object.entries({
    "{": ofKind(Kind.OBJECT),
    "[": ofKind(Kind.ARRAY),
    t: ofKind(Kind.BOOLEAN | Kind.NATIVE),
    f: ofKind(Kind.BOOLEAN | Kind.NATIVE),
    n: NULL,
    N: NULL,
  }),
);
/** Enough of a value for an example, though it be indented. A longer string can only be text. */
const EXCERPT_BYTES = 1024;
/** A name of this many characters takes as much memory as a column does. */
const NAME_WEIGHT = 256;
const NEVER = 0x7fffffff;

/** The columns found so far, kept in step with the kernel's. */
export class Tree implements Listener {
  readonly root: KeyNode;
  readonly warnings: ReadWarning[] = [];
  private readonly nodes = new Map<number, KeyNode>();
  private readonly sink: number;
  private weight = 0;

  constructor(
    private readonly kernel: Kernel,
    private readonly classifier: StringClassifier,
    expected: ExpectedField[] | undefined,
    private readonly maps: Maps,
    /** Called as the tree gets large: at 8,192 columns, at each doubling, and at the limit. */
    private readonly onGrowth: (tree: Tree) => void,
  ) {
    this.sink = kernel.newSink();
    this.root = this.newNode("", "", "", expected && { name: "", type: "Struct", fields: expected });
    kernel.listener = this;
  }

  /** How many objects a node has held, or how many of its parent's it was in. */
  count(node: KeyNode, what: "objects" | "hits"): number {
    return this.kernel.get(node.address, what);
  }

  onKey(column: number, start: number, end: number): number {
    const parent = this.node(column);
    const name = cleanName(unquoted(this.kernel.memory.toString("utf8", start, end)));
    if (parent.rest && !parent.named?.has(name)) return parent.rest.address;
    parent.members ??= new Map();
    const known = parent.members.get(name);
    if (known) return known.address;
    const path = parent === this.root ? name : childPath(parent.path, "Struct", name);
    const member = this.newNode(`${parent.id}${name.length}:${name}`, name, path, parent.expectedMembers?.get(name));
    parent.members.set(name, member);
    this.grow(Math.ceil((name.length + 1) / NAME_WEIGHT));
    return member.address;
  }

  onItems(column: number): number {
    const list = this.node(column);
    const expected = list.expected?.type === "List" ? list.expected.fields?.[0] : undefined;
    list.item = this.newNode(`${list.id}[`, "item", childPath(list.path, "List", "item"), expected);
    this.grow(1);
    return list.item.address;
  }

  onAbsent(column: number, line: number): void {
    this.node(column).stats.add(NULL, line, "");
    this.publish(this.node(column));
  }

  onRepeat(column: number, line: number): void {
    if (this.warnings.length > 0) return;
    const cause = `The key "${shorten(this.node(column).path, EXAMPLE_LENGTH)}" appears twice in one object`;
    this.warnings.push({ line, message: `${cause}, and most readers keep only one of its values. Write it once.` });
  }

  onValue(column: number, start: number, end: number, line: number): void {
    const node = this.node(column);
    const { memory } = this.kernel;
    const first = String.fromCharCode(memory[start] ?? 0);
    const isCut = end - start > EXCERPT_BYTES && (first === "{" || first === "[" || first === '"');
    const token = memory.toString("utf8", start, isCut ? start + EXCERPT_BYTES : end);
    const word = WORDS.get(first);
    if (word) node.stats.add(word, line, token.replace(/\s*[\r\n]\s*/g, " "));
    else if (first !== '"') {
      const number = plainNumber(token) ?? ofKind(Kind.FLOAT);
      node.stats.add({ ...number, kinds: number.kinds | Kind.NATIVE }, line, token);
    } else if (isCut) node.stats.add(ofKind(Kind.TEXT), line, token.slice(1));
    else if (token === '""' && !this.classifier.isNull("")) node.firstEmptyLine ??= line;
    else node.stats.addText(unquoted(token), line);
    this.publish(node);
  }

  /** Tells the kernel which values it need not report any more. */
  private publish({ address, stats, firstEmptyLine }: KeyNode): void {
    const { kernel } = this;
    const [{ values }, second] = stats.readings;
    kernel.set(address, "kinds", values.kinds);
    kernel.set(address, "digits", values.digits);
    kernel.set(address, "scale", values.scale);
    kernel.set(address, "narrowest", values.narrowest || NEVER);
    kernel.set(address, "dayFirstKinds", second.values.kinds);
    kernel.set(address, "isForked", Number(stats.fork !== undefined));
    kernel.set(address, "hasEmptyString", Number(firstEmptyLine !== undefined));
  }

  private newNode(id: string, name: string, path: string, expected: ExpectedField | undefined): KeyNode {
    const address = this.kernel.exports.newColumn();
    const node: KeyNode = { id, name, path, address, expected, stats: new ColumnStats(this.classifier) };
    this.nodes.set(address, node);
    this.publish(node);
    if (expected?.type === "Struct")
      node.expectedMembers = new Map(expected.fields?.map((field) => [field.name, field]));
    if (expected?.type === "Json" || expected?.type === "Variant") {
      for (const field of ["item", "rest", "isMap"] as const) this.kernel.set(address, field, this.sink);
    } else this.openMap(node);
    return node;
  }

  /** Gives a node its `rest`, if it is expected to have keys used as data or an earlier pass found some. */
  private openMap(node: KeyNode): void {
    const declared = node.expectedMembers?.get(REST) ?? node.expected;
    const isDeclared = declared?.type === "Map";
    const fixed = [...(node.expectedMembers?.keys() ?? [])].filter((name) => name !== REST);
    node.named = isDeclared ? new Set(fixed) : this.maps.size > 0 ? this.maps.get(node.id) : undefined;
    if (!node.named) return;
    const path = childPath(node.path || REST, "Map", "value");
    node.rest = this.newNode(`${node.id}{`, "value", path, isDeclared ? declared.fields?.[1] : undefined);
    this.kernel.set(node.address, "rest", node.rest.address);
    this.kernel.set(node.address, "isMap", Number(node.named.size === 0));
  }

  private grow(weight: number): void {
    const before = this.weight;
    this.weight += weight;
    const isPastLimit = this.weight > LIMITS.columns.most;
    if (isPastLimit || (this.weight >= 8192 && Math.clz32(before) > Math.clz32(this.weight))) this.onGrowth(this);
    if (!isPastLimit) return;
    const fix = 'If an object\'s keys are data, give it the type "Map" in the contract.';
    throw pastLimit("columns", fix, this.kernel.exports.line.value);
  }

  private node(address: number): KeyNode {
    return this.nodes.get(address) as KeyNode;
  }
}
