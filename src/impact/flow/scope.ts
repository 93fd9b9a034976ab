import { either, type Value, type Variables } from "./values.js";

/** An imported name is looked up on first use, so that a module which is not needed is not parsed. */
type Binding = Value | (() => Value);

const resolved = (binding: Binding): Value => (typeof binding === "function" ? binding() : binding);

/** The variables of a module or of one call. */
export class Scope implements Variables {
  private readonly variables = new Map<string, Binding>();
  /** For each branch that is under way, what the variables that it has set held before it. */
  private readonly overwritten: Map<string, Binding | undefined>[] = [];
  /** Names declared `global` or `nonlocal`. */
  readonly outer = new Set<string>();
  /** One for each `from module import *`. */
  readonly starImports: ((name: string) => Value | undefined)[] = [];

  constructor(
    readonly file: string,
    private readonly parent?: Variables,
    private readonly isShared = false,
  ) {}

  /** For another file's code that sets the variables of `scope`. */
  static writingTo(scope: Variables, file: string): Scope {
    return new Scope(file, scope, true);
  }

  ownValue(name: string): Value | undefined {
    const binding = this.variables.get(name);
    return binding && resolved(binding);
  }

  get(name: string): Value | undefined {
    const binding = this.variables.get(name);
    if (binding) return resolved(binding);
    for (const lookUp of this.starImports) {
      const value = lookUp(name);
      if (value) return value;
    }
    return this.parent?.get(name);
  }

  set(name: string, binding: Binding): void {
    if (this.parent && this.isShared) this.parent.set(name, resolved(binding));
    else if (this.parent && this.outer.has(name)) this.parent.update(name, resolved(binding));
    else this.bind(name, binding);
  }

  update(name: string, value: Value): void {
    if (this.parent && !this.variables.has(name)) this.parent.update(name, value);
    else this.bind(name, value);
  }

  private bind(name: string, binding: Binding): void {
    const before = this.overwritten.at(-1);
    if (before && !before.has(name)) before.set(name, this.variables.get(name));
    this.variables.set(name, binding);
  }

  names(): string[] {
    return [...this.variables.keys()];
  }

  /** The variables, without those that are only imported. */
  own(): Map<string, Value> {
    return new Map(
      [...this.variables].flatMap(([name, binding]) => (typeof binding === "function" ? [] : [[name, binding]])),
    );
  }

  /** Runs each branch from the same state, and then lets each variable be what any of them left. A branch returns false if the code after it is not reached. */
  branch(branches: (() => boolean)[]): boolean {
    if (this.isShared && this.parent instanceof Scope) return this.parent.branch(branches);
    const outcomes = branches.flatMap((run) => {
      const before = new Map<string, Binding | undefined>();
      this.overwritten.push(before);
      let goesOn: boolean;
      try {
        goesOn = run();
      } finally {
        this.overwritten.pop();
      }
      const after = new Map(Array.from(before.keys(), (name) => [name, this.variables.get(name)]));
      for (const [name, binding] of before) {
        if (binding) this.variables.set(name, binding);
        else this.variables.delete(name);
      }
      return goesOn ? [after] : [];
    });
    for (const name of new Set(outcomes.flatMap((after) => [...after.keys()]))) {
      const bindings = outcomes.flatMap((after) => after.get(name) ?? this.variables.get(name) ?? []);
      this.set(name, bindings.length === 1 && bindings[0] ? bindings[0] : either(bindings.map(resolved)));
    }
    return outcomes.length > 0;
  }
}

/** Modules may import each other, so a look-up that leads back to itself finds nothing. */
export function withoutCycles(lookUp: (name: string) => Value | undefined): (name: string) => Value | undefined {
  const underWay = new Set<string>();
  return (name) => {
    if (underWay.has(name)) return undefined;
    underWay.add(name);
    try {
      return lookUp(name);
    } finally {
      underWay.delete(name);
    }
  };
}
