// Which values lead to a target, and so which functions and importers are worth following.

import { posix } from "node:path";
import { obtain } from "../../support/collections.js";
import type { ModuleSystem } from "./front-end.js";
import type { Scope } from "./scope.js";
import type { Definition } from "./syntax.js";
import type { Trace } from "./trace.js";
import { type Callable, optionsOf, type Value, type Variables } from "./values.js";

const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
/** R's names may hold dots. */
const DOTTED_WORD = /[\p{L}.][\p{L}\p{N}_.]*/gu;
const DEEPEST = 8;

/** A carrier is a target's table or path, whatever holds one, or a function that returns one. */
export class Carriers {
  private readonly results = new Map<Definition, Value>();
  /** The modules that have a carrier, and the folders above them. */
  private readonly files = new Set<string>();
  private readonly texts = new Map<Definition, { namesTarget: boolean; names: string[] }>();

  constructor(
    private readonly trace: Trace,
    private readonly modules: ModuleSystem,
    private readonly peek: (scope: Variables, name: string) => Value | undefined,
  ) {}

  /** Call it with what a function made of arguments that were no carriers. */
  note(definition: Definition, result: Value, isReader = false): void {
    if (
      this.results.has(definition) ||
      optionsOf(result).some(({ kind }) => kind === "module") ||
      !(isReader || this.holds(result))
    )
      return;
    this.results.set(definition, result);
  }

  resultOf(definition: Definition): Value | undefined {
    return this.results.get(definition);
  }

  holdsTable(value: Value | undefined): boolean {
    return this.holds(value, false);
  }

  holds(value: Value | undefined, orPath = true, depth = 0, seen = new Set<Value>()): boolean {
    if (!value || seen.has(value)) return false;
    seen.add(value);
    const any = (values: Iterable<Value>): boolean => {
      for (const each of depth < DEEPEST ? values : []) if (this.holds(each, orPath, depth + 1, seen)) return true;
      return false;
    };
    switch (value.kind) {
      case "frame":
        return true;
      case "column":
        return value.origins.length > 0;
      case "text":
        return orPath && this.trace.leadsToTarget(value, depth === 0);
      case "file":
        return this.holds(value.path, orPath, depth, seen);
      case "either":
        return value.options.some((option) => this.holds(option, orPath, depth, seen));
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
        return depth === 0 && (this.files.has(value.path) || this.files.has(this.modules.fileOf(value.path) ?? ""));
      case "external":
        return (
          any(value.settings?.values() ?? []) ||
          any([...this.trace.stored].flatMap(([name, kept]) => (name.startsWith(`${value.name}.`) ? [kept] : [])))
        );
      default:
        return false;
    }
  }

  /** Does the function's text name a target, or a variable that is a carrier? */
  involves({ definition, scope, self }: Callable, orPath = true): boolean {
    const { source } = definition;
    if (source === undefined || this.results.has(definition) || this.holds(self, orPath)) return true;
    const { namesTarget, names } = obtain(this.texts, definition, () => ({
      namesTarget: this.trace.codebase.mayName(source, scope.file),
      names: [...new Set([...(source.match(WORD) ?? []), ...(source.match(DOTTED_WORD) ?? [])])],
    }));
    return (
      namesTarget ||
      names.some((name) => this.trace.views.has(name.toLowerCase()) || this.holds(this.peek(scope, name), orPath))
    );
  }

  /** A module's carriers. `passesOn`: it also has those of another module, by `import *`. */
  namesIn(scope: Scope, passesOn: boolean): string[] {
    // Only a package hands out the modules that it imports.
    const isPackage = this.modules.nameOf(scope.file) !== posix.parse(scope.file).name;
    const names = scope.names().filter((name) => {
      const value = this.peek(scope, name);
      return (isPackage || value?.kind !== "module") && this.holds(value);
    });
    if (names.length > 0 || passesOn) {
      this.files.add(scope.file);
      for (let folder = posix.dirname(scope.file); folder !== "."; folder = posix.dirname(folder))
        this.files.add(folder);
    }
    return names;
  }
}
