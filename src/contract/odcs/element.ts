import { obtain } from "../../support/collections.js";
import { GateError } from "../../support/errors.js";

type Members = Record<string, unknown>;

/** The custom property that holds whatever the standard has no key for. */
const OWN = "driftgate";

/** `customProperties` for the members that are set. */
export function ownProperties(members: Members): object[] | undefined {
  const set = Object.entries(members).filter(([, value]) => value !== undefined);
  return set.length > 0 ? [{ property: OWN, value: Object.fromEntries(set) }] : undefined;
}

const isMapping = (value: unknown): value is Members =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The standard's defaults, which documents often spell out. */
const saysNothing = (key: string, value: unknown): boolean =>
  [undefined, null, false, ""].includes(value as string) ||
  (value === -1 && key.endsWith("Position")) ||
  (Array.isArray(value) && value.length === 0);

/** What was not carried, and where it stood. */
export type Losses = Map<string, string[]>;

/** A mapping in a document. Reading a key uses it up, so that what is left at the end can be named. */
export class Element {
  private readonly members: Map<string, unknown>;

  constructor(
    value: unknown,
    public place: string,
    private readonly losses: Losses,
  ) {
    if (!isMapping(value)) throw new GateError(`${place} must be a mapping of keys to values. Correct it.`);
    this.members = new Map(Object.entries(value));
  }

  /** Looks without using the key up. */
  peek(key: string): unknown {
    return this.members.get(key) ?? undefined;
  }

  take(key: string): unknown {
    const value = this.members.get(key);
    this.members.delete(key);
    return value ?? undefined;
  }

  private typed<T>(key: string, noun: string, isRight: (value: unknown) => boolean): T | undefined {
    const value = this.take(key);
    if (value === undefined || isRight(value)) return value as T | undefined;
    throw new GateError(`"${key}" of ${this.place} must be ${noun}. Correct it.`);
  }

  text(key: string): string | undefined {
    return this.typed(key, "text", (value) => typeof value === "string");
  }

  flag(key: string): boolean | undefined {
    return this.typed(key, "true or false", (value) => typeof value === "boolean");
  }

  list(key: string): unknown[] | undefined {
    return this.typed(key, "a list", Array.isArray);
  }

  name(): string {
    const name = this.text("name");
    if (name === undefined) throw new GateError(`${this.place} has no name. Add one.`);
    return name;
  }

  child(key: string, place = this.place): Element | undefined {
    const value = this.typed(key, "a mapping of keys to values", isMapping);
    return value === undefined ? undefined : new Element(value, place, this.losses);
  }

  children(key: string): Element[] | undefined {
    return this.list(key)?.map((value, at) => new Element(value, `${key}[${at}] of ${this.place}`, this.losses));
  }

  /** What `ownProperties` wrote. Other tools' custom properties are left over. */
  own(): Members | undefined {
    const all = this.list("customProperties") ?? [];
    const own = all.filter(isMapping).find(({ property }) => property === OWN);
    this.members.set(
      "customProperties",
      all.filter((each) => each !== own),
    );
    if (!own || isMapping(own.value)) return own?.value as Members | undefined;
    throw new GateError(`The custom property "${OWN}" of ${this.place} must be a mapping. Export it again.`);
  }

  lose(what: string, place = this.place): void {
    obtain(this.losses, what, () => []).push(place);
  }

  /** Counts every key that was not read as lost. */
  close(prefix = ""): void {
    for (const [key, value] of this.members) if (!saysNothing(key, value)) this.lose(prefix + key);
  }
}

/** Stands for the table's name, in a query or in a server's path. */
export const TABLE = /\$?\{(?:object|table|model)\}/g;
