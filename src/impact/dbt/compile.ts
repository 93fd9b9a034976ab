import { obtain } from "../../support/collections.js";
import { orElse } from "../../support/errors.js";
import { indexAt } from "../offsets.js";
import { HOLE } from "../sql/text.js";
import { type ColumnsOf, Context, type Effects, type Library } from "./context.js";
import { parseTemplate, type Span, type Template } from "./jinja/parse.js";
import type { Mark, Output } from "./jinja/render.js";
import { Budget, fromData, LISTED, unlisted, type Value } from "./jinja/values.js";
import type { Package, Project } from "./project.js";

/** A template as SQL. Its nth reference is the table `__refN__.name`. */
export interface Compiled extends Effects {
  sql: string;
  marks: Mark[];
  /** Where the names end that came from the warehouse, not from the code. */
  listedEnds: number[];
  spans: Span[];
  visited: Set<Span>;
}

/** About a tenth of a second, and 8 MB of text. */
const STEPS_PER_TEMPLATE = 500_000;
/** Once a project has spent this, each template gets only the smaller share. */
const STEPS_PER_PROJECT = 10_000_000;
const STEPS_WHEN_SPENT = 5_000;

function sqlOf({ text, marks }: Required<Output>): Pick<Compiled, "sql" | "marks" | "listedEnds"> {
  const found = Array.from(text.matchAll(new RegExp(LISTED, "g")), ({ index }) => index);
  if (found.length === 0) return { sql: text, marks, listedEnds: [] };
  const starts = [0, ...found.map((offset) => offset + 1)];
  return {
    sql: unlisted(text),
    marks: marks.map((mark) => ({ ...mark, offset: mark.offset - indexAt(starts, mark.offset) })),
    listedEnds: found.map((offset, before) => offset - before),
  };
}

/** Turns a project's templates into SQL. */
export class Compiler implements Library {
  readonly warehouse: string;
  private steps = STEPS_PER_PROJECT;
  private readonly templates = new Map<string, Template | false>();
  private readonly variables = new Map<Package, Value>();

  constructor(readonly project: Project) {
    this.warehouse = project.warehouse ?? "snowflake";
  }

  parsed(source: string): Template | undefined {
    return obtain(this.templates, source, () => orFalse(() => parseTemplate(source))) || undefined;
  }

  /** The project's value wins over a package's own, and one that is given for the package over a global one. */
  variable(name: string, owner: Package): Value {
    for (const from of [this.project.packages[0] ?? owner, owner]) {
      const all = obtain(this.variables, from, () => orFalse(() => fromData(from.settings.get("vars").data ?? {})));
      const scopes = all instanceof Map ? [all.get(owner.name), all] : [];
      for (const scope of scopes) if (scope instanceof Map && scope.has(name)) return scope.get(name);
    }
    return undefined;
  }

  /** One result, or two if it depends on what is not known. None if it does not parse or passes a limit. */
  compile(source: string, owner: Package, columnsOf?: ColumnsOf): Compiled[] {
    const template = orFalse(() => parseTemplate(source));
    const results: Compiled[] = [];
    for (const assumes of template ? [true, false] : []) {
      const steps = this.steps > 0 ? STEPS_PER_TEMPLATE : STEPS_WHEN_SPENT;
      const context = new Context(this, owner, new Budget(steps), assumes, columnsOf);
      const { renderer, found, budget } = context;
      const output = template && orFalse(() => renderer.render(template));
      this.steps -= steps - Math.max(budget.steps, 0);
      if (!output) return [];
      const result = { ...sqlOf(output), ...found, spans: template.spans, visited: renderer.visited };
      if (result.sql !== results[0]?.sql) results.push(result);
      if (!context.varies && renderer.guesses === 0) break;
    }
    return results;
  }

  /** A value in a YAML file, which may be a template too. */
  text(value: string, owner: Package): string {
    return /\{[{%]/.test(value) ? (this.compile(value, owner)[0]?.sql ?? HOLE) : value;
  }
}

/** A template that is faulty or too costly is not an error: its model is then searched as text. */
const orFalse = <T>(work: () => T) => orElse(work, false as const);
