import { obtain } from "../../support/collections.js";
import { indexAt, lineStarts } from "../offsets.js";
import type { Line } from "../sql/trace.js";
import type { Span } from "./jinja/parse.js";
import type { Mark } from "./jinja/render.js";
import type { DbtNode } from "./project.js";

/** Leads from rendered SQL back to the model's own lines. */
export class Lines {
  private readonly starts = new Map<Span, number[]>();
  private readonly words = new Map<Span, Map<string, number>>();

  constructor(private readonly node: DbtNode) {}

  at(line: number, isGuess = false): Line {
    const { file, isModel } = this.node;
    return { file, line, ...(isModel && { model: file }), ...(isGuess && { certainty: "possible" }) };
  }

  inText(span: Span, offset: number): number {
    const starts = obtain(this.starts, span, () => lineStarts(span.source));
    return span.line + indexAt(starts, offset);
  }

  /** The line of a tag on which a name is written in quotes. */
  private inTag(span: Span, name: string): number | undefined {
    const words = obtain(this.words, span, () => {
      const found = new Map<string, number>();
      for (const quoted of span.isText ? [] : span.source.matchAll(/'[^']*'|"[^"]*"/g)) {
        for (const word of [/^.([\s\S]*).$/d.exec(quoted[0]), ...quoted[0].matchAll(/([\p{L}\p{N}_]+)/gu)]) {
          const key = word?.[1]?.toLowerCase();
          if (word && key && !found.has(key)) found.set(key, this.inText(span, quoted.index + word.index));
        }
      }
      return found;
    });
    return words.get(name.toLowerCase());
  }

  /** Where to change a name that a tag prints: in the tag, else in the list that an earlier `set` or `for` holds. */
  ofName(span: Span, spans: Span[], name?: string): number {
    if (!name) return span.line;
    const own = this.inTag(span, name);
    if (own !== undefined) return own;
    for (let at = spans.indexOf(span) - 1; at >= 0; at--) {
      const earlier = spans[at];
      const line = earlier && /^\{%-?\s*(?:set|for)\b/.test(earlier.source) ? this.inTag(earlier, name) : undefined;
      if (line !== undefined) return line;
    }
    return span.line;
  }

  /** Finds the line of an offset in the text that these marks describe. */
  along(marks: Mark[], spans: Span[]): (offset: number, name?: string) => Line {
    const offsets = marks.map(({ offset }) => offset);
    return (offset, name) => {
      const mark = marks[indexAt(offsets, offset)];
      if (!mark) return this.at(1);
      const { span, skipped = 0, isGuess } = mark;
      return this.at(
        span.isText ? this.inText(span, offset - mark.offset + skipped) : this.ofName(span, spans, name),
        isGuess,
      );
    };
  }
}
