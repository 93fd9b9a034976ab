// Which values lead to a target, and so which functions and importers are worth following.

import { posix } from "node:path";
import { obtain } from "../../support/collections.js";
import { withFolders } from "../../support/paths.js";
import type { ModuleSystem } from "./front-end.js";
import type { Scope } from "./scope.js";
import type { Definition } from "./syntax.js";
import type { Trace } from "./trace.js";
import { type Callable, optionsOf, type Value, type Variables } from "./values.js";

const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
/** R's names may hold dots. */
const DOTTED_WORD = /[\p{L}.][\p{L}\p{N}_.]*/gu;
const DEEPEST = 8;
/** In a program, each object leads to all the others within a few steps. */
const DEPTH_OF_AN_OBJECT = 3;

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
    if (this.results.has(definition) || optionsOf(result).some(({ kind }) => kind === "module")) return;
    if (isReader || this.holds(result)) this.results.set(definition, result);
  }

  resultOf(definition: Definition): Value | undefined {
    return this.results.get(definition);
  }

  holdsTable(value: Value | undefined): boolean {
    return this.trace.readsSeen > 0 && this.holds(value, false);
  }

  holds(value: Value | undefined, orPath = true): boolean {
    const seen = new Set<Value>();
    const any = (values: Iterable<Value>, depth: number): boolean => {
      if (depth <= DEEPEST) for (const each of values) if (visit(each, depth)) return true;
      return false;
    };
    const visit = (each: Value, depth: number): boolean => {
      if (each.kind === "frame") return true;
      if (each.kind === "column") return each.origins.length > 0;
      if (each.kind === "text") return orPath && this.trace.leadsToTarget(each, depth === 0);
      if (each.kind === "function") return this.results.has(each.definition);
      if (each.kind === "module")
        return depth === 0 && (this.files.has(each.path) || this.files.has(this.modules.fileOf(each.path) ?? ""));
      if (each.kind === "unknown" || each.kind === "constant" || each.kind === "slice" || seen.has(each)) return false;
      seen.add(each);
      switch (each.kind) {
        case "file":
          return visit(each.path, depth);
        case "either":
          return any(each.options, depth);
        case "list":
          return any(each.items, depth + 1);
        case "dict":
          return depth < DEEPEST && each.entries.some(([, entry]) => visit(entry, depth + 1));
        case "external": {
          const stored = [...this.trace.stored].flatMap(([name, kept]) =>
            name.startsWith(`${each.name}.`) ? [kept] : [],
          );
          return any(each.settings?.values() ?? [], depth + 1) || any(stored, depth + 1);
        }
        default:
          return (
            any(each.attributes.values(), depth + DEPTH_OF_AN_OBJECT) || any(each.parents, depth + DEPTH_OF_AN_OBJECT)
          );
      }
    };
    const isHeld = value !== undefined && visit(value, 0);
    this.trace.codebase.budget.steps -= seen.size;
    return isHeld;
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
    if (names.length > 0 || passesOn) for (const path of withFolders([scope.file])) this.files.add(path);
    return names;
  }
}
