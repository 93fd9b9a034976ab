// Which values lead to a target, and so which functions and importers are worth following.

import { obtain } from "../../support/collections.js";
import type { ModuleSystem } from "./front-end.js";
import type { Scope } from "./scope.js";
import type { Definition } from "./syntax.js";
import type { Trace } from "./trace.js";
import type { Callable, Value, Variables } from "./values.js";

const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
/** R's names may hold dots. */
const DOTTED_WORD = /[\p{L}.][\p{L}\p{N}_.]*/gu;
const DEEPEST = 3;

/** A carrier is a target's table or path, whatever holds one, or a function that returns one. */
export class Carriers {
  /** Grows with each function that is found to be one. */
  found = 0;
  private readonly results = new Map<Definition, Value>();
  private readonly files = new Set<string>();
  private readonly texts = new Map<Definition, { namesTarget: boolean; names: string[] }>();

  constructor(
    private readonly trace: Trace,
    private readonly modules: ModuleSystem,
    private readonly peek: (scope: Variables, name: string) => Value | undefined,
  ) {}

  /** Call it with what a function made of arguments that were no carriers. */
  note(definition: Definition, result: Value): void {
    if (this.results.has(definition) || !this.holds(result)) return;
    this.results.set(definition, result);
    this.found++;
  }

  resultOf(definition: Definition): Value | undefined {
    return this.results.get(definition);
  }

  holds(value: Value | undefined, depth = 0): boolean {
    const any = (values: Iterable<Value>): boolean => {
      for (const each of depth < DEEPEST ? values : []) if (this.holds(each, depth + 1)) return true;
      return false;
    };
    switch (value?.kind) {
      case "frame":
        return true;
      case "column":
        return value.origins.length > 0;
      case "text":
        return this.trace.mayNameTarget(value.value);
      case "file":
        return this.holds(value.path, depth);
      case "either":
        return value.options.some((option) => this.holds(option, depth));
      case "list":
        return any(value.items);
      case "dict":
        return any(value.entries.map(([, entry]) => entry));
      case "function":
        return this.results.has(value.definition);
      case "class":
      case "instance":
        return any(value.attributes.values()) || any(value.parents);
      case "module":
        return [...this.files].some((file) => file.startsWith(value.path) || file === this.modules.fileOf(value.path));
      case "external":
        return any([...this.trace.stored].flatMap(([name, kept]) => (name.startsWith(`${value.name}.`) ? [kept] : [])));
      default:
        return false;
    }
  }

  /** Does the function's text name a target, or a variable that is a carrier? */
  involves({ definition, scope, self }: Callable): boolean {
    const { source } = definition;
    if (source === undefined || this.results.has(definition) || this.holds(self)) return true;
    const { namesTarget, names } = obtain(this.texts, definition, () => ({
      namesTarget: this.trace.codebase.mentionsTarget(source),
      names: [...new Set([...(source.match(WORD) ?? []), ...(source.match(DOTTED_WORD) ?? [])])],
    }));
    return (
      namesTarget ||
      names.some((name) => this.trace.views.has(name.toLowerCase()) || this.holds(this.peek(scope, name)))
    );
  }

  /** A module's carriers. One that passes on all of another's names has `*` among them. */
  namesIn(scope: Scope): string[] {
    const names = scope.names().filter((name) => this.holds(this.peek(scope, name)));
    if (names.length > 0 || scope.starImports.length > 0) this.files.add(scope.file);
    return names;
  }
}
