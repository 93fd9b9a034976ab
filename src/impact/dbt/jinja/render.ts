import { Evaluator, Variables } from "./expressions.js";
import type { Loop, Macro, Span, Template, TemplateNode } from "./parse.js";
import { type Callable, itemsOf, LimitError, memberOf, textOf, type Value } from "./values.js";

// The library's own interpreter stops at the first name that it does not know, and has no limits and no positions.

/** From `offset` on, the rendered text comes from `span`. */
export interface Mark {
  offset: number;
  span: Span;
  /** How many characters at the start of the span were left out. */
  skipped?: number;
  /** It is there only if a condition that is not known was guessed right. */
  isGuess: boolean;
}

export interface Output {
  text: string;
  marks?: Mark[];
}

/** Thrown by dbt's `return(…)`. */
export class Return {
  constructor(readonly value: Value) {}
}

const MAX_DEPTH = 40;

export class Renderer extends Evaluator {
  /** The tag or text of the model that is being rendered, even while a macro runs. */
  span: Span = { line: 1, source: "", isText: false };
  readonly visited = new Set<Span>();
  private spans: Span[] = [];
  /** The text of each `{% set name %}…{% endset %}` block, which keeps its own lines when it is printed. */
  private readonly blocks = new Map<string, Mark[]>();
  private depth = 0;
  private guessedBlocks = 0;

  render({ body, spans }: Template): Required<Output> {
    const output = { text: "", marks: [] };
    this.spans = spans;
    this.run(body, new Variables(), output);
    return output;
  }

  /** A macro sees its arguments and `closure`, not its caller's variables. */
  macro({ args: parameters, body }: Pick<Macro, "args" | "body">, closure?: Variables): Callable {
    return (args, named) => {
      if (this.depth >= MAX_DEPTH) throw new LimitError("Macros call each other too deeply.");
      const variables = new Variables(closure);
      const rest = new Map<Value, Value>(named);
      for (const [at, parameter] of parameters.entries()) {
        const preset = parameter.type === "KeywordArgumentExpression" ? parameter : undefined;
        const name = preset?.key.value ?? (parameter.type === "Identifier" ? parameter.value : "");
        const given = at < args.length ? args[at] : named.get(name);
        variables.set(name, given === undefined && preset ? this.evaluate(preset.value, variables) : given);
        rest.delete(name);
      }
      variables.set("varargs", args.slice(parameters.length)).set("kwargs", rest).set("caller", named.get("caller"));
      this.depth++;
      try {
        return this.captured(body, variables);
      } catch (thrown) {
        if (thrown instanceof Return) return thrown.value;
        throw thrown;
      } finally {
        this.depth--;
      }
    };
  }

  private captured(body: TemplateNode[], variables: Variables): string {
    const output: Output = this.depth === 0 ? { text: "", marks: [] } : { text: "" };
    this.run(body, variables, output);
    const text = output.text.trim();
    const skipped = output.text.indexOf(text);
    // A short text may turn up by chance.
    if (output.marks && text.length > 8) {
      this.blocks.set(
        text,
        output.marks.map((mark) => ({ ...mark, offset: mark.offset - skipped })),
      );
    }
    return output.text;
  }

  private assign(target: TemplateNode, value: Value, variables: Variables): void {
    if (target.type === "Identifier") variables.set(target.value, value);
    else if (target.type === "TupleLiteral") {
      for (const [at, item] of target.value.entries()) this.assign(item, memberOf(value, at), variables);
    } else if (target.type === "MemberExpression" && target.property.type === "Identifier") {
      const object = this.evaluate(target.object, variables);
      if (object instanceof Map) object.set(target.property.value, value);
    }
  }

  private loop({ loopvar, iterable, body, defaultBlock }: Loop, outer: Variables, output: Output): void {
    const filter = iterable.type === "SelectExpression" ? iterable : undefined;
    const scopeFor = (item: Value) => {
      this.host.budget.spend();
      const variables = new Variables(outer);
      this.assign(loopvar, item, variables);
      return variables;
    };
    const all = itemsOf(this.evaluate(filter?.lhs ?? iterable, outer));
    this.host.budget.spend(all.length);
    const items = all.filter((item) => !filter || this.holds(this.evaluate(filter.test, scopeFor(item))));
    if (items.length === 0) this.run(defaultBlock, outer, output);
    for (const [at, item] of items.entries()) {
      const { length } = items;
      const loop = {
        index: at + 1,
        index0: at,
        revindex: length - at,
        first: at === 0,
        last: at === length - 1,
        length,
      };
      const near = { previtem: items[at - 1], nextitem: items[at + 1] };
      const variables = scopeFor(item).set("loop", new Map<Value, Value>(Object.entries({ ...loop, ...near })));
      if (this.run(body, variables, output) === "Break") break;
    }
  }

  /** Where each part of a text that is printed now was written. */
  marksOf(text: string, isGuess = false): Mark[] {
    const own = { offset: 0, span: this.span, isGuess };
    const marks: Mark[] = [own];
    for (const [block, inner] of this.span.isText ? [] : [...this.blocks].reverse()) {
      this.host.budget.spend(text.length);
      const start = text.indexOf(block, marks.at(-1)?.offset);
      if (start < 0) continue;
      for (const mark of inner.filter(({ offset }) => offset < block.length)) {
        const offset = Math.max(mark.offset, 0);
        const skipped = (mark.skipped ?? 0) + offset - mark.offset;
        marks.push({ span: mark.span, offset: start + offset, skipped, isGuess: isGuess || mark.isGuess });
      }
      marks.push({ ...own, offset: start + block.length });
    }
    return marks;
  }

  private write(value: Value, output: Output, isGuess: boolean): void {
    const text = textOf(value, this.host.budget);
    for (const mark of output.marks ? this.marksOf(text, isGuess || this.guessedBlocks > 0) : []) {
      output.marks?.push({ ...mark, offset: output.text.length + mark.offset });
    }
    output.text += text;
  }

  private run(body: TemplateNode[], variables: Variables, output: Output): "Break" | "Continue" | undefined {
    for (const node of body) {
      const guesses = this.guesses;
      this.host.budget.spend();
      if (node.type === "Comment") {
        if (this.depth > 0) continue;
        this.span = this.spans[Number(node.value)] ?? this.span;
        this.visited.add(this.span);
      } else if (node.type === "Break" || node.type === "Continue") return node.type;
      else if (node.type === "If") {
        const branch = this.holds(this.evaluate(node.test, variables)) ? node.body : node.alternate;
        const guessed = Number(this.depth === 0 && this.guesses > guesses);
        this.guessedBlocks += guessed;
        const jump = this.run(branch, variables, output);
        this.guessedBlocks -= guessed;
        if (jump) return jump;
      } else if (node.type === "For") this.loop(node, variables, output);
      else if (node.type === "Macro") variables.set(node.name.value, this.macro(node, variables));
      else if (node.type === "FilterStatement") this.run(node.body, variables, output);
      else if (node.type === "Set") {
        const value = node.value ? this.evaluate(node.value, variables) : this.captured(node.body, variables);
        this.assign(node.assignee, value, variables);
      } else {
        const value =
          node.type === "CallStatement"
            ? this.call(node.call, variables, this.macro({ args: [], body: node.body }, variables))
            : this.evaluate(node, variables);
        this.write(value, output, this.guesses > guesses);
      }
    }
    return undefined;
  }
}
