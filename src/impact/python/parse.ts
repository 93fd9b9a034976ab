import { parser } from "@lezer/python";
import { once } from "../../support/collections.js";
import type { Definition, Expression, Statement } from "../flow/syntax.js";
import { indexAt, lineStarts } from "../offsets.js";
import { type Span, statementsIn } from "./outline.js";
import { roleOf, StatementParser } from "./parse-statements.js";

/** A longer statement is generated data, and parsing it would take seconds. */
const LONGEST_STATEMENT = 1_000_000;
/** Statements are parsed together up to this length, which bounds the memory of Lezer's tree. */
const LONGEST_RUN = 50_000;

const strictParser = parser.configure({ strict: true });

const STRING_OR_COMMENT = /#.*|"""[\s\S]*?"""|\x27{3}[\s\S]*?\x27{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const REWRITES: [RegExp, (found: string) => string][] = [
  [/(?<![\w.])\d+\.(?![\w.])/, (number) => `${number}0`],
  [/\byield(?=[ \t]*[\n#)])/, () => "yield None"],
  [/(?<=\bwith .{1,200} as )\([\w, ]+\)/, () => "_"],
  [
    /(?<=\bwith )\([^:]{0,2000}? as [^:]{0,2000}?\)(?=:)/,
    (items) =>
      items
        .slice(1, -1)
        .replace(/,(\s*)$/, "$1")
        .replaceAll("\n", "\\\n"),
  ],
];

/** Lezer refuses `3.`, a bare `yield`, and brackets in a `with`. Each gets another spelling, on the same lines. */
function respelled(source: string): string {
  return REWRITES.reduce((text, [pattern, rewrite]) => {
    const outsideStrings = new RegExp(`(${pattern.source})|${STRING_OR_COMMENT.source}`, "g");
    return text.replace(outsideStrings, (whole, found?: string) => (found === undefined ? whole : rewrite(found)));
  }, source);
}

const HEAD = /[ \t]*(?:async[ \t]+)?(def|class)[ \t]+([\p{L}\p{N}_]+)/uy;

/** One file or cell. Lezer parses about 1 MB a second, so it is given a function only when that is first run. */
class Source {
  private readonly starts: number[];

  constructor(
    private readonly text: string,
    private readonly fileLine: (index: number) => number,
    /** A statement that does not parse throws. */
    private readonly isStrict: boolean,
  ) {
    this.starts = lineStarts(text);
  }

  /** `ending` is put after the text. Throws a SyntaxError. */
  private parse(from: number, to: number, ending = ""): Statement[] {
    const piece = this.text.slice(from, to) + ending;
    const isIndented = /^[ \t]/.test(piece);
    const first = indexAt(this.starts, from) - Number(isIndented);
    const parse = (source: string): Statement[] => {
      const starts = lineStarts(source);
      const lineAt = (offset: number) => this.fileLine(first + indexAt(starts, offset));
      const startAt = (offset: number) => offset - (starts[indexAt(starts, offset)] ?? 0);
      const { topNode } = strictParser.parse(source);
      const block = isIndented ? topNode.firstChild?.getChild("Body") : topNode;
      return new StatementParser(source, lineAt, startAt).block(block ?? undefined);
    };
    const source = isIndented ? `if 1:\n${piece}` : piece;
    try {
      return parse(source);
    } catch (error) {
      if (error instanceof SyntaxError) return parse(respelled(source));
      throw error;
    }
  }

  /** A `def` or `class` without its body. */
  private header({ from, head, inner }: Span): Statement | undefined {
    return this.parse(from, inner, `${/^[ \t]*/.exec(this.text.slice(head, inner))?.[0]} pass\n`)[0];
  }

  private function(name: string, span: Span, line: number): Statement {
    const { from, head, inner, to } = span;
    const header = once(() => {
      const statement = inner < to ? this.header(span) : this.parse(from, to)[0];
      if (statement?.is !== "function") throw new SyntaxError(name);
      return statement.definition;
    });
    const body = once(() => (inner < to ? this.block(inner, to) : header().body));
    const definition = new LazyDefinition(this.text.slice(from, to), roleOf(this.text.slice(from, head)), header, body);
    return { is: "function", name, definition, line };
  }

  private class(span: Span): Statement[] {
    const header = this.header(span);
    return header?.is === "class" ? [{ ...header, body: this.block(span.inner, span.to) }] : [];
  }

  private orUnparsed({ from, to }: Span, parse: () => Statement[]): Statement[] {
    const text = this.text.slice(from, to);
    try {
      return isLong(text) && !this.keywordOf({ head: from })[0] ? [this.unparsed(from, text)] : parse();
    } catch (error) {
      if (this.isStrict || !isRefusal(error)) throw error;
      return [this.unparsed(from, text)];
    }
  }

  private unparsed(from: number, text: string): Statement {
    return { is: "unparsed", text, line: this.lineAt(from) };
  }

  private lineAt(offset: number): number {
    return this.fileLine(indexAt(this.starts, offset));
  }

  private keywordOf({ head }: Pick<Span, "head">): string[] {
    HEAD.lastIndex = head;
    return HEAD.exec(this.text)?.slice(1) ?? [];
  }

  /** Parses the statements together, and one at a time if that fails. */
  private run(spans: Span[]): Statement[] {
    const [first, last] = [spans[0], spans.at(-1)];
    if (!first || !last) return [];
    const together = this.orUnparsed({ ...first, to: last.to }, () => this.parse(first.from, last.to));
    return spans.length > 1 && together[0]?.is === "unparsed" ? spans.flatMap((span) => this.run([span])) : together;
  }

  block(from: number, to: number): Statement[] {
    const parts: Statement[][] = [];
    const waiting: Span[] = [];
    for (const span of statementsIn(this.text, from, to)) {
      const [keyword, name = ""] = this.keywordOf(span);
      const isClass = keyword === "class" && span.inner < span.to;
      if (keyword === "def" || isClass || span.to - (waiting[0]?.from ?? span.from) > LONGEST_RUN)
        parts.push(this.run(waiting.splice(0)));
      if (keyword === "def") parts.push([this.function(name, span, this.lineAt(span.from))]);
      else if (isClass) parts.push(this.orUnparsed(span, () => this.class(span)));
      else waiting.push(span);
    }
    return [...parts.flat(), ...this.run(waiting)];
  }
}

/** A RangeError is nesting that is too deep for the stack. */
const isRefusal = (error: unknown): boolean => error instanceof SyntaxError || error instanceof RangeError;

/** Comments cost next to nothing. */
const isLong = (statement: string): boolean =>
  statement.length > LONGEST_STATEMENT && statement.replace(/^[ \t]*#.*/gm, "").length > LONGEST_STATEMENT;

class LazyDefinition implements Definition {
  constructor(
    readonly source: string,
    readonly role: Definition["role"],
    private readonly header: () => Definition,
    private readonly statements: () => Statement[],
  ) {}

  get parameters(): Definition["parameters"] {
    return this.header().parameters;
  }

  get decorators(): Expression[] | undefined {
    return this.header().decorators;
  }

  get body(): Statement[] {
    return this.statements();
  }
}

const normalised = (text: string): string => `${text.replace(/\r\n?/g, "\n")}\n`;

export function parsePython(text: string): Statement[] {
  const source = normalised(text);
  return new Source(source, (index) => index + 1, false).block(0, source.length);
}

/** Nothing if the cell is not all Python. `fileLine` gives the file's line for one of the text, counted from 0. */
export function parseCell(text: string, fileLine: (index: number) => number): Statement[] | undefined {
  const source = normalised(text);
  try {
    return new Source(source, fileLine, true).block(0, source.length);
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
