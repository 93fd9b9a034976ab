// The first pass over a JSON document: it checks the grammar, and finds where the lists and objects lie.
import { BadFileError } from "../../../support/errors.js";
import { documentError } from "../json/faults.js";
import { type Kernel, type Listener, withKernel } from "../json/kernel.js";
import { Scanner, SyntaxFault, type Text } from "../json/scanner.js";
import { unquoted } from "../json/strings.js";

/** A list or an object that lies inside no list. */
export interface Container<Found> {
  isList: boolean;
  /** The keys that lead to it. */
  path: string[];
  /** Byte offsets. Only white space and a colon lie between `from` and its opening bracket. */
  from: number;
  to: number;
  line: number;
  /** How many items or members it has, and how many of them are objects. */
  size: number;
  objects: number;
  /** Its first keys. */
  keys: string[];
  /** Of its first `sampled` objects, how many have each key. */
  memberCounts: Map<string, number>;
  sampled: number;
  /** What was found in its members. */
  found: Found[];
}

export interface Outline<Found> {
  root: Container<Found>;
  found: Found[];
}

/** Memory stays constant because no more than this is kept of any container. */
export const KEPT_KEYS = 1000;
const SAMPLED_ITEMS = 100;

/** The kernel takes a list at the top for one of records, so any other is given to it as an object's member. */
export const AS_MEMBER = Buffer.from('{"":');
export const [END_OF_OBJECT, END_OF_LIST] = Buffer.from("}]");

class MoreRecords {}

function newContainer<Found>(): Container<Found> {
  const counts = { from: 0, to: 0, line: 1, size: 0, objects: 0, sampled: 0 };
  return { isList: false, path: [], keys: [], memberCounts: new Map(), found: [], ...counts };
}

class Outliner<Found> implements Listener {
  result?: Outline<Found>;
  /** By level: the column that hears of its values, its open container, and the key of that container's open member. */
  private readonly columns: number[] = [];
  private readonly open: (Container<Found> | undefined)[] = [];
  private readonly members: { key: string; from: number }[] = [];
  /** Hears of the items of a list, and of an object's members after its first `KEPT_KEYS`. */
  private readonly items: number;
  private readonly sink: number;
  /** Of the container that `items` hears for. */
  private level = 0;

  constructor(
    private readonly kernel: Kernel,
    private readonly scanner: Scanner,
    private readonly rootLevel: number,
    private readonly find: (container: Container<Found>) => Found[],
  ) {
    this.sink = kernel.newSink();
    this.items = kernel.newWatched(this.sink, this.sink);
    kernel.listener = this;
  }

  columnAt(level: number): number {
    this.columns[level] ??= this.kernel.newWatched(this.items, 0);
    return this.columns[level];
  }

  onKey(column: number, start: number, end: number): number {
    const key = unquoted(this.kernel.memory.toString("utf8", start, end));
    if (column === this.items) {
      countMember(this.containerAt(this.level), key);
      return this.sink;
    }
    const level = this.columns.indexOf(column);
    if (this.result) throw level < this.rootLevel ? this.trailingText() : new MoreRecords();
    const { keys } = this.containerAt(level);
    const isPastKept = keys.length >= KEPT_KEYS;
    const member = isPastKept ? this.items : this.columnAt(level + 1);
    if (!isPastKept) keys.push(key);
    this.members[level] = { key, from: this.scanner.offsetOf(end) };
    this.level = isPastKept ? level : level + 1;
    this.kernel.set(column, "rest", member);
    this.kernel.set(column, "isMap", Number(isPastKept));
    this.kernel.set(this.items, "isMap", Number(isPastKept));
    return member;
  }

  onValue(column: number, _start: number, end: number, line: number): void {
    const last = this.kernel.memory[end - 1];
    if (column === this.items) {
      const container = this.containerAt(this.level);
      container.size++;
      if (last !== END_OF_OBJECT) return;
      container.objects++;
      if (container.keys.length === 0 && container.sampled < SAMPLED_ITEMS && ++container.sampled === SAMPLED_ITEMS)
        this.kernel.set(this.items, "isMap", 1);
      return;
    }
    const level = this.columns.indexOf(column);
    if (this.result) throw level < this.rootLevel ? this.trailingText() : new MoreRecords();
    if (level > this.rootLevel) this.containerAt(level - 1).size++;
    if (last === END_OF_OBJECT || last === END_OF_LIST) this.close(level, last === END_OF_LIST, end, line);
  }

  private close(level: number, isList: boolean, end: number, line: number): void {
    const container = this.containerAt(level);
    const shift = this.rootLevel * AS_MEMBER.length;
    const path = this.members.slice(this.rootLevel, level).map(({ key }) => key);
    const from = (this.members[level - 1]?.from ?? 0) - shift;
    Object.assign(container, { isList, path, line, from, to: this.scanner.offsetOf(end) - shift });
    this.open[level] = undefined;
    this.kernel.set(this.columnAt(level), "isMap", 0);
    const found = this.find(container);
    if (level === this.rootLevel) {
      this.result = { root: container, found };
      return;
    }
    const parent = this.containerAt(level - 1);
    if (parent.found.length < KEPT_KEYS) parent.found.push(...found);
    if (isList) return;
    parent.objects++;
    parent.sampled++;
    for (const key of container.keys) countMember(parent, key);
  }

  private containerAt(level: number): Container<Found> {
    this.open[level] ??= newContainer();
    return this.open[level];
  }

  private trailingText(): BadFileError {
    return new BadFileError("It is not valid JSON: text follows its list. Remove it.", this.scanner.state.line.value);
  }
}

function countMember({ memberCounts }: Container<unknown>, key: string): void {
  const count = memberCounts.get(key);
  if (count !== undefined || memberCounts.size < KEPT_KEYS) memberCounts.set(key, (count ?? 0) + 1);
}

async function* asMember(text: Text): AsyncGenerator<Buffer> {
  yield AS_MEMBER;
  yield* text();
}

/** Calls `find` for each container, innermost first. It gives nothing if the text is a series of objects. */
export function outline<Found>(
  text: Text,
  isList: boolean,
  find: (container: Container<Found>) => Found[],
): Promise<Outline<Found> | undefined> {
  return withKernel(async (kernel) => {
    const scanner = new Scanner(kernel);
    const outliner = new Outliner(kernel, scanner, Number(isList), find);
    scanner.keepFrom = Number.POSITIVE_INFINITY;
    try {
      for await (const _ of scanner.run(isList ? asMember(text) : text(), outliner.columnAt(0)));
    } catch (error) {
      if (error instanceof MoreRecords) return undefined;
      if (!(error instanceof SyntaxFault)) throw error;
      // What follows a whole object can only be the next of a series.
      if (outliner.result && !isList) return undefined;
      const lacksOnlyOurBrace = isList && outliner.result && scanner.isCutShort;
      if (!lacksOnlyOurBrace) throw documentError(scanner);
    }
    return outliner.result;
  });
}
