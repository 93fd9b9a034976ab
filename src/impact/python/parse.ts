import { parser } from "@lezer/python";
import type { Statement } from "../flow/syntax.js";
import { indexAt, lineStarts } from "../offsets.js";
import { StatementParser } from "./parse-statements.js";

/** Longer files are generated, and parsing one would take seconds. */
const LONGEST_SOURCE = 1_000_000;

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

function parseStrictly(source: string, fileLine: (index: number) => number): Statement[] | undefined {
  const starts = lineStarts(source);
  try {
    const startAt = (offset: number) => offset - (starts[indexAt(starts, offset)] ?? 0);
    return new StatementParser(source, (offset) => fileLine(indexAt(starts, offset)), startAt).block(
      strictParser.parse(source).topNode,
    );
  } catch (error) {
    // A RangeError is nesting that is too deep for the stack.
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Nothing if the text is not Python. `fileLine` gives the file's line for one of the text, counted from 0. */
export function parsePython(text: string, fileLine = (index: number) => index + 1): Statement[] | undefined {
  if (text.length > LONGEST_SOURCE) return undefined;
  const source = `${text.replace(/\r\n?/g, "\n")}\n`;
  return parseStrictly(source, fileLine) ?? parseStrictly(respelled(source), fileLine);
}
