import type { Contract, ContractColumn, Dataset, Waiver } from "../model/contract.js";
import { durationOf } from "../model/duration.js";
import { whyNoFinding } from "../model/report/finding-ids.js";
import { parseType, TYPE_NAMES } from "../model/types.js";
import { constraintProblems } from "../rows/constraints/problems.js";
import { nearMiss } from "../support/suggest.js";
import type { KeyPath, Problem } from "./problems.js";

// What the shape alone cannot say. Types and column names are put into their canonical spelling on the way.

const OTHER_NAMES = new Map([
  ...["string", "text", "varchar", "str"].map((name) => [name, "Utf8"] as const),
  ...["int", "integer", "bigint", "long"].map((name) => [name, "Int64"] as const),
  ...["float", "double", "number"].map((name) => [name, "Float64"] as const),
  ...["timestamp", "datetime"].map((name) => [name, "Timestamp(us)"] as const),
  ...["decimal", "numeric"].map((name) => [name, "Decimal(10, 2)"] as const),
]);

const NEEDS_COLUMN = ["DROPPED_COLUMN", "DATA_TYPE_MUTATION", "NULL_IN_REQUIRED_COLUMN", "NEW_COLUMN", "EMPTY_COLUMN"];
const CHILD_NAMES = new Map([
  ["List", ["item"]],
  ["Map", ["key", "value"]],
]);

class Review {
  readonly problems: Problem[] = [];

  private say(place: KeyPath, message: string): void {
    this.problems.push({ place, message });
  }

  private type(written: unknown, place: KeyPath): string {
    const text = String(written);
    const type = parseType(text);
    if (type) return type;
    const meant = OTHER_NAMES.get(text.toLowerCase().replace(/\(.*/, "")) ?? nearMiss(text, TYPE_NAMES);
    const fix = meant ? `Did you mean "${meant}"?` : "Run `driftgate schema FILE` to see the names of types.";
    this.say(place, `is "${text}", which is not a type. ${fix}`);
    return text;
  }

  private columns(columns: ContractColumn[], place: KeyPath): void {
    const seen = new Set<string>();
    for (const [at, column] of columns.entries()) {
      column.name = column.name.normalize("NFC");
      if (seen.has(column.name)) this.say([...place, at, "name"], `repeats the column "${column.name}". Remove one.`);
      seen.add(column.name);
      column.type = this.type(column.type, [...place, at, "type"]);
      if (column.fields) this.children(column.type, column.fields, [...place, at, "fields"]);
    }
  }

  private children(type: string, fields: ContractColumn[], place: KeyPath): void {
    const names = CHILD_NAMES.get(type);
    if (names && fields.length !== names.length)
      this.say(place, `must hold exactly ${names.map((name) => `"${name}"`).join(" and ")}.`);
    if (!names && type !== "Struct" && type !== "Union")
      this.say(place, `is only for a Struct, List, Map or Union, not ${type}.`);
    for (const [at, field] of fields.entries()) field.name = names?.[at] ?? field.name;
    this.columns(fields, place);
  }

  waivers(waivers: Waiver[] = [], place: KeyPath): void {
    for (const [at, waiver] of waivers.entries()) {
      const { change, column, expires } = waiver;
      for (const key of ["expected", "actual"] as const)
        if (waiver[key] !== undefined) waiver[key] = this.type(waiver[key], [...place, at, key]);
      if (NEEDS_COLUMN.includes(change) && column === undefined) {
        this.say([...place, at, "column"], "is missing. A waiver names one finding: add its column.");
      }
      if (
        waiver.rows &&
        !/^(DATA_TYPE_MUTATION|NULL_IN_REQUIRED_COLUMN|RULE_VIOLATION|CONSTRAINT_VIOLATION|VALUE_DRIFT)$/.test(change)
      )
        this.say(
          [...place, at, "rows"],
          "is only for a DATA_TYPE_MUTATION, a NULL_IN_REQUIRED_COLUMN, a RULE_VIOLATION, a CONSTRAINT_VIOLATION or a VALUE_DRIFT. Remove it.",
        );
      if (change === "CONSTRAINT_VIOLATION" && waiver.constraint === undefined && column === undefined)
        this.say([...place, at, "constraint"], "is missing. A waiver names one finding: add its constraint.");
      if (expires !== undefined && new Date(expires).toJSON()?.slice(0, 10) !== expires) {
        this.say([...place, at, "expires"], "is not a day in the calendar.");
      }
    }
  }

  private freshness({ maxAge, maxAgeColumn: name, columns, partitions = [] }: Dataset, place: KeyPath): void {
    if (maxAge !== undefined && !durationOf(maxAge))
      this.say([...place, "maxAge"], `is "${maxAge}", which is no length of time. Write it as "36 hours" or "2 days".`);
    if (name === undefined) return;
    const at = [...place, "maxAgeColumn"];
    const type = [...columns, ...partitions].find((column) => column.name === name)?.type;
    if (maxAge === undefined) this.say(at, 'needs a "maxAge" beside it.');
    else if (type === undefined) this.say(at, `is "${name}", which is none of the dataset's columns.`);
    else if (!/^(Date|Timestamp)/.test(type)) this.say(at, `is a ${type} column. Name one of dates or timestamps.`);
  }

  dataset(dataset: Dataset, place: KeyPath): void {
    if (dataset.files.every((pattern) => pattern.startsWith("!"))) {
      this.say([...place, "files"], "only excludes files. Add a pattern that includes some.");
    }
    this.columns(dataset.columns, [...place, "columns"]);
    this.columns(dataset.partitions ?? [], [...place, "partitions"]);
    dataset.key &&= dataset.key.map((name) => name.normalize("NFC"));
    this.freshness(dataset, place);
    this.waivers(dataset.waivers, [...place, "waivers"]);
    for (const key of Object.keys(dataset.policy?.severity ?? {})) {
      const problem = whyNoFinding(key);
      if (problem) this.say([...place, "policy", "severity", key], problem);
    }
    for (const [at, { before, files, types = {} }] of (dataset.earlier ?? []).entries()) {
      if (!before === !files) this.say([...place, "earlier", at], 'needs either "before" or "files".');
      for (const [name, type] of Object.entries(types))
        types[name] = this.type(type, [...place, "earlier", at, "types", name]);
    }
    for (const [at, { name }] of (dataset.rules ?? []).entries()) {
      const isRepeat = dataset.rules?.findIndex((rule) => rule.name === name) !== at;
      if (isRepeat) this.say([...place, "rules", at, "name"], `repeats the rule name "${name}". Rename one.`);
    }
  }
}

export function reviewMeaning(contract: Contract): Problem[] {
  const review = new Review();
  for (const [name, dataset] of Object.entries(contract.datasets)) review.dataset(dataset, ["datasets", name]);
  review.waivers(contract.waivers, ["waivers"]);
  for (const [name, dataset] of Object.entries(contract.datasets)) {
    for (const { place, message } of constraintProblems(dataset, contract.datasets))
      review.problems.push({ place: ["datasets", name, ...place], message });
  }
  return review.problems;
}
