import { posix } from "node:path";
import { isProven } from "../../model/report/uses.js";
import { obtain } from "../../support/collections.js";
import { type Codebase, type Match, type Need, type Read, UNKNOWN, type Use, type Write } from "../language.js";
import { strictMention } from "../mentions.js";
import { lineStarts } from "../offsets.js";
import { PossibleNames } from "./possible-names.js";
import { type Frame, framesOf, type Literal, type Origin, type Text, textsOf, type Value } from "./values.js";

/** Starts a path that is built from the repository's root or the script's own place, and so does not depend on the working directory. */
export const ROOT = "\x01";

const MOST_MOVED = 40;

/** Where the interpreter is, and what it has found. */
export class Trace {
  /** The script that is run, the file and line that it has reached, and a number for the statement there. */
  script = "";
  at = { file: "", line: 0, statement: 0, usesBefore: 0 };
  /** Inside a branch that may not be taken. */
  isConditional = false;
  /** Inside a `try`, or a test for a column. */
  isGuarded = false;
  /** Inside a branch that may be meant for another table. */
  isUnsure = false;
  /** How often a target has been read, and the names of a table listed. */
  readsSeen = 0;
  looksAtNames = 0;
  /** The reads since which the code has made no choice, so that every row gets this far. */
  readonly unfiltered = new Set<Read>();
  readonly uses: Use[] = [];
  readonly possibleNames = new PossibleNames();
  /** Tables that SQL can name, in lower case. */
  readonly views = new Map<string, Frame>();
  /** What was put into a library's objects, such as `st.session_state`, by dotted name. */
  readonly stored = new Map<string, Value>();
  private readonly reads = new Map<string, Read>();
  /** Strings that name a target's file, and whether each was seen to reach a reader or a writer. */
  private readonly paths = new Map<string, { literal: Literal; isExplained: boolean }>();
  private readonly writes = new Map<string, Write>();
  private readonly absent: Use[] = [];
  /** The names that some code gives to a column, or asks a table whether it has. */
  private readonly made = new Set<string>();
  private readonly asked = new Map<string, Set<string>>();
  private readonly lines = new Map<string, number[]>();
  private readonly verdicts = new Map<string, boolean>();
  private readonly columnNames: Set<string>;
  private readonly mentions: RegExp[];

  constructor(readonly codebase: Codebase) {
    this.columnNames = new Set(codebase.targets.flatMap(({ columns }) => columns));
    this.mentions = codebase.targets.map(strictMention);
  }

  /** Could following this value on its own lead to a target or to one of its columns? */
  matters(value: Value): boolean {
    const isRelevant = ({ value: word }: Text) => this.columnNames.has(word) || this.mayNameTarget(word);
    return framesOf(value).length > 0 || textsOf(value).some(isRelevant);
  }

  /** Could this string be a target's path, or a part of it? */
  mayNameTarget(value: string): boolean {
    return obtain(this.verdicts, value, () => this.codebase.mentionsTarget(`"${value.replaceAll(UNKNOWN, "*")}"`));
  }

  /** Is this a path to a target, or to its folder? A bare word such as `data` counts only if `takesWords`. */
  leadsToTarget({ value, isPath, literals }: Text, takesWords: boolean): boolean {
    if (!this.mayNameTarget(value) || !(takesWords || isPath || /[./]/.test(value))) return false;
    const from = literals.at(-1)?.file ?? this.script;
    if (/\.\w+$/.test(value)) return this.resolve(value, from).length > 0;
    const isFromAnywhere = value.startsWith(UNKNOWN);
    return (
      this.resolve(`${value}/*`, from).some(({ certainty }) => isFromAnywhere || certainty === "proven") ||
      this.resolve(value, from).length > 0
    );
  }

  namesColumn(code: string): boolean {
    return [...this.columnNames].some((name) => code.includes(name));
  }

  literal(value: string, line: number, isTall = false, start?: number): Literal {
    const literal = { value, line, isTall, start, file: this.at.file, statement: this.at.statement };
    if (value.includes(".") && this.mentions.some((mention) => mention.test(value)))
      obtain(this.paths, keyOf(literal), () => ({ literal, isExplained: false }));
    return literal;
  }

  /** Notes that these paths are accounted for: they are read by a known reader, written, or only looked at. */
  explain(...values: (Value | undefined)[]): void {
    for (const literal of textsOf(...values).flatMap(({ literals }) => literals)) {
      const path = this.paths.get(keyOf(literal));
      if (path) path.isExplained = true;
    }
  }

  /** From the script's folder, or else from that of the file that holds the path. */
  resolve(path: string, from = this.at.file): Match[] {
    if (path.startsWith(ROOT)) {
      const inside = posix.normalize(path.slice(ROOT.length + 1));
      // Another folder of the same name is not meant, though a file that is named in full may have been moved.
      const folder = /^[^*?[{\0]*\/(?=[^/]*[*?[{\0])|^[^.]*$/.exec(inside)?.[0] ?? "";
      const isInside = ({ paths }: Match) => paths.some((each) => each.startsWith(folder));
      return this.codebase.resolve(inside, "").filter(isInside);
    }
    const fromScript = this.codebase.resolve(path, this.script);
    const isSure = fromScript.some(isProven);
    return isSure || this.script === from ? fromScript : this.codebase.resolve(path, from);
  }

  /** A line that runs twice alike is one read. */
  add(read: Read): Read {
    this.readsSeen++;
    const known = obtain(this.reads, JSON.stringify({ ...read, followed: undefined }), () => read);
    this.unfiltered.add(known);
    return known;
  }

  /** This line writes the file at the path. */
  write(path: Value | undefined): void {
    this.explain(path);
    const { file, line } = this.at;
    for (const { target, paths, certainty } of textsOf(path).flatMap(({ value }) => this.resolve(value))) {
      const write = { target: target.name, paths, file, line, certainty };
      this.writes.set(JSON.stringify(write), write);
    }
  }

  /** Takes what was found elsewhere. The SQL analyser may yet mark these very reads as not followed. */
  adopt(reads: Read[], uses: Use[]): void {
    for (const read of reads) this.reads.set(String(this.reads.size), read);
    for (const use of uses) this.uses.push(use);
  }

  /** A path that goes to code which is not known may be read there. */
  handOver(path: Value | undefined): void {
    const { file, line } = this.at;
    for (const each of textsOf(path)) {
      const looksLikePath = each.isPath || /\/|\.\w+$/.test(each.value);
      if (!looksLikePath || !this.mayNameTarget(each.value)) continue;
      for (const { target, paths } of this.resolve(each.value)) {
        // A folder that holds all kinds of data, such as `data`, says nothing about this file.
        if (!/\.\w+$/.test(each.value) && !strictMention(target).test(`"/${each.value}"`)) continue;
        this.add({ target: target.name, paths, file, line, certainty: "possible", followed: false });
        this.explain(each);
      }
    }
  }

  /** A line that was not parsed may read any target that it names. */
  foreign(line: string, at: { file: string; line: number } = this.at): void {
    for (const [index, { name, paths }] of this.codebase.targets.entries()) {
      if (this.mentions[index]?.test(line))
        this.add({ target: name, paths, file: at.file, line: at.line, certainty: "possible", followed: false });
    }
  }

  /** Whole rows go where they cannot be followed. */
  escape(...values: (Value | undefined)[]): void {
    for (const frame of framesOf(...values)) {
      for (const read of frame.whole) read.followed = false;
      frame.isComplete = false;
      this.possibleNames.mayMeet(frame);
    }
  }

  /** Records a use on this line. A name that was written in another statement is a use there too. */
  use(origins: Origin[], written?: Text, needs: Need[] = []): void {
    const literal = written?.literals.findLast(({ value }) => value === written.value);
    const places: { file: string; line: number; start?: number | undefined }[] = literal ? [literal] : [];
    if (literal?.statement !== this.at.statement) places.unshift(this.at);
    for (const { read, column, certainty, indirect, altered, exact, isByPosition } of origins) {
      const kept = altered ? needs.filter(({ kind }) => kind === "position") : needs;
      const ofName: Need[] = exact && written ? [{ kind: "exact-name", name: written.value }] : [];
      const all = needs.length > 0 ? kept : isByPosition ? [{ kind: "position" as const }] : ofName;
      if (needs.length > 0 && kept.length === 0) continue;
      // A line that only says what the values must be, such as `x == "paid"`, does not name the column.
      const isIndirect = indirect || needs.some(({ kind }) => kind !== "position");
      const isSpelled = !isIndirect && written !== undefined && `.${column}`.endsWith(`.${written.value}`);
      for (const { file, line, start } of places) {
        this.uses.push({
          target: read.target,
          column,
          file,
          line,
          certainty,
          ...(all.length > 0 && { needs: all }),
          ...(isIndirect && { indirect: true }),
          ...(isSpelled && start !== undefined && { start: this.startOf(written.value, file, line, start) }),
          ...((this.isGuarded || this.asked.get(file)?.has(column)) && { guarded: true }),
        });
      }
    }
  }

  /** Where the line spells the name, at `from` or after it. Escapes and quotes may have moved it. */
  private startOf(name: string, file: string, line: number, from: number): number | undefined {
    const text = this.codebase.text(file) ?? "";
    const starts = obtain(this.lines, file, () => lineStarts(text));
    const start = (starts[line - 1] ?? text.length) + from;
    const found = text
      .slice(start, Math.min(start + name.length + MOST_MOVED, starts[line] ?? text.length))
      .indexOf(name);
    return found < 0 ? undefined : from + found;
  }

  /** This line asks the frame for a name that it lacks. */
  miss({ whole, isComplete }: Frame, name: Text): void {
    const [read] = whole;
    if (!read || !isComplete || this.isGuarded || this.isUnsure || whole.some(({ target }) => target !== read.target))
      return;
    const columns = this.codebase.targets.find((target) => target.name === read.target)?.columns ?? [];
    const plain = (value: string) => value.trim().normalize("NFC");
    const isThere = (column: string) => plain(column) === plain(name.value) || column.endsWith(` / ${name.value}`);
    if (columns.length === 0 || columns.some(isThere)) return;
    const literal = name.literals.findLast(({ value }) => value === name.value);
    const { file, line } = literal ?? this.at;
    this.absent.push({ target: read.target, column: name.value, file, line, certainty: "proven", absent: true });
  }

  /** The code makes a column of this name. It may do so before a line that seems to run earlier. */
  make(name: string): void {
    this.made.add(name);
  }

  /** The code asks whether a table has this column, so it may cope without it. */
  ask(name: string): void {
    this.made.add(name);
    obtain(this.asked, this.at.file, () => new Set()).add(name);
  }

  /** Does the work with a flag set, if `isOn` or if it was set before. */
  during<T>(flag: "isConditional" | "isGuarded" | "isUnsure", isOn: boolean, work: () => T): T {
    const was = this[flag];
    this[flag] ||= isOn;
    const result = work();
    this[flag] = was;
    return result;
  }

  /** Does the work where a missing column need not be a fault. */
  guard = <T>(work: () => T, isGuarded = true): T => this.during("isGuarded", isGuarded, work);

  /** Does the work where a name that a table lacks proves nothing. */
  unsure = <T>(work: () => T, isUnsure = true): T => this.during("isUnsure", isUnsure, work);

  /** Has this statement used one of these columns? */
  hasJustUsed(origins: Origin[]): boolean {
    const recent = this.uses.slice(this.at.usesBefore);
    return origins.some(({ read, column }) =>
      recent.some((use) => use.target === read.target && use.column === column),
    );
  }

  /** Call it last. */
  finish(): { reads: Read[]; uses: Use[]; writes: Write[] } {
    this.addUnexplainedPaths();
    const absent = this.absent.filter(({ column }) => !this.made.has(column));
    return { reads: [...this.reads.values()], uses: [...this.uses, ...absent], writes: [...this.writes.values()] };
  }

  /** A file's name that reached no known reader may be read in a way that was missed. */
  private addUnexplainedPaths(): void {
    for (const { literal, isExplained } of this.paths.values()) {
      if (isExplained) continue;
      const { value, file, line } = literal;
      const isCommand = /\s/.test(value) && this.codebase.resolve(value, file).length === 0;
      if (isCommand) this.foreign(value, literal);
      for (const { target, paths } of isCommand ? [] : this.codebase.resolve(value, file))
        this.add({ target: target.name, paths, file, line, certainty: "possible", followed: false });
    }
  }
}

const keyOf = ({ file, line, value }: Literal): string => `${line}:${file}:${value.slice(0, 200)}`;
